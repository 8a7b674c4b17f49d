"""A table's save: one SQLite file, and one transaction for each exchange."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from assistant.core.errors import UserError
from assistant.core.game import Games
from assistant.core.home import home
from assistant.core.reply import Reply
from assistant.table.migrations import DeskOne
from assistant.table.records import Desk, Place, Step

FORMAT = 2
MAX_NAME = 60
_NOT_A_FILE = re.compile(
    r'[/\\:*?"<>|]|^ *(\.|(con|prn|aux|nul|com\d|lpt\d) *($|\.))', re.IGNORECASE
)
_SCHEMA = f"""
BEGIN;
CREATE TABLE desk (only INTEGER PRIMARY KEY, desk BLOB NOT NULL);
CREATE TABLE games (number INTEGER PRIMARY KEY, place BLOB NOT NULL);
CREATE TABLE steps (game INTEGER, depth INTEGER, step BLOB NOT NULL, PRIMARY KEY (game, depth));
CREATE TABLE exchanges (id INTEGER PRIMARY KEY, heard TEXT, said TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class JournalError(UserError):
    """The save cannot be read or written."""


@dataclass(frozen=True)
class _Told:
    """A step without its state, which is most of it."""

    reply: Reply
    aside: bool = False


def folder() -> Path:
    return home() / "tables"


def path_of(table: str) -> Path:
    """A table's name is its file's name, so it may not lead anywhere else."""
    if (
        _NOT_A_FILE.search(table)
        or not table.isprintable()
        or not 0 < len(table.strip()) <= MAX_NAME
    ):
        raise UserError(
            f"{table[:MAX_NAME]!r} cannot name a table: use up to {MAX_NAME} letters, digits, "
            "spaces and dashes, not a path"
        )
    return folder() / f"{table.strip()}.sqlite"


class Journal:
    """With no path, a throwaway table. Only a journal opened `to_play` may record."""

    def __init__(self, path: Path | None = None, *, to_play: bool = True) -> None:
        self.name = path.stem if path else ""
        self._path = path
        self._has_recorded = self._is_new = False
        self._lock: sqlite3.Connection | None = None
        with self._plainly():
            if path and to_play:
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                self._claim(path.with_suffix(".lock"))
                self._is_new = not path.exists()
            self._db = sqlite3.connect(path or ":memory:", check_same_thread=False)
            self._check_or_create()

    def close(self) -> None:
        if self._has_recorded:
            self._set_mode("DELETE")
        self._db.close()
        if self._path and self._is_new and not self._has_recorded:
            self._path.unlink(missing_ok=True)  # the launch was refused
        if self._lock:
            self._lock.close()

    def desk(self) -> Desk:
        query = "SELECT desk FROM desk"
        if self._format() == 1:
            return next((old.upgraded() for old in self._read(DeskOne, query)), Desk())
        return next(iter(self._read(Desk, query)), Desk())

    def places(self) -> list[Place]:
        return self._read(Place, "SELECT place FROM games ORDER BY number")

    def step(self, place: Place, games: Games) -> Step[Any]:
        if place.game not in games:
            raise JournalError(
                f"table {self.name} holds the game {place.game}, which is not installed; "
                "install it, upgrade Eggkeeper, or choose another table with --table"
            )
        state_type = games[place.game]().state_type
        query = "SELECT step FROM steps WHERE game = ? AND depth = ?"
        steps = self._read(Step[state_type], query, place.number, place.depth)  # type: ignore[valid-type]
        if not steps:
            raise self._damaged(f"step {place.depth} is missing")
        return steps[0]

    def replies(self, place: Place) -> list[Reply]:
        """What was told of a game, less what has been undone."""
        query = "SELECT step FROM steps WHERE game = ? AND depth <= ? ORDER BY depth"
        steps = self._read(_Told, query, place.number, place.depth)
        return [step.reply for step in steps if not step.aside]

    def record(self, desk: Desk, step: Step[Any] | None, heard: str | None, said: str) -> None:
        """Save all of an exchange or none of it. A `step` is the one at the desk's place."""
        if not self._has_recorded:
            self._set_mode("WAL")
            self._has_recorded = True
        with self._plainly(), self._db as db:
            db.execute("REPLACE INTO desk VALUES (1, ?)", (_packed(desk),))
            if self._format() != FORMAT:  # only the desk differs
                db.execute(f"PRAGMA user_version = {FORMAT}")
            db.execute("INSERT INTO exchanges (heard, said) VALUES (?, ?)", (heard, said))
            if (place := desk.place) and step:
                db.execute("REPLACE INTO games VALUES (?, ?)", (place.number, _packed(place)))
                row = (place.number, place.depth, _packed(step))
                db.execute("REPLACE INTO steps VALUES (?, ?, ?)", row)

    def _set_mode(self, mode: str) -> None:
        """In play, a write-ahead log costs one disk sync for each exchange instead of four.

        At rest the save is a plain file, which can be copied or read from a read-only disk.
        Either mode is safe, so a switch that fails is no fault.
        """
        with suppress(sqlite3.DatabaseError):
            self._db.executescript(f"PRAGMA synchronous = FULL; PRAGMA journal_mode = {mode}")

    def _claim(self, lock: Path) -> None:
        """SQLite's own lock works everywhere, and a kill releases it."""
        self._lock = sqlite3.connect(lock, timeout=0, check_same_thread=False)
        self._lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")

    def _format(self) -> int:
        [(version,)] = self._db.execute("PRAGMA user_version")
        return int(version)

    def _check_or_create(self) -> None:
        version = self._format()
        if version > FORMAT:
            raise self._too_new()
        if not self._db.execute("SELECT 1 FROM sqlite_master").fetchall():
            self._db.executescript(_SCHEMA)
        elif version < 1:
            raise self._damaged("not an Eggkeeper save")
        elif self._db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise self._damaged("it fails SQLite's check")

    def _read[T](self, kind: type[T], query: str, *values: int) -> list[T]:
        with self._plainly():
            rows = self._db.execute(query, values).fetchall()
            return [msgspec.json.decode(zlib.decompress(blob), type=kind) for (blob,) in rows]

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except (
            sqlite3.DatabaseError,
            msgspec.DecodeError,
            zlib.error,
            UnicodeError,
            OSError,
        ) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise JournalError(
                    f"table {self.name} is open in another Eggkeeper; "
                    "quit that one, or choose another with --table"
                ) from error
            if isinstance(error, OSError) or code in _DISK_FAULTS:
                raise JournalError(f"cannot save table {self.name}: {error}") from error
            raise self._damaged(str(error)) from error

    def _too_new(self) -> JournalError:
        return JournalError(f"table {self.name} was saved by a newer Eggkeeper; upgrade to open it")

    def _damaged(self, cause: str) -> JournalError:
        return JournalError(
            f"the save of table {self.name} is damaged ({cause}); it is kept untouched at "
            f"{self._path}. Choose another table with --table"
        )


def _packed(record: object) -> bytes:
    """Compressed JSON. zlib's checksum also catches damage that SQLite's own check cannot."""
    return zlib.compress(msgspec.json.encode(record))


_DISK_FAULTS = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
}
