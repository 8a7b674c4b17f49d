"""The game's buttons for one page, and the words beside its dice."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from assistant.core.dice import Roll
from assistant.core.screen import MORE, Blank, Button, Legend, folded
from assistant.games.gungyria.rules import Skill, Verdict
from assistant.games.gungyria.state import Scene, State

_STORY = "story"
_ORDERS = {
    ", ".join(order).title(): {"skills": list(map(str, order))} for order in permutations(Skill)
}


def buttons(state: State, seat: str | None) -> Iterator[Button]:
    if state.phase == "setup":
        yield from _setting_up(state, seat)
    elif scene := state.open_scene:
        yield from _in_a_scene(state, scene, seat)
    elif state.ended:
        yield from _at_the_end(state, seat)
    else:
        yield from _between_scenes(state, seat)
    if seat and not state.ended and not state.threats[seat].shown:
        yield from folded(MORE, _making(seat, "stack"))
    yield Button("egg status", "egg_status", folder=MORE)
    yield Button("party status", "party_status", folder=MORE)
    if not seat and not state.ended and not state.cracked:
        hits = Blank("How many hits?", slot="hits")
        overrule = Button("set the hits", "set_hits", blanks=(hits,), says="set the hits to {}")
        yield from folded(MORE, (overrule, Button("go to the ending", "go_to_ending")))


def legend(roll: Roll) -> Legend:
    verdict = Verdict(roll)
    if verdict.highest_is_dark:
        shade, place = "dark", len(roll.light) + roll.dark.index(verdict.highest)
    else:
        shade, place = "light", roll.light.index(verdict.highest)
    return Legend(roll.by, f"{shade} {verdict.highest}", place)


def _setting_up(state: State, seat: str | None) -> Iterator[Button]:
    """A phone keeps its own steps, whoever is called."""
    player = seat or state.up
    parts = state.unchosen(player) if player else []
    begin = Button("quick start" if state.up else "next scene", "quick_start", primary=True)
    if not seat or not state.up:
        yield begin
    for part in parts if player else ():
        for n, button in enumerate(_making(str(player), part)):
            first = not n and part == parts[0]
            yield replace(button, primary=first, timeless=True) if seat else button
    if seat:
        yield Button("quick start", "quick_start", folder="" if state.up else MORE)
        for part in ("skills", "threat"):
            yield from folded(MORE, _making(seat, part))
    mine = {"player": player} if player else {}
    yield Button("name my hero", "name_hero", mine, folder=_STORY)
    for subject in ("look", "threat"):
        slots = {**mine, "subject": subject}
        yield Button(f"describe my {subject}", "describe", slots, folder=_STORY)
    yield Button("describe the quest", "describe", {"subject": "quest"}, folder=_STORY)


def _making(player: str, part: str) -> Iterator[Button]:
    mine = {"player": player}
    if part == "skills":
        order = (Blank(f"{player}'s skills, best first:", _ORDERS),)
        says = "my skills are {}"
        yield Button("rank my skills", "rank_skills", mine, order, says)
    elif part == "threat":
        yield Button("name my threat", "name_threat", mine)
    else:
        yield Button("set my stack", "set_stack", mine)
        yield Button("deal my stack", "deal_stack", mine)
        yield Button("keep my stack in my head", "keep_stack", mine)


def _in_a_scene(state: State, scene: Scene, seat: str | None) -> Iterator[Button]:
    if seat in (None, scene.hero):
        untried, hero = state.untried(scene), state.heroes[scene.hero]
        for skill in untried:
            yield Button(f"roll {skill}", "roll_skill", {"skill": str(skill)}, primary=True)
        if hero.question and not hero.answer:
            yield Button("dictate my answer", "describe", {"subject": "answer"})
        skills = (
            Blank.among("Roll which skill?", "skill", map(str, untried)),
            Blank.among("The threat resists with which?", "against", map(str, Skill)),
        )
        says = "roll {} against {}"
        yield Button("roll against another skill", "roll_skill", {}, skills, says, MORE)
        yield Button("skip this scene", "skip_scene", folder=MORE)
    yield Button("what are the odds", "odds")


def _between_scenes(state: State, seat: str | None) -> Iterator[Button]:
    yield Button("next scene" if state.waiting else "next", "next", primary=True)
    if state.scene and seat in (None, state.scene.hero, state.scene.owner):
        yield Button("describe the damage", "describe", {"subject": "damage"})
    if state.cracked:
        yield Button("go to the ending", "go_to_ending")
    if seat in state.waiting:
        yield Button("my scene next", "pick_scene", folder=MORE)
    elif not seat and state.waiting[1:]:
        yield Button("pick whose scene is next", "pick_scene", folder=MORE)


def _at_the_end(state: State, seat: str | None) -> Iterator[Button]:
    if state.phase == "epilogue":
        called = seat in (None, state.up)
        yield Button("next", "next", primary=called)
        folder = "" if called else MORE
        yield Button("dictate my epilogue", "describe", {"subject": "epilogue"}, folder=folder)
    if not state.revealed:
        yield Button("reveal the stacks", "reveal_stacks")
