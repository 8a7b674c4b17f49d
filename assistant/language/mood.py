"""Whether a command is meant as an order, or is denied, asked about, mused on or described."""

from assistant.language.grammar.matcher import span
from assistant.language.line import Line, first
from assistant.language.readings import Reading


def under_negation(line: Line, found: list[Reading]) -> int:
    """The words under a negation: to the end of its clause, or of the first thing it names."""
    breaks, links, objects = map(line.among, ("breaks", "links", "objects"))
    breaks &= ~(line.among("reporting") << 1)  # "I never said I was passing"
    idioms = [each.core for each in found if each.cued or not each.unexplained(line)]
    negated = 0
    for path in line.spots("negation"):
        if path.used & line.polite or any(
            core & path.used and core & ~path.used for core in idioms
        ):
            continue
        scope = 0
        for at in range(path.used.bit_length(), len(line.tokens)):
            ended = line.tokens[at].after_pause or (breaks >> at & 1 and scope & line.content)
            if ended or (scope and objects >> (at - 1) & 1 and not links >> at & 1):
                break
            scope |= 1 << at
        negated |= scope and scope | path.used
    return negated


def is_asked_about(reading: Reading, line: Line) -> bool:
    """A question about attacking is not an attack."""
    start = first(reading.core & line.content or reading.core)
    return any(
        path.used & ~reading.core & ~line.polite
        and first(path.used) <= start
        and not any(token.after_pause for token in line.tokens[path.used.bit_length() : start + 1])
        for path in line.spots("question")
    )


def is_hedged(reading: Reading, line: Line) -> bool:
    """A condition reaches over the whole line; other hedges, only back over it."""
    start = first(reading.core)
    clause = max((at for at in range(start + 1) if line.tokens[at].after_pause), default=0)
    hedges = line.spotted("hedge") & ~span(0, clause) | line.among("conditions")
    hedges |= line.spotted("postponement") & span(clause, start)
    wondering = line.text.rstrip().endswith("?") and not line.polite and not reading.free
    return wondering or bool(hedges & ~reading.used & ~line.polite)


def is_remark(reading: Reading, line: Line) -> bool:
    """Whether a word beside the cue makes a statement of it: "nice attack", "my sword is rusty"."""
    if reading.core & ~reading.used or reading.free or reading.answers(line):
        return False
    start, end = first(reading.core), reading.core.bit_length()
    while start and line.among("determiners") >> (start - 1) & 1 and not line.is_after_pause(start):
        start -= 1
    ongoing = line.tokens[first(reading.core)].key.endswith("ing")  # "Bram is attacking"
    before = start and not ongoing and not line.is_after_pause(start) and 1 << (start - 1)
    after = not line.is_after_pause(end) and 1 << end
    marks = line.among("remarks") & before | line.among("copulas") & (before | after)
    marks |= line.among("copulas") & (line.among("objects") & reading.core) << 1
    return bool(marks & ~reading.used & ~line.polite) or _is_told(reading, line)


def _is_told(reading: Reading, line: Line) -> bool:
    """A verb of the past, or of a foe: "we rested hours ago", "the troll hits hard"."""
    verbs = reading.core & line.content & ~line.among("objects")
    if not verbs or not reading.unexplained(line) or "player" not in reading.block.slot_names:
        return False
    at = first(verbs)
    word = line.tokens[at].key
    foes = line.among("objects") << 1 >> at & 1 and not line.is_after_pause(at)
    past = word.endswith("ed") and bool(line.lexicon.stems(word)) and line.content >> at + 1
    return bool(past or (foes and word.endswith("s") and "target" in reading.block.slot_names))
