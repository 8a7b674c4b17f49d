"""The sentences that count with no address word because Keeper has just asked for them."""

from collections.abc import Iterable

from assistant.language.grammar.automaton import ANY, Automaton
from assistant.language.words import spoken

OPENING_WORDS = 3  # "my skills are", "we try to": the rest of an example is the speaker's own


def opening_as(sentences: Automaton, prompted: Iterable[str]) -> Automaton:
    """Those of the sentences that open as a prompted one does."""
    arcs: list[dict[str, int]] = [{}]
    finals: set[int] = set()
    copies: dict[int, int] = {}

    def copied(state: int) -> int:
        if state not in copies:
            copies[state] = copy = len(arcs)
            arcs.append({})
            arcs[copy] = {word: copied(target) for word, target in sentences.arcs[state].items()}
            finals.update([copy] * (state in sentences.finals))
        return copies[state]

    openings = {_opening(sentences, spoken(words)) for words in prompted} - {()}
    for opening in sorted(openings):
        if any(opening[:length] in openings for length in range(len(opening))):
            continue
        state, own = sentences.start, 0
        for word in opening[:-1]:
            state = sentences.arcs[state][word]
            if word not in arcs[own]:
                arcs[own][word] = len(arcs)
                arcs.append({})
            own = arcs[own][word]
        arcs[own][opening[-1]] = copied(sentences.arcs[state][opening[-1]])
    return Automaton(0, arcs, finals)


def _opening(sentences: Automaton, words: tuple[str, ...]) -> tuple[str, ...]:
    """Of the longest sentence that the words begin with, or of one that they leave unfinished."""
    state, length = sentences.start, 0
    for count, word in enumerate(words, 1):
        if word not in sentences.arcs[state]:
            break
        state = sentences.arcs[state][word]
        if state in sentences.finals or ANY in sentences.arcs[state] or count == len(words):
            length = count
    return words[: min(length, OPENING_WORDS)]
