"""Settings on disk, shared by every table."""

from contextlib import suppress
from dataclasses import asdict, fields, replace
from pathlib import Path

import msgspec

from assistant.core.errors import UserError
from assistant.core.home import home
from assistant.core.settings import Settings


def load_settings() -> Settings:
    try:
        saved = msgspec.json.decode(_text(), type=dict[str, object])
        for name in saved:
            _check_name(name)
        return msgspec.convert(saved, Settings)
    except FileNotFoundError:
        return Settings()
    except (ValueError, RecursionError) as error:
        raise UserError(f"{_path()}: {error}; mend it or delete it") from error


def _text() -> str:
    with suppress(UnicodeError):
        if "\0" not in (text := _path().read_text("utf-8-sig")):
            return text
    raise UserError(f"{_path()} is not UTF-8; open it in an editor and save it again as UTF-8")


def _check_name(name: str) -> None:
    names = [field.name for field in fields(Settings)]
    if name not in names:
        from difflib import get_close_matches

        meant = get_close_matches(name.lower(), names, 1)
        hint = f'did you mean "{meant[0]}"?' if meant else f"there are {', '.join(names)}"
        raise ValueError(f'"{name[:60]}" is not a setting ({hint})')


def save_settings(settings: Settings) -> None:
    """Written beside the old file and then swapped in, so that a kill leaves one or the other."""
    draft = _path().with_suffix(".new")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
    draft.replace(_path())


def remember(before: Settings, after: Settings) -> None:
    """Save only what changed, so that a flag given for one evening is not kept."""
    changed = {name: new for name, new in asdict(after).items() if new != getattr(before, name)}
    save_settings(replace(load_settings(), **changed))


def _path() -> Path:
    return home() / "settings.json"
