"""Dungeon files made to a size, for the benchmark and the tests."""

import yaml

from assistant.authoring.nodes import MAX_BYTES

_HEAD = {
    "name": "specimen",
    "title": "A Specimen",
    "author": "Eggkeeper contributors",
    "licence": "CC BY 4.0",
    "opening": "You wake.",
    "ending": "You leave.",
    "hints": ["Keep going."],
}


def corridor(rooms: int, loose: int = 0) -> str:
    """Each room has a chest, a key, a lever, a riddle and a door.

    The last door also needs `loose` coins, which may be picked up at any time or left behind.
    """
    parts: dict = {"rooms": {}, "things": {}, "moves": [], "riddles": {}}
    for n in range(rooms):
        room, key, door, lever, riddle = (
            f"{w} {n}" for w in ("room", "key", "door", "lever", "riddle")
        )
        needs, to = {door: "open", riddle: "solved"}, f"room {n + 1}"
        if n == rooms - 1:
            needs, to = needs | {f"coin {c}": "carried" for c in range(loose)}, "outside"
        exits = {"north": {"to": to, "needs": needs}} | ({"south": f"room {n - 1}"} if n else {})
        parts["rooms"][room] = {"text": "A bare room, much like the last. " * 4, "exits": exits}
        parts["things"] |= {
            f"chest {n}": {"in": room, "text": "Oak, and unlocked."},
            key: {"portable": True},
            door: {"in": room, "states": ["locked", "open"]},
            lever: {"in": room, "states": ["up", "down"]},
        }
        if n < loose:
            parts["things"][f"coin {n}"] = {"portable": True, "in": room}
        parts["moves"] += [
            {"say": say, "in": room, "needs": needs, "then": then, "text": "Done."}
            for say, needs, then in (
                (f"search chest {n}", {key: "hidden"}, {key: room}),
                (f"pull {lever}", {door: "locked"}, {lever: "next"}),
                (f"unlock {door}", {key: "carried", lever: "down"}, {door: "open"}),
            )
        ]
        parts["riddles"][riddle] = {"in": room, "question": "What am I?", "answers": ["a clock"]}
    return yaml.safe_dump(_HEAD | parts, sort_keys=False)


def switches(count: int, events: int = 0) -> str:
    """One room with 2 ** count positions."""
    names = [f"switch {n}" for n in range(count)]
    way = {"to": "outside", "needs": dict.fromkeys(names, "on")}
    parts = {
        "rooms": {"hall": {"text": "Switches.", "exits": {"north": way}}},
        "things": {name: {"states": ["off", "on"]} for name in names},
        "moves": [{"say": f"flip {name}", "then": {name: "next"}} for name in names],
        "events": [{"when": {names[n % count]: "on"}, "text": "Click."} for n in range(events)],
    }
    return yaml.safe_dump(_HEAD | parts, sort_keys=False)


def past_the_limits() -> dict[str, str]:
    laughs = "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(30))
    return {
        "size": "# padding\n" * MAX_BYTES,
        "nesting": "name: " + "[" * 100_000,
        "aliases": "k0: &k0 ha\n" + laughs,
        "positions": corridor(30, loose=25),
        "moves": switches(250),
        "events": switches(14, events=200),
    }
