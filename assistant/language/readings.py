"""Every command that a line could be, each with how well it explains the words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.core.command import Command
from assistant.core.question import Awaited
from assistant.language.faces import read_faces
from assistant.language.grammar import Block
from assistant.language.line import Line, first, union
from assistant.language.matcher import Free, Path, span
from assistant.language.words import Token

_CUE_BONUS = 0.6
_ANSWER_BONUS = 0.5
_FILL_SHARE = 0.9
_SUPPORT_SHARE = 0.4
_CHAT_AROUND_DICE = 2


@dataclass(frozen=True)
class Reading:
    block: Block
    command: Command
    score: float
    core: int  # the tokens of the sentence or cue
    used: int  # those, and the fills'
    cued: bool = False
    free: bool = False

    @property
    def acts(self) -> bool:
        return not self.block.marks.asks

    def unexplained(self, line: Line) -> int:
        return (line.content & ~self.used).bit_count()

    def is_sure(self, line: Line) -> bool:
        """A cue stands amid any words. A hint, or a guessed word, needs the line to itself."""
        left, explained = self.unexplained(line), (line.content & self.core).bit_count()
        solid = line.content & self.core & ~line.guessed
        if self.cued and (solid or left <= 1):
            return True
        if self.free:
            return not left
        return left <= (explained // 2 if self.acts else explained)


def readings(line: Line, without: int = 0) -> list[Reading]:
    """The best of each block, best first. The tokens in `without` are negated."""
    found = [each for block in line.book.grammar.blocks for each in _of_block(block, line, without)]
    return sorted([*found, *_dice(line)], key=lambda reading: -reading.score)


def filled(block: Block, line: Line, path: Path, without: int = 0) -> Path:
    """With whatever further slots the rest of the line gives."""
    patterns = line.book.grammar.fills[block]
    fills = [fill for pattern in patterns for fill in line.anywhere(pattern) if fill.slots]
    core = path.used

    def fitness(fill: Path) -> tuple[float, int]:
        return -round(fill.score, 1), abs(first(fill.used) - first(core))

    for fill in sorted(fills, key=fitness):
        taken = {name for name, _ in path.slots}
        if fill.used & (path.used | without) or any(name in taken for name, _ in fill.slots):
            continue
        if fill.slots[0][0] != "player" or not core or _is_actor(line, fill, core):
            score = path.score + _FILL_SHARE * fill.score
            path = Path(score, path.used | fill.used, path.slots + fill.slots)
    return path


def _of_block(block: Block, line: Line, without: int) -> Iterator[Reading]:
    if block.answers == Awaited.DICE or (block.answers == Awaited.SECRET != line.book.awaited):
        return
    negations = line.spotted("negation") if without else 0
    spotted = [
        (path, cued)
        for patterns, cued in ((block.cues, True), (block.hints, False))
        for pattern in patterns
        for path in line.anywhere(pattern)
        if not path.used & without or path.used & negations
    ]
    if not spotted:
        return
    spotted.sort(
        key=lambda each: (-each[0].score - _CUE_BONUS * each[1], -each[0].used.bit_count())
    )
    cues = [path for path, cued in spotted if cued]
    best = None
    for core, cued in spotted[:4]:
        free = any(isinstance(value, Free) for _, value in core.slots)
        path = _with_subject(block, line, filled(block, line, core, without))
        if any(name == "die" for name, _ in path.slots) and line.content & ~path.used:
            continue
        support = next((cue for cue in cues if not cue.used & path.used), Path())
        cued = cued or any(not cue.used & ~path.used for cue in cues)
        awaited = block.answers is not None and block.answers == line.book.awaited
        score = path.score + _CUE_BONUS * cued + _SUPPORT_SHARE * support.score
        score += _ANSWER_BONUS * (awaited and block.answers != Awaited.MOVE)
        if (not best or score > best.score) and (command := line.book.command(block, path, line)):
            best = Reading(block, command, score, core.used, path.used | support.used, cued, free)
    if best:
        yield best


def _is_actor(line: Line, fill: Path, core: int) -> bool:
    """Whether a name says who acts, unlike Bram's in "I attack to save Bram"."""
    start, end = first(fill.used), fill.used.bit_length()
    if any(
        line.tokens[at].key in line.book.grammar.word_classes["agency"] for at in (start, end - 1)
    ):
        return True
    if end <= first(core):
        return not line.among("speakers") & span(end, core.bit_length())
    return line.is_edge(end) and (line.tokens[start].after_pause or start == core.bit_length())


def _with_subject(block: Block, line: Line, path: Path) -> Path:
    """An unknown name before the verb is kept, so that the called hero does not act instead."""
    if "player" not in block.slot_names or any(name == "player" for name, _ in path.slots):
        return path
    verb = first(path.used & line.content or path.used)
    if line.among("speakers") & span(0, verb + 1):
        return path
    before = line.content & span(0, verb)
    start, end = first(before), before.bit_length()
    if not before or end - start > 3:
        return path
    strange = all(map(line.is_strange, range(start, end)))
    word = line.tokens[verb]
    conjugated = end == verb and not word.after_pause and word.key[:-1] in line.trust[verb]
    if not strange and not (conjugated and word.key.endswith("s")):
        return path
    named = (("player", line.words(start, end)),)
    return Path(path.score, path.used | span(start, end), path.slots + named)


def _dice(line: Line) -> Iterator[Reading]:
    """Real dice are read by counting, not by cues."""
    book, awaited = line.book, line.book.awaited == Awaited.DICE
    block = next(block for block in book.grammar.blocks if block.answers == Awaited.DICE)
    if line.heard and awaited:
        line = line.part([_as_dice_word(line, at) for at in range(len(line.tokens))])
    elif line.guessed:
        guesses = [_as_dice_word(line, at) for at in range(len(line.tokens))]
        line = line.part(
            [
                guess if line.guessed >> at & 1 else line.tokens[at]
                for at, guess in enumerate(guesses)
            ]
        )
    slots = read_faces(line.tokens, book.question and book.question.pool, book.grammar.word_classes)
    if not slots:
        return
    numbers = sum(1 << at for at, token in enumerate(line.tokens) if token.key.isdecimal())
    talk = union(*map(line.among, ("light", "dark", "total", "dice_talk")))
    used = numbers | talk | line.among("slip") | line.among("every") | line.spotted("dice_tail")
    command = Command(block.intent, slots, line.text)
    score = (used & line.content | numbers).bit_count() + _ANSWER_BONUS * awaited
    reading = Reading(block, command, score, used, used)
    left = reading.unexplained(line)
    if not left or (awaited and left <= _CHAT_AROUND_DICE and (talk or numbers.bit_count() > 1)):
        yield replace(reading, cued=True)
    elif awaited and used & line.content:
        yield replace(reading, core=0, score=score / 2)


def _as_dice_word(line: Line, at: int) -> Token:
    token, classes = line.tokens[at], line.book.grammar.word_classes
    if line.spotted("dice_tail") >> at & 1:
        return token
    for word in line.trust[at]:
        if word.isdecimal() or word in (*classes["light"], *classes["dark"], *classes["dice_talk"]):
            return token if word == token.key else token._replace(word=word, key=word)
    return token
