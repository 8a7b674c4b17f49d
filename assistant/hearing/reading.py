"""One path through the word graph, taken apart: the address word, a sentence, and other talk."""

import math
from dataclasses import dataclass

from assistant.hearing.graph import ADDRESS, ARTICLE, FILLER, TALK
from assistant.hearing.recognizer import Hypothesis, Span
from assistant.hearing.speller import MORE
from assistant.hearing.utterance import Utterance

BACKGROUND_DB = 10  # talk this much quieter than a sentence is someone else's

_ARTICLE_GAP = 0.12


@dataclass(frozen=True)
class Reading:
    score: float
    address: Span | None
    sentence: tuple[Span, ...]  # the words of the grammar, as far as they run unbroken
    talk_before: bool  # before the address word, or else before the sentence
    talk_after: bool
    start: float  # with the address word and fillers
    end: float
    gap: float = 0  # after the address word

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(span.label for span in self.sentence)


NOTHING = Reading(0, None, (), talk_before=False, talk_after=False, start=0, end=0)


def read(hypothesis: Hypothesis, utterance: Utterance) -> Reading:
    spans = _foreground(in_whole_words(hypothesis).spans, utterance)
    called = next((n for n in range(len(spans)) if _calls(spans, n)), None)
    while called is not None and [span.label for span in spans[called + 1 : called + 2]] == [
        ADDRESS
    ]:
        called += 1  # "Keeper? Keeper, undo."
    before, rest = ([], spans) if called is None else (spans[:called], spans[called + 1 :])
    rest = [span for span in rest if span.label != FILLER]
    if called is None:
        first = next((n for n, span in enumerate(rest) if not _is_talk(span)), len(rest))
        before, rest = rest[:first], rest[first:]
    length = next((n for n, span in enumerate(rest) if _is_talk(span)), len(rest))
    return Reading(
        hypothesis.score,
        None if called is None else spans[called],
        tuple(rest[:length]),
        talk_before=any(span.label not in (FILLER, ADDRESS) for span in before),
        talk_after=length < len(rest),
        start=spans[0].start if spans else 0,
        end=spans[-1].end if spans else 0,
        gap=_gap_after(spans, called),
    )


def _gap_after(spans: list[Span], n: int | None) -> float:
    return math.inf if n is None or n + 1 == len(spans) else spans[n + 1].start - spans[n].end


def _is_talk(span: Span) -> bool:
    return span.label in (TALK, ARTICLE, ADDRESS)


def _calls(spans: list[Span], n: int) -> bool:
    after_article = n and spans[n - 1].label == ARTICLE
    is_noun = after_article and spans[n].start - spans[n - 1].end < _ARTICLE_GAP
    return spans[n].label == ADDRESS and not is_noun


def in_whole_words(hypothesis: Hypothesis) -> Hypothesis:
    spans: list[Span] = []
    for piece in hypothesis.spans:
        if piece.label != MORE:
            spans.append(piece)
        elif spans:
            spans[-1] = spans[-1]._replace(end=piece.end)
    return hypothesis._replace(spans=tuple(spans))


def _foreground(spans: tuple[Span, ...], utterance: Utterance) -> list[Span]:
    def level(span: Span) -> float:
        return utterance.level(span.start, span.end)

    meant = [level(span) for span in spans if span.label not in (TALK, ARTICLE, FILLER)]
    least = max(meant, default=-120) - BACKGROUND_DB
    return [span for span in spans if span.label not in (TALK, ARTICLE) or level(span) > least]
