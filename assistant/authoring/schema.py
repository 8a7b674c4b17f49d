"""JSON Schemas for editors, made from the types. `python -m assistant.authoring.schema docs`."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from assistant.authoring.reader import Content
from assistant.authoring.shapes import TRUTHS
from assistant.authoring.shelf import FOLDERS


def schema(kind: type[Content]) -> str:
    strict = msgspec.json.schema(kind)
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | _lenient(strict), indent=1) + "\n"


def file_name(kind: type[Content]) -> str:
    return f"{kind.__name__.lower()}.schema.json"


def _lenient(part: Any) -> Any:
    """Allows what the reader does: a lone value for a list, yes for true, and 7 as text."""
    if isinstance(part, list):
        return [_lenient(inner) for inner in part]
    if not isinstance(part, dict):
        return part
    part = {key: _lenient(inner) for key, inner in part.items()}
    notes = {key: part[key] for key in ("description", "default") if key in part}
    match part.get("type"):
        case "string":
            return part | {"type": ["string", "number", "boolean"]}
        case "boolean":
            return notes | {"enum": [True, False, *TRUTHS]}
        case "object" if part.get("required") == []:
            return part | {"type": ["object", "null"]}
        case "array":
            rest = {key: part[key] for key in part if key not in notes}
            return notes | {"anyOf": [rest, part["items"]]}
    return part


if __name__ == "__main__":
    for each in FOLDERS:
        Path(sys.argv[1], file_name(each)).write_text(schema(each), encoding="utf-8")
