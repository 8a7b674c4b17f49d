"""The words by which the table can tell that a line may be a stack."""

from assistant.core.english import folded
from assistant.core.game import Secrecy
from assistant.games.gungyria.rules import Skill
from assistant.games.gungyria.state import State

_NAMES = {
    Skill.STRONG: "strong strength brawn muscle force power physical",
    Skill.SMART: "smart intelligence intellect brains wits clever cunning wisdom mental",
    Skill.SOCIAL: "social charisma charm charming persuasion diplomacy",
}
_ITEMS = {name: skill for skill, names in _NAMES.items() for name in names.split()}
_MARKS = frozenset(("stack", "stacks", "secret", "secretly"))
_POINTERS = ("threat", "threat's", "its", "their")


def secrecy_of(state: State) -> Secrecy:
    asked = state.unchosen(state.up)[0] if state.phase == "setup" and state.up else None
    players = {word for player in state.players for word in folded(player).split()}
    named = {
        word: owner
        for owner in state.players
        for word in folded(state.threats[owner].name or "").split()
        if len(word) > len("the") and word not in players and word not in _ITEMS
    }
    names = (*state.players, *map(state.called, state.players))
    theirs = (phrase for each in names for phrase in (f"{each}'s skills", f"{each} is"))
    return Secrecy(
        intent="set_stack",
        slot="skills",
        question="Is it a threat's secret stack?",
        items=_ITEMS,
        marks=_MARKS,
        owners={**dict.fromkeys(_POINTERS), **named},
        due=state.up if asked == "stack" else None,
        twin="rank_skills",
        twin_due=state.up if asked == "skills" else None,
        claims=("my skills", "my hero", "my character", *theirs),
        users=frozenset(("roll_skill", "odds", "correct", "choose")),
        verbs=("roll", "rolls", "odds", "against", "dice"),
    )
