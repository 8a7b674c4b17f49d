"""Who acts. A name that is missed would make the called hero act instead."""

from assistant.language.grammar.files import Block
from assistant.language.grammar.matcher import Path, span
from assistant.language.line import Line, first

_MAX_NAME = 3  # words


def is_actor(line: Line, name: int, cue: int) -> bool:
    """Whether a player's name says who acts, unlike Bram's in "I attack to save Bram"."""
    start, end = first(name), name.bit_length()
    if line.among("agency") & (1 << start | 1 << (end - 1)):
        narrated = end <= first(cue) or line.among("speakers") & span(0, start)
        told = narrated and line.content & span(0, start) and line.content >> end
        return not (told and line.is_strange(end - 1))  # "I beg for mercy, social"
    if not cue:
        return not line.among("speakers") and not line.content & span(0, start)
    if end <= first(cue):
        if start and line.tokens[end].key in ("and", "by") and not line.is_after_pause(start):
            return False  # "I shield Bram and attack"
        end += line.tokens[end].word == "lets"  # unlike "let's", it has Bram for its subject
        return not line.among("speakers") & span(0, cue.bit_length()) & ~span(0, end)
    return line.is_edge(end) and (line.is_after_pause(start) or start == cue.bit_length())


def with_stranger(block: Block, line: Line, path: Path) -> Path:
    """With an unknown name before the verb as its player, for the table to refuse."""
    if block.marks.asks or "player" not in block.slot_names or "player" in dict(path.slots):
        return path
    verb = first(path.used & line.content or path.used)
    subject = (line.content | line.guessed) & span(0, verb) & ~path.used & ~line.polite
    start, end = first(subject), subject.bit_length()
    if not subject or end - start > _MAX_NAME or line.among("speakers") & span(0, verb + 1):
        return path
    if start and (path.used & line.among("determiners")) >> (start - 1) & 1:
        return path  # "the giant uses strong", where a fill has taken him for the threat
    if start and end - start == 1 and line.tokens[start - 1].key in ("my", "our"):
        return path  # "my dwarf attacks"
    if not (_narrates(line, start, end, verb) or _calls(line, start, end, verb)):
        return path
    named = (("player", line.words(start, end)),)
    return Path(path.score, path.used | span(start, end), path.slots + named)


def may_hide_a_name(block: Block, line: Line, cue: int, foreign: int) -> bool:
    """Whether stray words before a heard cue could be a name that the recogniser cannot spell."""
    turns = [at for at in range(first(cue) + 1) if line.tokens[at].key in ("so", "but")]
    before = span(max(turns, default=0), first(cue))
    narrated = (line.content & before).bit_count() > _MAX_NAME
    foreign &= before & ~line.among("not_names")
    stray = foreign and (line.tokens[first(cue)].key.endswith("s") or not narrated)
    personal = line.among("speakers") | line.among("selves")
    return bool(line.heard and "player" in block.slot_names and stray and not personal)


def _narrates(line: Line, start: int, end: int, verb: int) -> bool:
    """As in "Old Tom attacks": the verb's ending shows that any words before it are a name."""
    word, last = line.tokens[verb].key, line.tokens[end - 1].key
    conjugated = word.endswith("s") and any(map(line.lexicon.knows, line.lexicon.stems(word)))
    if (
        end != verb
        or not conjugated
        or line.is_after_pause(verb)
        or line.among("objects") >> verb & 1
    ):
        return False
    if (
        (last.endswith("ly") and len(last) > 6)
        or last.isdecimal()
        or line.among("not_names") & span(0, end)
    ):
        return False
    return end - start < _MAX_NAME or line.words(start, end)[0].isupper()


def _calls(line: Line, start: int, end: int, verb: int) -> bool:
    """As in "Gandalf, attack" or "Gandalf will attack": here the words must be no English."""
    if start or not all(map(line.is_strange, range(end))):
        return False
    plainly = line.is_after_pause(end) or not line.guessed & span(0, end)
    return (end == verb and plainly) or bool(line.among("auxiliaries") >> end & 1)
