"""Reads an idea by its keywords, for a command that names neither its approach nor its kind."""

import re
from collections.abc import Iterable
from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.question import Need
from assistant.core.wording import printable
from assistant.games.dragon import dungeon
from assistant.games.dragon.combat.foes import is_named
from assistant.games.dragon.content.format import Approach
from assistant.games.dragon.state import Quest
from assistant.games.dragon.words import mentions, stems


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


VIOLENCE = _phrases(
    "attack, fight, stab, kill, punch, kick, slay, shoot, hit, smite, charge, slash, strike, behead"
)
RETREAT = _phrases("flee, run away, run for it, retreat, escape, back away, get away")
ONWARD = _phrases("walk on, walk away, move on, carry on, keep going, go north, leave, ignore")
TALK = _phrases("talk, ask, speak, greet, chat, question, hello")
JOURNEY = _phrases("go, get to, travel, head, walk, march, find, reach, visit")
OUTLANDISH = _phrases(
    "stop time, freeze time, turn back time, rewind time, back in time, time travel, teleport, "
    "levitate, fly to, fly over, fly away, fly up, fly north, flap my arms, grow wings, "
    "walk on water, walk through walls, breathe fire, turn invisible, become invisible, "
    "shapeshift, turn into, turn myself into, turn him into, turn her into, turn it into, "
    "turn them into, raise the dead, resurrect, summon, read minds, mind control, "
    "control the weather, become a god, become immortal, live forever, move a mountain, "
    "lift a mountain, drink the sea, drink the river, put out the sun, jump to the moon, "
    "jump over the moon, go to the moon, steal the moon, lasso the moon, eat the sun, black hole"
)
EASY = _phrases(
    "pick a flower, smell a flower, pick up a stone, pick up a rock, pick up a stick, sit, stand, "
    "kneel, wait, wave, nod, smile, bow, shrug, wink, yawn, clap, laugh, hum, whistle, stretch, "
    "take a breath, drink water, tie shoe, tie boot, take off hat, count to ten, admire the view"
)
_HARMLESS = "at to for up down and my our his her their him it them politely quietly little moment"
KINDRED = tuple(
    map(
        _phrases,
        (
            "feed, food, meal, ration, lunch, snack, sandwich, bread, cheese, apple, meat, sausage",
            "pay, paid, coin, money, gold, silver, cash, bribe",
            "sneak, creep, tiptoe, slip past, stealth, crawl, sidle",
            "flatter, compliment, praise, admire, charm, sweet talk, flirt",
            "scare, frighten, intimidate, threaten, menace, roar, shout",
            "bluff, lie, lying, trick, deceive, fool, pretend, con",
            "steal, rob, pickpocket, swipe, pinch, nick, snatch",
            "sing, song, lullaby, serenade, tune, music, fiddle, lute, whistle",
            "climb, clamber, scramble, vault, jump, leap",
            "persuade, convince, reason, argue, negotiate, bargain, haggle",
            "comfort, console, cheer, reassure, calm, soothe, befriend",
            "heal, cure, bandage, mend, first aid",
            "spell, magic, cast, enchant",
        ),
    )
)
"""Words that may stand for one another, so that an author need list only one of them."""

KINDS = {
    "buy": "buy, purchase",
    "recruit": "recruit, hire, join us, tame",
    "steal": "steal, rob, pickpocket",
    "threaten": "threaten, intimidate, scare",
    "trick": "trick, bluff, pretend, distract",
    "charm": "charm, flatter, persuade, convince, hug",
    "give": "give, offer, bribe",
    "help": "help, heal, mend",
    "perform": "sing, dance, juggle, recite",
    "magic": "cast, spell, magic",
    "sneak": "sneak, creep, hide",
    "force": "push, lift, shove, break",
    "search": "search, investigate",
    "build": "build, dig",
}
_WORDS = ("idea", "deed", "whom", "text")  # the slots that spell out an idea
_SPOTTED = frozenset(  # intents that one word in a sentence can call up
    ("read_map", "read_sheet", "read_entries", "suggest_encounter", "list_dungeons", "odds", "rest")
)
_BOUGHT = re.compile(r"\b(?:buys?|purchases?) (.+?)(?: from .*)?$", re.IGNORECASE)
_CLAUSE_BREAK = re.compile(r"[,;]| but | (?=instead of |rather than )", re.IGNORECASE)
_DENIAL = re.compile(r"^\s*(\w+ )?(not|never|[dw]on\W?t|instead of|rather than)\b", re.IGNORECASE)
_REQUEST = re.compile(r"\b(ask|tell|beg|order|get|dare)s?( \w+){1,3} to \w", re.IGNORECASE)


def affirmed(idea: str) -> str:
    """Without what it rules out: "give it a meal, not the map"."""
    clauses = _CLAUSE_BREAK.split(idea)
    kept = [clause.strip() for clause in clauses if not _DENIAL.match(clause)]
    return ", ".join(kept) if kept and len(kept) < len(clauses) else idea


def is_request(idea: str) -> bool:
    """In "ask him to leave", the party neither chats nor leaves."""
    return bool(_REQUEST.search(idea))


def foreseen(idea: str, approaches: tuple[Approach, ...]) -> Approach | None:
    """The approach that the words fit best, if they fit any."""
    kindred = [word for words in KINDRED if mentions(idea, words) for word in words]

    def fit(approach: Approach) -> tuple[int, ...]:
        near = sum(keyword in kindred for keyword in approach.keywords)
        return mentions(idea, [approach.idea]), mentions(idea, approach.keywords), near

    best = max(approaches, key=fit)
    if not any(fit(best)):
        return None
    wild = best.difficulty == "outlandish" or mentions(best.idea, OUTLANDISH)
    return best if wild or not mentions(idea, OUTLANDISH) else None  # "steal the moon" is no theft


def kind_of(idea: str, present: Iterable[str]) -> str | None:
    """A trifle must be the whole idea: "wave at him" is one, and "sit on him" is not."""
    if mentions(idea, OUTLANDISH):
        return "outlandish"
    said = set(stems(idea)).difference(*map(stems, (_HARMLESS, *present)))
    if any(said == set(stems(cue)).difference(stems(_HARMLESS)) for cue in EASY):
        return "trivial"
    return next((kind for kind, cues in KINDS.items() if mentions(idea, _phrases(cues))), None)


def read(quest: Quest, command: Command) -> Command:
    """The command, with what its words mean put into its slots."""
    slots = command.slots
    if "approach" in slots or "kind" in slots:
        return command
    if quest.delve and not quest.fight and _is_the_dungeons(quest.delve, command):
        return replace(command, intent="dungeon_move")
    if command.intent != "attempt":
        return command
    idea = affirmed(printable(" ".join(str(slots[s]) for s in _WORDS if slots.get(s))))
    command, encounter = command.amended(idea=idea), quest.encounter
    if quest.fight:
        at_the_foe = len(idea.split()) == 1 or is_named(quest.fight.foe, idea)
        if "difficulty" not in slots and mentions(idea, RETREAT):
            return replace(command, intent="flee")
        if "difficulty" not in slots and at_the_foe and mentions(idea, VIOLENCE):
            return replace(command, intent="attack").amended(deed=idea)
    elif not quest.delve:
        if encounter and (approach := foreseen(idea, encounter.approaches)):
            return command.amended(approach=approach.idea)
        plain = not is_request(idea) and not mentions(idea, OUTLANDISH)
        if plain and "difficulty" not in slots and (other := _no_idea(quest, command, idea)):
            return other
    met = (encounter.foe.name, *encounter.foe.aliases) if encounter else ("Olaf",)
    kind = kind_of(idea, (*met, *quest.party))
    if kind == "buy" and (goods := _BOUGHT.search(idea)):
        command = command.amended(item=goods[1])
    return command.amended(kind=kind) if kind else command


def _no_idea(quest: Quest, command: Command, idea: str) -> Command | None:
    """Another command, put as an idea."""
    if not quest.keeper_is_dm:
        return None
    place = quest.trail.named(idea)
    if place and (not quest.encounter or mentions(idea, JOURNEY)):
        return replace(command, intent="travel").amended(lair=place.name)
    if quest.encounter and mentions(idea, VIOLENCE):
        return replace(command, intent="attack").amended(deed=idea)
    if mentions(idea, ONWARD + RETREAT):
        return replace(command, intent="next")
    return replace(command, intent="talk") if mentions(idea, TALK) else None


def _is_the_dungeons(delve: dungeon.Delve, command: Command) -> bool:
    """Whether words taken for the quest's business are the dungeon's: "we think it's a map"."""
    if command.intent == "attempt":
        try:
            dungeon.play(delve, command, Host(0))
        except Refusal as refusal:
            return not str(refusal).startswith("Nothing")
        except Need:
            pass
        return True
    if command.intent == "read_map" and dungeon.names_a_thing(delve, command.text):
        return True
    return command.intent in _SPOTTED and dungeon.is_guessing(delve, command.text, ("map", "maps"))
