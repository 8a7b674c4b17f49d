"""Settings on disk, shared by every table."""

from dataclasses import asdict, replace
from pathlib import Path

import msgspec

from assistant.core.errors import UserError
from assistant.core.home import home
from assistant.core.settings import Settings


def load_settings() -> Settings:
    try:
        return msgspec.json.decode(_path().read_text("utf-8-sig"), type=Settings)
    except FileNotFoundError:
        return Settings()
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(f"{_path()}: {error}; mend it or delete it") from error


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
