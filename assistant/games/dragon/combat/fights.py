"""The commands of a fight."""

from dataclasses import replace
from functools import reduce

from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import filled, listed, printable
from assistant.games.dragon.combat import (
    endings,
    foes,
    narration,
    openings,
    pools,
    telling,
)
from assistant.games.dragon.combat.rules import (
    DRAGON,
    HERO_DICE,
    Clash,
    Fight,
    Roller,
    Stroke,
)
from assistant.games.dragon.quest import ties
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import bare

_NO_FIGHT = 'There is no fight. To begin one, say "start a fight with the {}".'


def attack(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    target, encounter = command.slots.get("target"), quest.encounter
    if not quest.fight and encounter and not quest.delve and foes.is_named(encounter.foe, target):
        engaged = openings.engage(ties.bound(quest, "grudge"), encounter.foe)
        size = narration.foes(_running(engaged))
        challenge = Line(f"You face {size}.", tale=f"You set upon {encounter.foe}.")
        first_blow = replace(command, speaker=quest.hero(command.player))
        return after([challenge], attack(engaged, first_blow, sources))
    if not quest.fight and not target and quest.keeper_is_dm:
        raise Refusal(f"There is no fight. {prompt(quest).text}")
    if not quest.fight:
        raise Refusal(_NO_FIGHT.format(bare(printable(target or DRAGON.name))))
    clash = Clash(foes.facing(quest, target), quest.party)
    for hero in _actors(quest, command):
        if not clash.won:
            clash = clash.attack(hero, _roller(quest, sources))
    described = telling.Described(command.slots.get("deed", ""), command.slots.get("item", ""))
    return settle(quest, sources, clash, described=described)


def aid(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """The house rule `teamwork`: a hero spends a turn giving a friend back one die."""
    if not quest.fight:
        raise Refusal('Outside a fight, to heal, say "we rest".')
    hero, host = _actors(quest, command)[0], sources.host
    hurt, friend = hurt_friends(quest, hero), command.slots.get("friend")
    if not hurt or friend not in (None, *hurt):
        raise Refusal(f"{hero} can help only a friend who is hurt. {prompt(quest).text}")
    if not friend:
        question = f"Whom does {hero} help: {listed(hurt, 'or')}?"
        friend = host.choose("friend", question, hurt) if hurt[1:] else hurt[0]
    if quest.house_rules["teamwork"] == "off":
        offer = (
            f"As written, nobody helps or heals in a fight. With the house rule teamwork, {hero} "
            f"would spend this turn giving {friend} back one die. Turn it on?"
        )
        if not host.confirm("teamwork", offer):
            return told(quest, Line("We play it as written.", Tier.PROMPT), prompt(quest))
        quest = replace(quest, rules=quest.rules | {"teamwork": "on"})
    clash = Clash(_running(quest), quest.party).aid(hero, friend)
    totals = narration.pools({friend: clash.party[friend]})
    return settle(quest, sources, clash, f"{hero} patches {friend} up. {totals}")


def hurt_friends(quest: Quest, hero: str) -> list[str]:
    return [other for other, dice in quest.party.items() if other != hero and dice < HERO_DICE]


def foe_attacks(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """The DM's word on whom a foe attacks this round, and when."""
    fight = _running(quest)
    sources.host.permit(None)
    if fight.with_dragon:
        raise Refusal(f"She answers each hit, and breathes as the round ends. {quest.up} is up.")
    foe = foes.facing(quest, command.slots.get("foe")).foe
    if foe.name in fight.struck:
        raise Refusal(filled("{foe} has attacked this round. ", foe=foe) + prompt(quest).text)
    conscious = [hero for hero, dice in quest.party.items() if dice]
    hero = command.slots.get("player")
    if hero not in conscious:
        hero = sources.host.choose("victim", f"At whom: {listed(conscious, 'or')}?", conscious)
    clash = Clash(fight, quest.party).strike(foe, hero, _roller(quest, sources))
    return settle(quest, sources, clash)


def surrender(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    fight = quest.fight
    if not fight:
        raise Refusal(f"Nobody is fighting you. {prompt(quest).text}")
    sources.host.permit(None)
    cost = "be thrown in a dungeon" if fight.with_dragon else "be robbed"
    question = f"Surrender, and {'lose the quest' if fight.lair else cost}?"
    if not sources.host.confirm("surrender", question):
        return told(quest, Line("The fight goes on.", Tier.PROMPT), prompt(quest))
    return after(["You surrender."], endings.defeat(quest, fight, sources))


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
    target = command.slots.get("target")
    leaving = foes.named(quest, target) if target else fight.standing
    sources.host.permit(None)
    beaten = command.slots.get("beaten")
    question = f"Overrule the dice, and {'win' if beaten else 'end'} the fight?"
    if quest.keeper_is_dm and not sources.host.confirm("overrule", question):
        return told(quest, Line("The fight goes on.", Tier.PROMPT), prompt(quest))
    if beaten and len(leaving) < len(fight.standing):
        for foe in leaving:
            fight = replace(fight.facing(foe), dice=0).regrouped()
        news = f"That is the last of {listed(map(str, leaving))}."
        return settle(replace(quest, fight=fight), sources, news=news)
    return endings.victory(quest, fight, sources) if beaten else endings.truce(quest, fight)


def settle(
    quest: Quest,
    sources: Sources,
    clash: Clash | None = None,
    news: str = "",
    described: telling.Described | None = None,
) -> Turn[Quest]:
    """Tell any news and the blows, end the round or fight if it is due, and call the next hero."""
    clash = clash or Clash(_running(quest).regrouped(), quest.party)
    clash = clash.end_round_if_due(_roller(quest, sources, news), pools.must_hit(quest.rules))
    turn = after([news] * bool(news), telling.tell(quest, clash, described))
    quest, fight = turn.state, _running(turn.state)
    if clash.won:
        return after(turn.reply, endings.victory(quest, fight, sources))
    if clash.lost:
        return after(turn.reply, endings.defeat(quest, fight, sources))
    return told(quest, *turn.reply, prompt(quest))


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
        foe = clash.fight.foe
        whose = hero if move in (Stroke.ATTACK, Stroke.RIPOSTE) else foe.name * bool(fight.others)
        key = f"fight {quest.fights}/round {fight.round}/{move.value}/{whose}"
        by_foe = move is not Stroke.ATTACK
        pool = Pool(foe.name if by_foe else hero, plain=dice, foe=by_foe)
        lead = narration.summary(last, not fight.tallied) if last else news
        ask = f"{lead} {narration.roll_prompt(clash.fight, move, hero, dice)}"
        return sources.host.roll(key, pool, ask.lstrip())

    return roll


def _between_blows(quest: Quest, clash: Clash) -> Quest:
    """Once everyone has acted, the hero to call is the next round's first."""
    acted = clash.fight.acted if clash.fight.waiting(clash.party) else ()
    return replace(quest, fight=replace(clash.fight, acted=acted), party=clash.party)
