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
from assistant.games.dragon.quest import captivity, ideas, purse, road
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import mentions

_RULE = (
    "An easy deed succeeds. A risky one is a roll of the hero's dice, at three a die. "
    'An outlandish one needs a six on one die. To overrule me, say "make that easy", or risky.'
)
_WORDS = ("idea", "deed", "whom", "text")  # the slots that spell out an idea
_ECHOED = 80  # letters of an idea


def attempt(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    slots, encounter = command.slots, quest.encounter
    idea = ideas.affirmed(printable(" ".join(str(slots[s]) for s in _WORDS if slots.get(s))))
    if quest.fight and not _is_aside(quest, command, idea):
        return _in_a_fight(quest, command, sources, idea)
    hero = quest.hero(command.player)
    if not quest.party[hero]:
        raise Refusal(f'{hero} is unconscious. Say "we rest", or let {quest.up} try.')
    ruling = slots.get("difficulty")
    if not idea and not ruling:
        idea = printable(sources.host.dictate("idea", f"{hero}, what do you try?"))
    if not ruling and not quest.keeper_is_dm:
        question = f"DM, is that {listed(get_args(Difficulty), 'or')}?"
        ruling = sources.host.choose("ruling", question, get_args(Difficulty))
    if quest.fight:
        return _rule_on(quest, hero, idea, None, ruling, sources)
    approach = ideas.foreseen(idea, encounter.approaches) if encounter else None
    plain = not ideas.is_request(idea) and not mentions(idea, ideas.OUTLANDISH)
    if plain and not approach and not ruling:
        place = _place_in(quest, idea)
        if place and (not encounter or mentions(idea, ideas.JOURNEY)):
            return road.travel(quest, command.amended(lair=place), sources)
        if encounter and mentions(idea, ideas.VIOLENCE):
            return fights.attack(quest, command, sources)
        if mentions(idea, ideas.ONWARD + ideas.RETREAT):
            return road.walk_on(quest, command, sources)
        if mentions(idea, ideas.TALK):
            return talk(quest, command, sources)
    return _rule_on(quest, hero, idea, approach, ruling, sources)


def answer(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Outside a dungeon, the one riddle is where she nests."""
    if place := _place_in(quest, command.slots.get("text", "")):
        return road.travel(quest, command.amended(lair=place), sources)
    raise Refusal(f"Nothing here is waiting for that answer. {prompt(quest).text}")


def talk(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight:
        raise Refusal(f"It is too late to talk to {quest.fight.foe}. {quest.up} is up.")
    road.require_keeper(quest)
    if quest.encounter:
        return told(quest, quest.encounter.talk, prompt(quest))
    remark = tale.TAVERN_TALK if quest.stage == "tavern" else tale.ROAD_TALK
    return told(quest, remark, prompt(quest))


def _is_aside(quest: Quest, command: Command, idea: str) -> bool:
    """Whether a deed in a fight gets a roll of its own, which takes nobody's turn."""
    assert quest.fight
    if "difficulty" in command.slots:
        return True
    at_the_foe = len(idea.split()) == 1 or fights.is_named(quest.fight.foe, idea)
    if mentions(idea, ideas.RETREAT) or (at_the_foe and mentions(idea, ideas.VIOLENCE)):
        return False
    return "check" in command.slots or not quest.keeper_is_dm


def _in_a_fight(quest: Quest, command: Command, sources: Sources, idea: str) -> Turn[Quest]:
    if mentions(idea, ideas.RETREAT):
        return fights.flee(quest, command, sources)
    peaceable = not mentions(idea, ideas.VIOLENCE)
    aside = [Line("In a fight, that is an attack.", Tier.PROMPT)] * peaceable
    return after(aside, fights.attack(quest, command, sources))


def _place_in(quest: Quest, text: str) -> str | None:
    named = (place.name for place in quest.trail.places if mentions(text, [place.landmark]))
    return next(named, None)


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
    if approach is None:
        foe = quest.encounter and quest.encounter.foe
        met = (foe.name, *foe.aliases) if foe else ("Olaf",)
        return ideas.unforeseen(idea, (*met, *quest.party)), ""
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
