"""Ruling on the players' ideas. None is refused: it is easy, risky or outlandish."""

from dataclasses import replace
from typing import get_args

from assistant.core.command import Command
from assistant.core.dice import Pool
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import listed, number, printable
from assistant.games.dragon.combat import endings, fights, narration
from assistant.games.dragon.combat.rules import Grade, judge
from assistant.games.dragon.content import tale
from assistant.games.dragon.content.format import Approach, Difficulty, Outcome
from assistant.games.dragon.quest import captivity, purse, road
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import mentions

_RULE = (
    "An easy deed succeeds. A risky one is a roll of the hero's dice, at three a die. "
    'An outlandish one needs a six on one die. To overrule me, say "make that easy", or risky.'
)
_ECHOED = 80  # letters of an idea


def attempt(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    slots, encounter = command.slots, quest.encounter
    idea, ruling = printable(slots.get("idea") or slots.get("text", "")), slots.get("difficulty")
    if quest.fight and quest.keeper_is_dm and not ruling and "check" not in slots:
        aside = Line("In a fight, that is an attack.", Tier.PROMPT)
        return after([aside], fights.attack(quest, command, sources))
    hero = quest.hero(command.player)
    if not quest.party[hero]:
        raise Refusal(f'{hero} is unconscious. Say "we rest", or let {quest.up} try.')
    approaches = encounter.approaches if encounter and not quest.fight else ()
    approach = next((each for each in approaches if each.idea == slots.get("approach")), None)
    if not (idea or ruling or approach):
        idea = printable(sources.host.dictate("idea", f"{hero}, what do you try?"))
    if not ruling and not quest.keeper_is_dm:
        question = f"DM, is that {listed(get_args(Difficulty), 'or')}?"
        ruling = sources.host.choose("ruling", question, get_args(Difficulty))
    if not ruling and not approach:
        ruling = {"trivial": "easy", "outlandish": "outlandish"}.get(slots.get("kind", ""), "risky")
    return _rule_on(quest, hero, idea, approach, ruling, sources)


def answer(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Outside a dungeon, the one riddle is where she nests."""
    if place := quest.trail.named(command.slots.get("text", "")):
        return road.travel(quest, command.amended(lair=place.name), sources)
    raise Refusal(f"Nothing here is waiting for that answer. {prompt(quest).text}")


def talk(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight:
        raise Refusal(f"It is too late to talk to {quest.fight.foe}. {quest.up} is up.")
    road.require_keeper(quest)
    if quest.encounter:
        return told(quest, quest.encounter.talk, prompt(quest))
    remark = tale.TAVERN_TALK if quest.stage == "tavern" else tale.ROAD_TALK
    return told(quest, remark, prompt(quest))


def _rule_on(
    quest: Quest,
    hero: str,
    idea: str,
    approach: Approach | None,
    ruling: Difficulty | None,
    sources: Sources,
) -> Turn[Quest]:
    difficulty, reason = (ruling, "") if ruling else _difficulty(quest, idea, approach)
    lead = f"{hero} tries {_named(idea, approach)}: {difficulty}{reason}."
    if difficulty == "outlandish":
        warning = f"{lead} It needs a six on one die, or it goes badly. Go ahead?"
        if not sources.host.confirm("dare", warning):
            return told(quest, Line(f"{hero} thinks better of it.", Tier.PROMPT), prompt(quest))
    succeeded, lines = _tried(quest, hero, difficulty, lead, sources.host)
    turn = _consequences(replace(quest, deeds=quest.deeds + 1), hero, approach, succeeded, sources)
    return after([lead, *lines, Line(_RULE, Tier.RULE)], turn)


def _named(idea: str, approach: Approach | None) -> str:
    if approach:
        return f"to {approach.idea}"
    return f'"{idea[:_ECHOED].rstrip(".!?")}"' if idea else "it"


def _difficulty(quest: Quest, idea: str, approach: Approach | None) -> tuple[Difficulty, str]:
    assert approach
    if approach.difficulty != "outlandish" and not purse.can_pay(quest, approach):
        return "risky", ", since you cannot pay and must bluff"
    gear = [item for sheet in quest.sheets.values() for item in sheet.gear]
    if approach.easy_with and any(mentions(item, [approach.easy_with]) for item in gear):
        return "easy", f", with the {approach.easy_with}"
    return approach.difficulty, ""


def _tried(
    quest: Quest, hero: str, difficulty: Difficulty, lead: str, host: Host
) -> tuple[bool, Reply]:
    """Whether the deed succeeds, and the roll that says so."""
    if difficulty == "easy":
        return True, ()
    risky = difficulty == "risky"
    dice = quest.party[hero] if risky else 1
    need = narration.needed(dice) if risky else "a six"
    ask = f"{lead} Roll {narration.dice(dice)}; you need {need}."
    roll = host.roll(f"deed {quest.deeds}/{hero}/{difficulty}", Pool(hero, plain=dice), ask)
    result = judge(dice, roll.total)
    succeeded = result is Grade.CRITICAL or (risky and result is Grade.HIT)
    verdict = f"{number(roll.total).capitalize()}: {'success' if succeeded else 'a setback'}."
    return succeeded, (Line(verdict), narration.detail(roll, dice, need))


def _consequences(
    quest: Quest, hero: str, approach: Approach | None, succeeded: bool, sources: Sources
) -> Turn[Quest]:
    encounter = quest.encounter
    if quest.fight:
        return told(quest, prompt(quest))
    if not quest.keeper_is_dm:
        return told(quest)
    if not encounter:
        if quest.stage == "tavern":
            remarks = tale.TAVERN_SUCCESSES if succeeded else tale.TAVERN_FAILURES
        else:
            remarks = tale.IDLE_SUCCESSES if succeeded else tale.IDLE_FAILURES
        return told(quest, Line(remarks[quest.deeds % len(remarks)], Tier.COLOUR), prompt(quest))
    if succeeded:
        written = (approach or encounter).success
    else:
        written = (approach and approach.failure) or encounter.failure
    outcome = Outcome(written) if isinstance(written, str) else written
    if succeeded and approach and purse.can_pay(quest, approach):
        coins, meals = outcome.coins - approach.coins, outcome.meals - approach.meals
    else:
        coins, meals = outcome.coins, outcome.meals
    settled = purse.account(quest, hero, coins, meals, outcome.gift)
    quest, lines = settled.state, [Line(outcome.text.replace("{hero}", hero)), *settled.reply]
    match outcome.then:
        case "stay":
            return told(quest, *lines, prompt(quest))
        case "fight":
            return after(lines, fights.opening(fights.engage(quest, encounter.foe)))
        case "dungeon":
            return after(lines, captivity.imprison(endings.pocket_clue(quest), sources))
        case "onward":
            return endings.onward(after(lines, endings.clue(quest)))
