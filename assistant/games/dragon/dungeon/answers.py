"""Whether an answer is right. Its whole wording must be, so no near miss or list gets through."""

import re
from collections.abc import Iterable, Sequence

from assistant.core.english import opening_numbers
from assistant.games.dragon.dungeon.words import ARTICLES, NEGATIONS, words_of

_OPENING = re.compile(
    r"((um|uh|well|ok|okay|maybe|probably|definitely|obviously|surely|clearly|simply|just|that|"
    r"(i|we) (think|guess|believe|reckon|say)|its|thats|theyre|youre|(it|that) is|(they|you) are|"
    r"s?he( i)?s|"
    r"((it|that) )?(must|has to|would) be|(our|my|the) (final )?answer is|"
    r"the (word|letter|number)) )*"
)
_CLOSING = re.compile(
    r"( (please|of course|obviously|maybe|probably|keeper|final answer|years? old|"
    r"(i|we) (think|guess|believe|reckon)))*$"
)


def likeliest(said: str, also_heard: Iterable[str], answers: Sequence[str]) -> str:
    """Where the recogniser could barely choose, the right answer gets the benefit of the doubt."""
    rivals = () if is_hedged(said) else also_heard
    return next((words for words in (said, *rivals) if is_right(words, answers)), said)


def is_right(said: str, answers: Iterable[str]) -> bool:
    forms = {"".join(_figures(_words(said))), gist(said)}
    return any(
        form and (form == right or _plurals(form, right) or _plurals(right, form))
        for right in map(gist, answers)
        for form in forms
    )


def is_hedged(said: str) -> bool:
    """A list of guesses, or what the answer is not. Right or wrong plays no part in this."""
    words = words_of(said)
    return len(words) > 1 and not {"or", *NEGATIONS}.isdisjoint(words)


def gist(text: str) -> str:
    """Spaces go too, as "foot steps" and "footsteps" sound the same."""
    line = " ".join(_words(text))
    words = _CLOSING.sub("", _OPENING.sub("", line, count=1), count=1).split() or line.split()
    return "".join(_figures([word for word in words if word not in ARTICLES] or words[-1:]))


def _words(text: str) -> list[str]:
    signed = re.sub(r"(?<!\w)-(?=\d)", "minus ", text)
    return words_of(re.sub(r"(?<=\d)\.(?=\d)", " point ", signed))


def _plurals(one: str, many: str) -> bool:
    if len(one) < 3 or one.isdecimal():
        return False
    if one.endswith(("s", "x", "ch", "sh", "o")) and many == one + "es":
        return True
    return many == (one[:-1] + "ies" if re.search("[^aeiou]y$", one) else one + "s")


def _figures(words: list[str]) -> list[str]:
    """Numbers in digits: "forty two" is 42, and "oh oh seven" is 0, 0 and 7."""
    words = ["zero" if word == "oh" and len(words) > 1 else word for word in words]
    figures = []
    while words:
        *_, (figure, length) = (words[0], 1), *opening_numbers(words)
        figures.append(str(figure))
        words = words[length:]
    return figures
