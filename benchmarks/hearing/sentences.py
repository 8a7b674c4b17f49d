"""The table sentences that the benchmark speaks, with what each should come back as."""

from itertools import permutations
from typing import Any, NamedTuple

PLAYERS = ("Mira", "Bram", "Thorgrim", "Zyx'thal")
NAMED = PLAYERS[:2]  # the peers' lexicons lack the others
SKILLS = ("strong", "smart", "social")


class Sentence(NamedTuple):
    game: str
    text: str
    intent: str
    slots: dict[str, Any]


def _gungyria(text: str, intent: str, **slots: Any) -> Sentence:
    return Sentence("gungyria", text, intent, slots)


def _dragon(text: str, intent: str, **slots: Any) -> Sentence:
    return Sentence("dragon", text, intent, slots)


BARE = [
    *(_gungyria(f"roll {a}", "roll_skill", skill=a) for a in SKILLS),
    *(
        _gungyria(f"roll {a} against {b}", "roll_skill", skill=a, against=b)
        for a, b in permutations(SKILLS, 2)
    ),
    *(_gungyria(f"{p} rolls {a}", "roll_skill", skill=a, player=p) for p in NAMED for a in SKILLS),
    _gungyria("egg status", "egg_status"),
    _dragon("attack the dragon", "attack", target="dragon"),
    _dragon("I attack the dragon", "attack", target="dragon"),
    *(_dragon(f"{p} attacks the dragon", "attack", target="dragon", player=p) for p in NAMED),
    _dragon("party status", "party_status"),
]
_NEED_THE_ADDRESS = [
    _gungyria("roll two d six plus one", "roll_dice", count=2, sides=6, modifier=1),
    _gungyria("quick start", "quick_start"),
    _gungyria("next scene", "next"),
    _gungyria("next", "next"),
    _gungyria("what are the odds", "odds"),
    _gungyria("undo", "undo"),
    _gungyria("redo", "redo"),
    _gungyria("say that again", "repeat"),
    _gungyria("what can we say", "help"),
    _gungyria("take a break", "pause_listening"),
    _gungyria("wake up", "resume_listening"),
    _dragon("start a fight with the dragon", "start_fight", foe="dragon"),
    _dragon("skip to the lair", "enter_lair"),
    *(_dragon(f"{p} passes", "pass", player=p) for p in NAMED),
    _dragon("we rest", "rest"),
    _dragon("stop", "stop"),
    _dragon("quit", "quit"),
    _dragon("whose turn is it", "whose_turn"),
    _dragon("look around", "look"),
    _dragon("give us a hint", "hint"),
    *(_dragon(f"go {way}", "go", direction=way) for way in ("north", "south", "east", "west")),
]
ADDRESSED = [s._replace(text=f"Keeper, {s.text}") for s in (*_NEED_THE_ADDRESS, *BARE[::2])]
