"""Fits a tree of text to a content type, which alone decides what is a number or a yes."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect

from assistant.authoring.nodes import Flaw, Node
from assistant.games.dragon.dungeon.mistake import unknown

TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_SPELLINGS = {"license": "licence"}
_SHORT = 80  # text with no higher limit than this is a name or a phrase, not prose

_described: Callable[[type], inspect.Type] = cache(inspect.type_info)


def fitted[T](node: Node, kind: type[T]) -> T:
    value: T = _fit(node, _described(kind), "the file")
    return value


def _fit(node: Node, shape: inspect.Type, label: str) -> Any:
    match _chosen(node, shape), node.value:
        case inspect.StructType() as struct, dict(pairs):
            return _struct(node, struct, pairs, label)
        case inspect.DictType() as table, dict(pairs):
            _count(node, table, len(pairs), label, "entries")
            keys = [_fit(Node(n.line, key), table.key_type, "name") for key, n in pairs.items()]
            for index, (key, child) in enumerate(zip(keys, pairs.values(), strict=True)):
                if key in keys[:index]:
                    raise Flaw(child.line, f'duplicate key "{key}"')
            values = [_fit(n, table.value_type, f'"{key}"') for key, n in pairs.items()]
            return dict(zip(keys, values, strict=True))
        case inspect.DictType(), list(items) if _may_be_listed(shape):
            return _fit(Node(node.line, _bare_keys(items, label)), shape, label)
        case inspect.VarTupleType() as row, _:
            items = node.value if isinstance(node.value, list) else [_alone(node, row, label)]
            _count(node, row, len(items), label, "entries")
            return tuple(_fit(item, row.item_type, f"an entry of {label}") for item in items)
        case inspect.StructType() as struct, "":
            return _struct(node, struct, {}, label)
        case inspect.StructType() | inspect.DictType(), _:
            raise Flaw(node.line, f'{label} should be "key: value" lines')
        case _, list():
            raise Flaw(node.line, f"{label} should be one value, not a list")
        case plain, str(text):
            return _scalar(node, plain, text, label)
    raise Flaw(node.line, f'{label} should be text; put "quotes" round it if it has a colon or {{')


def _may_be_listed(shape: inspect.Type) -> bool:
    """Whether its names alone will do."""
    return "array" in (getattr(shape, "extra_json_schema", None) or {}).get("type", ())


def _bare_keys(items: list[Node], label: str) -> dict[str, Node]:
    if odd := next((item for item in items if not isinstance(item.value, str)), None):
        raise Flaw(odd.line, f'{label} should be "key: value" lines, or a list of plain names')
    return {str(item.value): Node(item.line, "") for item in items}


def _chosen(node: Node, shape: inspect.Type) -> inspect.Type:
    """Of a short form and a long one, the one that was written."""
    if isinstance(shape, inspect.Metadata):
        return _chosen(node, shape.type)
    if not isinstance(shape, inspect.UnionType):
        return shape
    forms = [_chosen(node, form) for form in shape.types if not isinstance(form, inspect.NoneType)]
    keyed = isinstance(node.value, dict)
    alike = (f for f in forms if isinstance(f, inspect.StructType | inspect.DictType) == keyed)
    return next(alike, forms[0])


def _struct(node: Node, struct: inspect.StructType, pairs: dict[str, Node], label: str) -> Any:
    fields = {field.encode_name: field for field in struct.fields}
    given, seen = {}, set()
    for written, child in pairs.items():
        key = _SPELLINGS.get(written.casefold(), written.casefold())
        if key not in fields:
            comma = " (inside { }, text with a comma needs quotes)" * (child.value == "")
            raise Flaw(child.line, f"{unknown((), 'key', written, fields)}{comma}")
        if key in seen:
            raise Flaw(child.line, f'duplicate key "{written}"')
        seen.add(key)
        if child.value != "":
            given[fields[key].name] = _fit(child, fields[key].type, f'"{key}"')
        elif fields[key].required:
            raise Flaw(child.line, f'"{key}" is empty')
    for key, field in fields.items():
        if field.required and field.name not in given:
            raise Flaw(node.line, f'{label} is missing "{key}"')
    try:
        return struct.cls(**given)
    except ValueError as error:
        raise Flaw(node.line, str(error)) from None


def _alone(node: Node, row: inspect.VarTupleType, label: str) -> Node:
    """A lone value stands for a list of one, unless it looks like a list without its brackets."""
    longest = getattr(_chosen(node, row.item_type), "max_length", None)
    if isinstance(node.value, str) and "," in node.value and longest and longest <= _SHORT:
        raise Flaw(node.line, f"{label} is a list; write it as [{node.value[:_SHORT]}]")
    return node


def _scalar(node: Node, shape: inspect.Type, text: str, label: str) -> str | int | bool:
    match shape:
        case inspect.BoolType():
            if text.casefold() not in TRUTHS:
                raise Flaw(node.line, f'{label} should be yes or no, not "{text[:_SHORT]}"')
            return TRUTHS[text.casefold()]
        case inspect.IntType(ge=int(least), le=int(most)):
            if (
                not re.fullmatch(r"[-+]?[0-9]{1,9}(\.0+)?", text)
                or not least <= float(text) <= most
            ):
                wanted = f"a whole number from {least} to {most}"
                raise Flaw(node.line, f'{label} should be {wanted}, not "{text[:_SHORT]}"')
            return int(float(text))
        case inspect.LiteralType(values=choices):
            if text.casefold() not in choices:
                raise Flaw(node.line, str(unknown((), "choice", text, list(map(str, choices)))))
            return text.casefold()
    assert isinstance(shape, inspect.StrType), shape
    _count(node, shape, len(text), label, "characters")
    return text


def _count(
    node: Node,
    shape: inspect.StrType | inspect.DictType | inspect.VarTupleType,
    count: int,
    label: str,
    unit: str,
) -> None:
    if shape.min_length and count < shape.min_length:
        raise Flaw(node.line, f"{label} is empty")
    if shape.max_length is not None and count > shape.max_length:
        raise Flaw(node.line, f"{label} has {count} {unit}; the limit is {shape.max_length}")
