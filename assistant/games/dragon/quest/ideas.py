"""What kind of idea the players have had."""

import re
from collections.abc import Iterable

from assistant.games.dragon.content.format import Approach, Difficulty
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


def unforeseen(idea: str, present: Iterable[str]) -> Difficulty:
    """An easy cue must be the whole idea: "wave at him" is easy, and "sit on him" is not."""
    if mentions(idea, OUTLANDISH):
        return "outlandish"
    said = set(stems(idea)).difference(*map(stems, (_HARMLESS, *present)))
    easy = any(said == set(stems(cue)).difference(stems(_HARMLESS)) for cue in EASY)
    return "easy" if easy else "risky"
