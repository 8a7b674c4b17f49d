"""The moves that fit now."""

from collections.abc import Iterator

from assistant.core.move import Move
from assistant.games.gungyria.state import State

_MAKES = {"skills": "rank_skills", "threat": "name_threat", "stack": "set_stack"}
_ALWAYS = ("egg_status", "show_stack", "name_hero", "recall")


def fitting(state: State) -> tuple[Move, ...]:
    threats = (
        Move("recall", {"subject": "threat", "player": owner}, (f"who is {threat.name}",))
        for owner, threat in state.threats.items()
        if threat.name and owner in state.players
    )
    return (*_of_the_phase(state), *threats, *map(Move, _ALWAYS))


def _of_the_phase(state: State) -> Iterator[Move]:
    if state.ended:
        yield Move("describe", {"subject": "epilogue"}, invited=state.phase == "epilogue")
        yield Move("reveal_stacks", weighty=True)
        return
    asked = state.unchosen(state.up)[0] if state.phase == "setup" and state.up else None
    yield from (Move(intent, invited=part == asked) for part, intent in _MAKES.items())
    yield from map(Move, ("keep_stack", "deal_stack", "pick_scene", "set_hits"))
    if state.phase == "setup":
        return
    yield from (Move(intent, weighty=True) for intent in ("skip_scene", "go_to_ending"))
    if state.open_scene:
        yield Move("roll_skill", invited=True)
    else:
        yield Move("describe", {"subject": "damage"}, invited=True)
