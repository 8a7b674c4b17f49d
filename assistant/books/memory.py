"""Notes and clues: written, read, and found by what they are about."""

import re
from dataclasses import replace
from functools import lru_cache

from assistant.books.state import Books, read_out, written
from assistant.core.command import Command
from assistant.core.english import folded, root
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import counted, number, printable, stopped, upper_first

MAX_NOTES = 5000
_MOST_READ, _MOST_RECALLED = 10, 5
_ALIKE = 80
_SMALL_WORDS = frozenset(
    "a an the of in on at to for and or our my his her their its that this those these s".split()  # noqa: SIM905
)


def dictated(command: Command, host: Host, question: str) -> str:
    text = printable(str(command.slots.get("text") or host.dictate("text", question)))
    if not text.strip(" ."):
        raise Refusal("There were no words in that, so I wrote nothing.")
    return text


def add_entry(books: Books, command: Command, host: Host) -> Turn[Books]:
    book, entries = _opened(books, command)
    if len(entries) >= MAX_NOTES:
        raise Refusal(f"That list is full, at {MAX_NOTES} entries. Remove one first.")
    text = dictated(command, host, f"What is the {book[:-1]}?")
    news = _entry(book, len(entries) + 1, text)
    books = _rewritten(books, book, (*entries, text)).chronicling(stopped(upper_first(text)))
    if command.slots.get("ruling"):
        return written(books, news, "I will remember it, but it is for you to apply.")
    return written(books, news)


def read_entries(books: Books, command: Command, host: Host) -> Turn[Books]:
    (book, entries), index = _opened(books, command), command.slots.get("index")
    numbers = range(1, len(entries) + 1) if index is None else [_checked(book, entries, index)]
    lines = [_entry(book, n, entries[n - 1]) for n in numbers[-_MOST_READ:]]
    if len(numbers) > _MOST_READ:
        lines.append(f'For earlier ones, say "read {book[:-1]} one", or ask what we know about it.')
    return read_out(books, *lines or [f"There are no {book} yet."])


def remove_entry(books: Books, command: Command, host: Host) -> Turn[Books]:
    book, entries = _opened(books, command)
    index = _checked(book, entries, command.slots.get("index", len(entries)))
    gone = entries[index - 1]
    chronicle = tuple(news for news in books.chronicle if news != stopped(upper_first(gone)))
    books = _rewritten(books, book, entries[: index - 1] + entries[index:])
    return written(replace(books, chronicle=chronicle), f"Struck out. {_entry(book, index, gone)}")


def about(books: Books, topic: str) -> list[str]:
    """The latest of the entries that have the most of the topic's words."""
    shelves = {"clues": books.clues, "notes": books.notes}
    entries = [(book, n, text) for book in shelves for n, text in enumerate(shelves[book], 1)]
    written_words = frozenset[str]().union(*(_roots(text) for _, _, text in entries))
    wanted = {
        word if word in written_words else _nearest(word, written_words) for word in _roots(topic)
    }
    scores = [len(wanted & _roots(text)) for _, _, text in entries]
    best = max(scores, default=0)
    found = [entry for entry, score in zip(entries, scores, strict=True) if score == best > 0]
    lines = [_entry(*entry) for entry in found[-_MOST_RECALLED:]]
    earlier = len(found) - len(lines)
    return lines + [f"And {number(earlier)} earlier. Ask with more words."] * bool(earlier)


@lru_cache(maxsize=4 * MAX_NOTES)
def _roots(text: str) -> frozenset[str]:
    return frozenset(map(root, set(re.findall(r"\w+", folded(text))) - _SMALL_WORDS))


def _nearest(word: str, words: frozenset[str]) -> str:
    """A name is seldom heard, or typed, the same way twice."""
    from rapidfuzz import fuzz, process  # slow to import

    found = process.extractOne(word, sorted(words), scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return found[0] if found and word.isalpha() and len(word) > 4 else word


def _opened(books: Books, command: Command) -> tuple[str, tuple[str, ...]]:
    clues = command.slots.get("book") == "clues"
    return ("clues", books.clues) if clues else ("notes", books.notes)


def _rewritten(books: Books, book: str, entries: tuple[str, ...]) -> Books:
    return replace(books, clues=entries) if book == "clues" else replace(books, notes=entries)


def _checked(book: str, entries: tuple[str, ...], index: int) -> int:
    if not 1 <= index <= len(entries):
        raise Refusal(f"You have {counted(len(entries), book[:-1])}.")
    return index


def _entry(book: str, index: int, text: str) -> str:
    return stopped(f"{upper_first(book[:-1])} {number(index)}: {text}")
