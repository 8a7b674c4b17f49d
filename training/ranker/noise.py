"""What fingers and recognisers do to a line."""

import re
from random import Random

from training.ranker.lines import Lines

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_WORD = re.compile(r"(?<![{\w'])[A-Za-z']+(?![\w=])")


class Noise:
    def __init__(self, lines: Lines, random: Random) -> None:
        self._lines, self._random = lines, random
        rows = (row.split() for row in lines.lists["MISHEARD"])
        self._misheard = {word: others for word, *others in rows}

    def __call__(self, text: str) -> str:
        random, chance = self._random, self._random.random
        if chance() < 0.22:
            text = f"{self._lines.pick('OPENING', random)}{random.choice(('', ','))} {text}"
        if chance() < 0.1:
            text = f"{text.rstrip('.!?')} {self._lines.pick('CLOSING', random)}"
        if chance() < 0.5:
            text = re.sub(r"[,.?]+(?= |$)", "", text)
        if (luck := chance()) < 0.12:
            return _WORD.sub(lambda word: self._mistyped(word[0]), text)
        return _WORD.sub(lambda word: self._heard(word[0]), text) if luck < 0.3 else text

    def _mistyped(self, word: str) -> str:
        random = self._random
        if len(word) < 3 or random.random() > 0.2:
            return word
        at = random.randrange(1, len(word) - 1)
        row = next((row for row in _KEYS if word[at] in row), "e")
        near = row[(row.find(word[at]) + random.choice((-1, 1))) % len(row)]
        middle = random.choice((word[at + 1] + word[at], word[at + 1], near + word[at + 1]))
        return word[:at] + middle + word[at + 2 :]

    def _heard(self, word: str) -> str:
        random = self._random
        if word in self._misheard and random.random() < 0.35:
            return random.choice(self._misheard[word])
        return word
