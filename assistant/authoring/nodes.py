"""YAML as a tree of plain text with line numbers.

Nothing is retyped, so `no` and `007` stay as written, and no tag is ever acted on.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from assistant.core.wording import printable
from assistant.games.dragon.dungeon.mistake import Where

MAX_BYTES = 256 * 1024
MAX_DEPTH = 12
MAX_VALUES = 20_000  # with every alias written out
MAX_CHARACTERS = 2 * MAX_BYTES  # likewise

_TOO_DEEP = f"nested too deeply; the limit is {MAX_DEPTH} levels"
_QUOTE = 'put "quotes" round text that holds a colon or begins with a bracket or other sign'
_SLIPS = {  # hard to see, or brought along by copying and pasting
    rb"^ *\t": "indent with spaces, not tabs",
    rb"(^ *|:)\xc2\xa0": "there is a no-break space; type an ordinary space in its place",
    rb"^```": "remove the lines of ``` from round the file",
}


class Flaw(Exception):
    """A mistake on a known line."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True, slots=True)
class Node:
    line: int  # for a key's value, the line of the key
    value: str | list[Node] | dict[str, Node]
    values: int = 1
    characters: int = 0

    def line_of(self, where: Where) -> int:
        """The line of the value at `where`, or of as much of the way there as was written."""
        if where and isinstance(self.value, dict) and where[0] in self.value:
            return self.value[str(where[0])].line_of(where[1:])
        if where and isinstance(self.value, list) and where[0] in range(len(self.value)):
            return self.value[int(where[0])].line_of(where[1:])
        return self.line


def parse(data: bytes) -> Node:
    if len(data) > MAX_BYTES:
        raise Flaw(1, f"the file is too big; the limit is {MAX_BYTES // 1024} KB")
    try:
        return _document(yaml.parse(data, yaml.CBaseLoader))
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise Flaw(line, f"this is not plain text ({error.reason}); save it as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        raise _explained(error, data) from None


def _explained(error: yaml.MarkedYAMLError, data: bytes) -> Flaw:
    cause = " ".join(filter(None, (error.problem, error.context)))
    unclosed = any(kind in (error.context or "") for kind in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = min(mark.line + 1, len(data.splitlines())) if mark else 1
    if "nesting depth" in cause:  # libyaml looks ahead, and may meet its own limit first
        return Flaw(line, _TOO_DEEP)
    for pattern, advice in _SLIPS.items():
        if slip := re.search(pattern, data, re.M):
            return Flaw(data.count(b"\n", 0, slip.start()) + 1, advice)
    return Flaw(line, f"not valid YAML ({cause}); indent evenly, and {_QUOTE}")


def _document(events: Iterator[yaml.Event]) -> Node:
    documents = []
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            node = _node(next(events), events, {}, 1)
            documents += [node] if node.value else []
        if len(documents) > 1:
            raise Flaw(documents[1].line, 'a second document begins after "---"; keep one a file')
    if not documents:
        raise Flaw(1, "the file is empty")
    return documents[0]


def _node(
    event: yaml.Event, events: Iterator[yaml.Event], anchors: dict[str, Node], depth: int
) -> Node:
    assert isinstance(event, yaml.NodeEvent) and event.start_mark
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise Flaw(line, f"the alias *{event.anchor} stands for nothing above it; {_QUOTE}")
        return anchors[event.anchor]
    if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
        raise Flaw(line, f'tags, which begin with "!", are not allowed; {_QUOTE}')
    if depth > MAX_DEPTH:
        raise Flaw(line, _TOO_DEEP)
    if isinstance(event, yaml.ScalarEvent):
        text = printable(unicodedata.normalize("NFC", event.value))
        node = Node(line, text, 1, len(text))
    else:
        children, values, characters = [], 1, 0
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            children.append(child := _node(inner, events, anchors, depth + 1))
            values, characters = values + child.values, characters + child.characters
            if values > MAX_VALUES or characters > MAX_CHARACTERS:
                limits = f"{MAX_VALUES:,} values and {MAX_CHARACTERS:,} characters"
                raise Flaw(line, f"too much, with any aliases written out; the limit is {limits}")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node = Node(line, children if is_list else _paired(children), values, characters)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def _paired(children: list[Node]) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    for key, child in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Flaw(key.line, f"a key must be plain words; {_QUOTE}")
        if key.value in pairs:
            first = pairs[key.value].line
            raise Flaw(key.line, f'duplicate key "{key.value[:60]}", first given on line {first}')
        pairs[key.value] = Node(key.line, child.value, child.values, child.characters)
    return pairs
