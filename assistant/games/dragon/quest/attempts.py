"""Trying an idea. None is refused: it is easy, risky or outlandish."""

from dataclasses import replace
from typing import get_args

from assistant.core.command import Command
from assistant.core.dice import Pool
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import listed, number, tries
from assistant.games.dragon.combat import fights, narration
from assistant.games.dragon.combat.rules import Grade, judge
from assistant.games.dragon.combat.telling import echo
from assistant.games.dragon.content.format import Difficulty
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.quest import consequences, rulings
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.quest.kit import MAX_NAME
from assistant.games.dragon.quest.rulings import Attempt, Ruling
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import bare

_RULE = (
    "An easy deed succeeds. A risky one is a roll of the hero's dice, at three a die. "
    'An outlandish one needs a six on one die. To overrule me, say "make that easy", or risky.'
)


def attempt(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    slots, host = command.slots, sources.host
    called = slots.get("difficulty")
    if quest.fight and quest.keeper_is_dm and not called and "check" not in slots:
        return _as_a_turn(quest, command, sources)
    tried = _attempt(quest, command, host)
    if not called and not quest.keeper_is_dm and not tried.approach:
        question = f"DM, is that {listed(get_args(Difficulty), 'or')}?"
        called = host.choose("ruling", question, get_args(Difficulty))
    ruling = Ruling(called) if called else rulings.ruling(quest, tried)
    deed = _deed(tried)
    lead = f"{deed}: {ruling.difficulty}{ruling.reason}."
    if ruling.difficulty == "outlandish":
        stake = "costs a day" if quest.delve and quest.keeper_is_dm else "goes badly"
        if not host.confirm("dare", f"{lead} It needs a six on one die, or it {stake}. Go ahead?"):
            return told(
                quest, Line(f"{tried.hero} thinks better of it.", Tier.PROMPT), prompt(quest)
            )
    succeeded, roll = _rolled(quest, tried.hero, ruling.difficulty, lead, host)
    spent = (*quest.spent, ruling.spends) if ruling.spends else quest.spent
    quest = replace(quest, deeds=quest.deeds + 1, spent=spent)
    turn = consequences.of(quest, tried, succeeded, sources)
    return after([Line(lead, tale=f"{deed}."), *roll, Line(_RULE, Tier.RULE)], turn)


def _attempt(quest: Quest, command: Command, host: Host) -> Attempt:
    slots, hero = command.slots, quest.hero(command.player)
    if not quest.party[hero]:
        raise Refusal(f'{hero} is unconscious. Say "we rest", or let {quest.up} try.')
    met = None if quest.fight or quest.delve else quest.encounter
    for approach in met.approaches if met else ():
        if approach.idea == slots.get("approach"):
            return Attempt(hero, approach.idea, approach)
    words, item = _words(command), slots.get("item", "")
    if not words and "difficulty" not in slots:
        words = host.dictate("idea", f"{hero}, what do you try?")
    kind = slots.get("kind") if slots.get("kind") in WAYS else None
    if kind == "buy" and not item and not quest.delve:
        item = host.dictate("item", f"{hero}, what do you buy?")
    item = bare(echo(item)).strip(" .!?")
    if kind == "buy" and len(item) > MAX_NAME:
        raise Refusal(f"Name what you buy in up to {number(MAX_NAME)} letters.")
    return Attempt(hero, echo(words).rstrip(".!?"), kind=kind, item=item)


def _deed(tried: Attempt) -> str:
    if tried.approach:
        return f"{tried.hero} tries to {tried.approach.idea}"
    return tries(tried.hero, tried.words) if tried.words else f"{tried.hero} tries it"


def _words(command: Command) -> str:
    return str(command.slots.get("idea") or command.slots.get("text", ""))


def _as_a_turn(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """In a fight, whatever a hero does is their attack."""
    kind, hero = command.slots.get("kind"), quest.hero(command.player)
    if kind == "help" and fights.hurt_friends(quest, hero):
        return fights.aid(quest, command, sources)
    if kind in WAYS and WAYS[kind].gentle:
        question = f"In a fight, that is {hero}'s attack. Go ahead?"
        if not sources.host.confirm("as an attack", question):
            return told(quest, prompt(quest))
    return fights.attack(quest, command.amended(deed=_words(command)), sources)


def _rolled(
    quest: Quest, hero: str, difficulty: Difficulty, lead: str, host: Host
) -> tuple[bool, Reply]:
    """Whether the deed succeeds, and the roll that says so."""
    if difficulty == "easy":
        return True, (Line(f"{hero} succeeds."),) * (bool(quest.fight) or not quest.keeper_is_dm)
    risky = difficulty == "risky"
    dice = quest.party[hero] if risky else 1
    need = narration.needed(dice) if risky else "a six"
    ask = f"{lead} Roll {narration.dice(dice)}; you need {need}."
    roll = host.roll(f"deed {quest.deeds}/{hero}/{difficulty}", Pool(hero, plain=dice), ask)
    result = judge(dice, roll.total)
    succeeded = result is Grade.CRITICAL or (risky and result is Grade.HIT)
    verdict = f"{number(roll.total).capitalize()}: {'success' if succeeded else 'a setback'}."
    tale = "" if quest.keeper_is_dm else "It works." if succeeded else "It goes wrong."
    return succeeded, (Line(verdict, tale=tale), narration.detail(roll, dice, need))
