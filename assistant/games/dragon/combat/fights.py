"""The commands of a fight."""

from dataclasses import replace
from functools import reduce

from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, number, percent, printable
from assistant.games.dragon.combat import endings, narration, pools
from assistant.games.dragon.combat.rules import (
    DRAGON,
    HERO_DICE,
    Clash,
    Fight,
    Grade,
    Roller,
    Stroke,
)
from assistant.games.dragon.content.format import Foe
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import bare, is_plural, mentions, uncounted

MAX_FOE_NAME = 40
_ANY_FOE = (  # noqa: SIM905
    "it her him them foe enemy beast monster creature thing head face eye snout nose mouth jaw "
    "neck throat chest heart belly back flank side wing tail arm leg knee foot claw scale"
).split()
_LABELLED = 2  # blows of a reply: more would take over ten seconds to say
_USUAL = ("dragon", "troll", "bandit", "wolf")
_NO_FIGHT = 'There is no fight. To begin one, say "start a fight with the {}".'


def engage(quest: Quest, foe: Foe, dice: int | None = None, *, lair: bool = False) -> Quest:
    """The quest with a new fight, in place of any that it had. A dungeon waits for its end."""
    heroes, trail = len(quest.party), quest.trail
    if foe.name == DRAGON.name:
        dice = dice or pools.dragon_pool(heroes, quest.rules)
        trail = replace(trail, ambush_after=None)
    dice = dice or pools.foe_pool(foe.might, heroes, quest.rules)
    return replace(
        quest.called_off(),
        stage="road",
        trail=trail,
        delve=None if lair else quest.delve,
        encounter=None if lair else quest.encounter,
        fight=Fight(foe, dice, full=dice, lair=lair),
        fights=quest.fights + 1,
    )


def opening(quest: Quest, *, another: bool = False) -> Turn[Quest]:
    fight = _running(quest)
    arms = narration.odds_of_arms(fight, quest.party)
    rule = Line(narration.RULES[Stroke.ATTACK], Tier.RULE)
    if fight.lair:
        heading = Line("The lair", Tier.HEADING)
        return told(quest, heading, f"The lair. She wakes, with {arms}.", rule, prompt(quest))
    choice = Line("Attack, or flee now.", Tier.PROMPT)
    more = f"{'more' if is_plural(fight.foe.name) else 'another'} {fight.foe.name}"
    challenge = f"You face {more if another else fight.foe}, with {arms}."
    return told(quest, challenge, rule, choice, prompt(quest))


def start_fight(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    foe = _foe(quest, command, sources)
    dice = command.slots.get("dice")
    if quest.fight and quest.fight.foe.name == foe.name and (quest.fight.lair or dice is None):
        raise Refusal(f"You are already fighting {foe}. {quest.up} is up.")
    if dice is not None:
        dragon = foe.name == DRAGON.name
        most = pools.MAX_FOE_DICE if dragon else pools.largest_foe(len(quest.party), quest.rules)
        if not 1 <= dice <= most:
            reason = "" if dragon else ", since the dragon has the most"
            raise Refusal(f"Give {foe} from one to {number(most)} dice{reason}.")
    if not quest.may_drop_fight(sources.host):
        return told(quest, prompt(quest))
    another = foe.name in quest.beaten and foe.name != DRAGON.name  # the beaten never return
    turn = opening(engage(quest, foe, dice), another=another)
    return after([Line(f"A fight with {foe}", Tier.HEADING)], turn)


def enter_lair(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight and quest.fight.lair:
        raise Refusal(f"You are already in the lair. {quest.up} is up.")
    sources.host.permit(None)
    if not (quest.may_drop_fight(sources.host) and quest.may_drop_dungeon(sources.host)):
        return told(quest, prompt(quest))
    return opening(engage(quest, DRAGON, lair=True))


def attack(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    target = command.slots.get("target")
    if not quest.fight and quest.encounter and is_named(quest.encounter.foe, target):
        engaged = engage(quest, quest.encounter.foe)
        size = narration.dice(_running(engaged).dice)
        challenge = f"You face {quest.encounter.foe}, with {size}."
        first_blow = replace(command, speaker=quest.hero(command.player))
        return after([challenge], attack(engaged, first_blow, sources))
    if not quest.fight:
        raise Refusal(_NO_FIGHT.format(bare(printable(target or DRAGON.name))))
    if not is_named(quest.fight.foe, target):
        raise Refusal(f"The only foe here is {quest.fight.foe}. {quest.up} is up.")
    clash = Clash(quest.fight, quest.party)
    for hero in _actors(quest, command):
        if not clash.won:
            clash = clash.attack(hero, _roller(quest, sources))
    return settle(quest, sources, clash)


def pass_turn(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    heroes = _actors(quest, command)
    clash = reduce(Clash.pass_turn, heroes, Clash(_running(quest), quest.party))
    return settle(quest, sources, clash, f"{listed(heroes)} {'pass' if heroes[1:] else 'passes'}.")


def flee(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    fight = _running(quest)
    if fight.lair:
        raise Refusal(f"Nobody flees from the lair. {quest.up} is up.")
    if fight.begun:
        raise Refusal(f"Too late to flee: the first blow has been struck. {quest.up} is up.")
    return endings.flight(quest, fight)


def end_fight(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """The DM's word: the fight is called off, or with `beaten` the foe has lost it."""
    fight = quest.fight
    if not fight:
        raise Refusal(f"There is no fight to end. {prompt(quest).text}")
    if not is_named(fight.foe, command.slots.get("target")):
        raise Refusal(f"The only foe here is {fight.foe}. {quest.up} is up.")
    sources.host.permit(None)
    beaten = command.slots.get("beaten")
    question = f"Overrule the dice, and {'win' if beaten else 'end'} the fight?"
    if quest.keeper_is_dm and not sources.host.confirm("overrule", question):
        return told(quest, Line("The fight goes on.", Tier.PROMPT), prompt(quest))
    return endings.victory(quest, fight) if beaten else endings.truce(quest, fight)


def settle(
    quest: Quest, sources: Sources, clash: Clash | None = None, news: str = ""
) -> Turn[Quest]:
    """Tell any news and the blows, end the round or fight if it is due, and call the next hero."""
    must_hit = pools.must_hit(quest.rules)
    clash = clash or Clash(_running(quest), quest.party)
    clash = clash.end_round_if_due(_roller(quest, sources, news), must_hit)
    fight, lines = clash.fight, [Line(news)] * bool(news)
    labelled = () if fight.tallied else clash.blows[:_LABELLED]
    for blow in clash.blows:
        lines += narration.blow_lines(fight, blow, must_hit, blow in labelled)
    if any(blow.result is not Grade.MISS and blow.move is not Stroke.BREATH for blow in labelled):
        fight = replace(fight, tallied=True)
    quest = replace(quest, fight=fight, party=clash.party)
    if clash.won:
        return after(lines, endings.victory(quest, fight))
    if clash.lost:
        return after(lines, endings.defeat(quest, fight, sources))
    return told(quest, *lines, prompt(quest))


def odds(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    from assistant.games.dragon.combat import odds  # numpy is slow to import

    fight, hero = quest.fight, quest.hero(command.player)
    if not quest.party[hero]:
        hero = quest.hero(None)
    dice = quest.party[hero]
    chance = f"{hero} hits {percent(odds.to_hit(dice))} of the time, with {narration.dice(dice)}."
    method = "A chance to beat her is exact, if every hero attacks, in seating order."
    must_hit = pools.must_hit(quest.rules)
    if fight and not fight.with_dragon:
        outlook = f"For {fight.foe} it is {percent(odds.to_hit(fight.dice))}."
    elif not fight or _is_fresh(quest, fight):
        win = percent(pools.chance_to_win(len(quest.party), quest.rules))
        lead = "Your chance to beat her" if fight else "Rested, your chance to beat the dragon"
        outlook = f"{lead} is {win}."
    elif sum(map(bool, quest.party.values())) <= pools.QUICK_HEROES:
        win = percent(odds.win_from(fight, quest.party, must_hit))
        outlook = f"Your chance to beat her is {win}."
    else:
        win = percent(odds.estimated_win(fight, quest.party, must_hit))
        outlook = f"I estimate your chance to beat her at {win}."
        method = (
            "With so many heroes the exact chance is slow to work out, so I played "
            f"{odds.SAMPLES:,} fights from here, in seating order. That is good to a point or so."
        )
    return told(quest, Line(f"{chance} {outlook}", Tier.PROMPT), Line(method, Tier.RULE))


def _is_fresh(quest: Quest, fight: Fight) -> bool:
    unhurt = set(quest.party.values()) == {HERO_DICE}
    return (
        unhurt
        and not fight.acted
        and fight.dice == pools.dragon_pool(len(quest.party), quest.rules)
    )


def _running(quest: Quest) -> Fight:
    if not quest.fight:
        raise Refusal(_NO_FIGHT.format(DRAGON.name))
    return quest.fight


def _actors(quest: Quest, command: Command) -> list[str]:
    """One hero, or for "everyone" all who have still to act this round."""
    hero, waiting = quest.hero(command.player), _running(quest).waiting(quest.party)
    if command.slots.get("who") == "everyone" and "player" not in command.slots:
        return waiting
    if hero not in waiting:
        reason = "has already acted this round" if quest.party[hero] else "is unconscious"
        raise Refusal(f"{hero} {reason}. Still to act: {listed(waiting)}.")
    return [hero]


def _roller(quest: Quest, sources: Sources, news: str = "") -> Roller:
    """A call for real dice holds up the reply, so it opens with what has just happened."""
    fight = _running(quest)

    def roll(move: Stroke, hero: str, dice: int, clash: Clash) -> Roll:
        last = clash.blows[-1] if clash.blows else None
        if last or news:
            sources.host.announce(_between_blows(quest, clash))
        whose = hero if move in (Stroke.ATTACK, Stroke.RIPOSTE) else ""
        key = f"fight {quest.fights}/round {fight.round}/{move.value}/{whose}"
        foes = move is not Stroke.ATTACK
        pool = Pool(fight.foe.name if foes else hero, plain=dice, foe=foes)
        lead = narration.summary(fight, last, not fight.tallied) if last else news
        ask = f"{lead} {narration.roll_prompt(fight, move, hero, dice)}"
        return sources.host.roll(key, pool, ask.lstrip())

    return roll


def _between_blows(quest: Quest, clash: Clash) -> Quest:
    """Once everyone has acted, the hero to call is the next round's first."""
    acted = clash.fight.acted if clash.fight.waiting(clash.party) else ()
    return replace(quest, fight=replace(clash.fight, acted=acted), party=clash.party)


def is_named(foe: Foe, target: str | None) -> bool:
    """Whether a target, if one was given, can be this foe."""
    names = (foe.name, *foe.name.split(), *foe.aliases, *_ANY_FOE)
    return not target or target.lower() == foe.name.lower() or bool(mentions(target, names))


def _foe(quest: Quest, command: Command, sources: Sources) -> Foe:
    present = [quest.encounter.foe] if quest.encounter else []
    said = command.slots.get("foe")
    if not said and present:
        return present[0]
    said = said or sources.host.choose("foe", f"With which foe: {listed(_USUAL, 'or')}?", _USUAL)
    name = uncounted(bare(printable(said)).strip(" .,!?"))
    if not 0 < len(name) <= MAX_FOE_NAME:
        raise Refusal(f"Give the foe a name of up to {number(MAX_FOE_NAME)} letters.")
    if name.lower().split()[-1] == DRAGON.name:
        return DRAGON
    for foe in present:
        if name.lower() in map(str.lower, (foe.name, *foe.aliases)):
            return foe
    return Foe(name if bare(said) == said.strip() else name.lower())
