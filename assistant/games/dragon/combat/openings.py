"""How fights begin."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, number
from assistant.games.dragon.combat import foes, narration, pools
from assistant.games.dragon.combat.rules import DRAGON, Combatant, Fight, Stroke
from assistant.games.dragon.combat.telling import speech
from assistant.games.dragon.content.dragons import REMEMBERS
from assistant.games.dragon.content.format import Foe
from assistant.games.dragon.quest import ties
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import is_plural

_USUAL = ("dragon", "troll", "bandit", "wolf")
_ALONE = "The dragon fights alone."


def engage(quest: Quest, *band: Foe, dice: int | None = None, lair: bool = False) -> Quest:
    """The quest with a new fight, in place of any that it had. A dungeon waits for its end."""
    first, *others = (_sized(quest, foe, dice, len(band), lair) for foe in band)
    return replace(
        quest.called_off(),
        stage="road",
        trail=replace(quest.trail, ambush_after=None) if DRAGON in band else quest.trail,
        delve=None if lair else quest.delve,
        encounter=None if lair else quest.encounter,
        fight=Fight(first.foe, first.dice, first.full, lair, others=tuple(others)),
        fights=quest.fights + 1,
    )


def opening(quest: Quest, *, another: bool = False) -> Turn[Quest]:
    fight, dragon = quest.fight, quest.dragon
    assert fight
    ours = narration.odds_of_arms(quest.party)
    rule = Line(narration.RULES[Stroke.ATTACK], Tier.RULE)
    if fight.lair:
        waking = Line(
            f"The lair. She wakes, with {narration.dice(fight.dice)}{ours}.", tale="She wakes."
        )
        words = speech(quest, f"{REMEMBERS.get(quest.ambush or '', '')} {dragon.greeting}".strip())
        heading = Line("The lair", Tier.HEADING)
        return told(quest, heading, waking, *_allies(quest), *words, rule, prompt(quest))
    who, each = listed(map(str, fight.standing)), narration.foes(fight)
    if another:
        who = f"{'more' if is_plural(fight.foe.name) else 'another'} {fight.foe.name}"
        each = f"{who}, with {narration.dice(fight.dice)}"
    challenge = Line(f"You face {each}{ours * (not fight.others)}.", tale=f"You face {who}.")
    words = speech(quest, dragon.ambush) if fight.with_dragon and not quest.ambush else ()
    choice = Line(f"Attack, or flee now{' and lose a day' * quest.keeper_is_dm}.", Tier.PROMPT)
    return told(quest, challenge, *words, rule, choice, prompt(quest))


def start_fight(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    band, dice = _band(quest, command, sources, [])
    foe, fight = band[0], quest.fight
    if fight and fight.foe.name == foe.name and (fight.lair or dice is None):
        raise Refusal(f"You are already fighting {foe}. {quest.up} is up.")
    if not quest.may_drop_fight(sources.host):
        return told(quest, prompt(quest))
    if quest.encounter and quest.encounter.foe in band and not fight:
        quest = ties.bound(quest, "grudge")
    again = foe.name in quest.beaten and band == [foe] != [DRAGON]  # the beaten never return
    turn = opening(engage(quest, *band, dice=dice), another=again)
    return after([Line(f"A fight with {listed(map(str, band))}", Tier.HEADING)], turn)


def add_foe(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    fight = quest.fight
    if not fight:
        return start_fight(quest, command, sources)
    sources.host.permit(None)
    band, dice = _band(quest, command, sources, [each.foe for each in fight.foes])
    joining = [_sized(quest, foe, dice, len(fight.standing) + len(band)) for foe in band]
    grown = replace(quest, fight=replace(fight, others=(*fight.others, *joining)))
    news = [f"You now also face {one.foe}, with {narration.dice(one.dice)}." for one in joining]
    return told(grown, *news, prompt(grown))


def enter_lair(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight and quest.fight.lair:
        raise Refusal(f"You are already in the lair. {quest.up} is up.")
    sources.host.permit(None)
    if not (quest.may_drop_fight(sources.host) and quest.may_drop_dungeon(sources.host)):
        return told(quest, prompt(quest))
    return opening(engage(quest, DRAGON, lair=True))


def _band(
    quest: Quest, command: Command, sources: Sources, present: list[Foe]
) -> tuple[list[Foe], int | None]:
    """The foes that the command names, and any dice that it gives each."""
    said, dice = command.slots.get("foe"), command.slots.get("dice")
    if not said and quest.encounter and not present:
        said = quest.encounter.foe.name
    said = said or sources.host.choose("foe", f"With which foe: {listed(_USUAL, 'or')}?", _USUAL)
    band = foes.mustered(quest, said, command.slots.get("weapon", ""))
    everyone = [*present, *band]
    if DRAGON in everyone and everyone[1:]:
        raise Refusal(_ALONE)
    if len(everyone) > foes.MAX_FOES:
        raise Refusal(f"A fight holds up to {number(foes.MAX_FOES)} foes.")
    dragon = DRAGON in band
    most = pools.MAX_FOE_DICE if dragon else pools.largest_foe(len(quest.party), quest.rules)
    if dice is not None and not 1 <= dice <= most:
        reason = "" if dragon else ", since the dragon has the most"
        raise Refusal(f"Give {band[0]} from one to {number(most)} dice{reason}.")
    return foes.told_apart(band, present), dice


def _sized(quest: Quest, foe: Foe, dice: int | None, among: int, lair: bool = False) -> Combatant:
    """Several share out what one would have, down to two dice each."""
    heroes = len(quest.party)
    if foe == DRAGON:
        usual = ties.lair_pool(quest) if lair else pools.dragon_pool(heroes, quest.rules)
    else:
        alone = pools.foe_pool(foe.might, heroes, quest.rules)
        usual = max(alone // among, min(alone, 2))
    return Combatant(foe, dice or usual, dice or usual)


def _allies(quest: Quest) -> list[str]:
    shift = ties.lair_pool(quest) - pools.dragon_pool(len(quest.party), quest.rules)
    cause = "Your enemies have given her" if shift > 0 else "Your friends have cost her"
    return [f"{cause} {narration.dice(abs(shift))}."] * bool(shift)
