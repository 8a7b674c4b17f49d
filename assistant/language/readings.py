"""Every command that a line could be, each with how well it explains the words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from assistant.core.command import Command
from assistant.core.question import Awaited
from assistant.language.actors import is_actor, with_stranger
from assistant.language.grammar.files import Block
from assistant.language.grammar.matcher import Free, Path, span
from assistant.language.grammar.pattern import Pattern
from assistant.language.line import Line, first, union
from assistant.language.resemblance import resemblance
from assistant.language.slots.dice_reports import read_faces
from assistant.language.words import Token

CLOSING_BONUS = 1.5
_CUE_BONUS = 0.6
_ANSWER_BONUS = 0.5
_UNTIMELY = 1  # off the score of dice that nobody asked for
_FILL_SHARE = 0.9
_SUPPORT_SHARE = 0.4
_CHAT_AROUND_DICE = 3
_TRIED = 3  # of a block's cues, and of its hints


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

    def answers(self, line: Line) -> bool:
        """Whether it answers a question that was put; in a dungeon, a move is merely invited."""
        return self.block.answers == line.book.awaited not in (None, Awaited.MOVE)

    def doubted(self) -> Reading:
        return replace(self, command=replace(self.command, doubtful=self.acts))

    def recast(self, line: Line, intent: str, **slots: str) -> Reading:
        block = next(block for block in line.book.grammar.blocks if block.intent == intent)
        return replace(self, block=block, command=Command(intent, slots, line.text), free=False)

    def unexplained(self, line: Line) -> int:
        return (line.content & ~self.used).bit_count()

    def foreign(self, line: Line) -> int:
        return self.foreign_words(line).bit_count()

    def foreign_words(self, line: Line) -> int:
        """The unexplained words that do not even occur in the intent's paraphrases."""
        unexplained = line.content & ~self.used & ~line.among("slip")
        judge, intent = resemblance(line.book.grammar), self.command.intent
        return sum(
            1 << at
            for at, forms in enumerate(line.trust)
            if unexplained >> at & 1 and not any(judge.knows(form, intent) for form in forms)
        )

    def has_own_clause(self, line: Line) -> bool:
        """Whether it is cued, and leaves nothing of the cue's clause unexplained."""
        solid = self.cued and self.core & line.content & ~line.guessed
        return bool(solid) and not line.clauses(self.core) & line.content & ~self.used

    def closes(self, line: Line) -> bool:
        """People give their reasons first and their order last."""
        return self.has_own_clause(line) and not line.content >> self.used.bit_length()

    def skips(self, line: Line) -> bool:
        """Whether an unexplained word stands in the middle of its cue."""
        core = self.core & line.content
        return bool(core and line.content & span(first(core), core.bit_length()) & ~self.used)

    def is_sure(self, line: Line) -> bool:
        """A cue stands amid any words. A hint, or a guessed word, needs the line to itself."""
        left, core = self.unexplained(line), line.content & self.core
        if not left:
            return True
        solid = (core & ~line.guessed).bit_count()
        if (self.acts and self.skips(line) and solid < 3) or (core and not solid):
            return False
        if self.cued or self.free:
            return self.cued
        explained = (line.content & self.used).bit_count()
        return left <= (explained // 2 if self.acts else explained)


def readings(line: Line, blocks: Iterable[Block] = ()) -> list[Reading]:
    """The best of each block, best first."""
    found = (_of_block(block, line) for block in blocks or line.book.grammar.blocks)
    return sorted(filter(None, found), key=lambda reading: -reading.score)


def by_resemblance(intent: str, line: Line) -> Reading | None:
    """The line read as this intent, though none of its cues is there."""
    blocks = [block for block in line.book.grammar.blocks if block.intent == intent]
    block = next((block for block in blocks if block.marks.fills), blocks[0])
    path = filled(block, line, Path())
    if line.content.bit_count() > 1:  # the second word of weight may be an unknown player's verb
        verb = line.content & (line.content - 1)
        named = with_stranger(block, line, path._replace(used=path.used | verb & -verb))
        path = named if named.slots != path.slots else path
    command = line.book.command(block, path, line)
    core = line.content or span(0, len(line.tokens))
    return Reading(block, command, path.score, core, path.used) if command else None


def filled(block: Block, line: Line, path: Path) -> Path:
    """With whatever further slots the rest of the line gives."""
    patterns = line.book.grammar.fills[block]
    fills = [fill for pattern in patterns for fill in line.anywhere(pattern) if fill.slots]
    fills = [fill for fill in fills if _stands(fill, block, line)]
    core = path.used

    def fitness(fill: Path) -> tuple[float, int]:
        return -round(fill.score, 1), abs(first(fill.used) - first(core))

    for fill in sorted(fills, key=fitness):
        taken = {name for name, _ in path.slots}
        if fill.used & path.used or any(name in taken for name, _ in fill.slots):
            continue
        stray = fill.used < core and fill.used & line.content & line.guessed  # "slide" is no slime
        if is_actor(line, fill.used, core) if fill.slots[0][0] == "player" else not stray:
            score = path.score + _FILL_SHARE * fill.score
            path = Path(score, path.used | fill.used, path.slots + fill.slots)
    return path


def _of_block(block: Block, line: Line) -> Reading | None:
    if block.answers == Awaited.DICE:
        return _dice(block, line)
    if not line.book.allows(block):
        return None
    cues = _spotted(block.cues, block, line)
    hints = _spotted(block.hints, block, line)
    last = sorted(cues[_TRIED:], key=lambda cue: -cue.used.bit_length())[:1]
    found = []
    for core in cues[:_TRIED] + last + hints[:_TRIED]:
        path = with_stranger(block, line, filled(block, line, core))
        if not _makes_sense(block, path, line):
            continue
        cued = any(not cue.used & ~path.used for cue in cues) or _is_last_word(core, block, line)
        support = next((cue for cue in cues if not cue.used & path.used), Path())
        awaited = block.answers == line.book.awaited not in (None, Awaited.MOVE)
        score = path.score + _CUE_BONUS * cued + _SUPPORT_SHARE * support.score
        score += _ANSWER_BONUS * awaited
        if command := line.book.command(block, path, line):
            free = any(isinstance(value, Free) for _, value in core.slots)
            used = path.used | (0 if support.slots else support.used)
            found.append(Reading(block, command, score, core.used, used, cued, free))
    return max(found, key=lambda each: each.score + CLOSING_BONUS * each.closes(line), default=None)


def _is_last_word(core: Path, block: Block, line: Line) -> bool:
    """Whether other talk ends in a clause that is one of the block's sentences, word for word."""
    words = line.clauses(core.used) & ~line.polite & ~line.among("fillers")
    last = line.content & ~words and not line.content >> core.used.bit_length()
    if not last or words & ~core.used or any(isinstance(v, Free) for _, v in core.slots):
        return False
    return any(path.used == core.used for each in block.sentences for path in line.exactly(each))


def _spotted(patterns: Iterable[Pattern], block: Block, line: Line) -> list[Path]:
    paths = [
        path for each in patterns for path in line.anywhere(each) if _stands(path, block, line)
    ]
    return sorted(paths, key=lambda path: (-path.score, -path.used.bit_count()))


def _stands(path: Path, block: Block, line: Line) -> bool:
    """Whether its words are neither struck out, nor the end of one of the block's exceptions."""
    if path.used & line.struck:
        return False
    if block.marks.brief and _swallows_an_aside(path, line):
        return False
    exceptions = (other.used for pattern in block.unless for other in line.exactly(pattern))
    return not any(path.used & used and not path.used & used & -used for used in exceptions)


def _swallows_an_aside(path: Path, line: Line) -> bool:
    texts = (value for _, value in path.slots if isinstance(value, Free))
    return any(span(text.start + 1, text.end) & line.spotted("aside") for text in texts)


def _makes_sense(block: Block, path: Path, line: Line) -> bool:
    if "die" in dict(path.slots):  # every number in the line will be read as a die
        return not line.content & ~path.used
    repeats = len(set(map(repr, path.slots))) < len(path.slots)
    return block.marks.secret or not repeats  # the table refuses a stack with a skill twice


def _dice(block: Block, line: Line) -> Reading | None:
    """Real dice are read by counting, not by cues."""
    book, awaited = line.book, line.book.awaited == Awaited.DICE
    doubted = range(len(line.tokens)) if line.heard and awaited else ()
    tokens = [
        _as_dice_word(line, at) if at in doubted or line.guessed >> at & 1 else token
        for at, token in enumerate(line.tokens)
    ]
    slots = read_faces(tokens, book.pool, book.grammar.word_classes)
    if not slots:
        return None
    line = line if tokens == line.tokens else line.part(tokens)
    numbers = sum(1 << at for at, token in enumerate(tokens) if token.key.isdecimal())
    talk = union(*map(line.among, ("light", "dark", "total", "dice_talk")))
    used = numbers | talk | line.among("slip") | line.among("every") | line.spotted("dice_tail")
    used |= line.among("disowning") | line.among("ditto")
    used |= line.among("initials") if "l" in line.present else 0
    score = (used & line.content | numbers).bit_count() + _ANSWER_BONUS * awaited
    reading = Reading(block, Command(block.intent, slots, line.text), score, used, used)
    left = reading.unexplained(line)
    plainly_dice = talk or numbers.bit_count() > 1 or "total" in slots
    if not awaited and not (numbers | talk & line.content) & ~line.among("pronouns"):
        return None  # "another one"
    if not left or (awaited and plainly_dice and left <= _CHAT_AROUND_DICE):
        return replace(reading, cued=True, score=score if awaited else score - _UNTIMELY)
    return replace(reading, score=score / 2) if awaited and used & line.content else None


def _as_dice_word(line: Line, at: int) -> Token:
    token, classes = line.tokens[at], line.book.grammar.word_classes
    if line.spotted("dice_tail") >> at & 1:
        return token
    for word in line.trust[at]:
        if word.isdecimal() or word in (*classes["light"], *classes["dark"], *classes["dice_talk"]):
            return token if word == token.key else token._replace(word=word, key=word)
    return token
