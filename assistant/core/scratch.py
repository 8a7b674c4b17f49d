"""Temporary folders that do not outlast a kill for good."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "eggkeeper-scratch-"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Each is locked while in use, so those beside it that are unlocked were left by the dead."""
    parent = parent or Path(tempfile.gettempdir())
    for other in parent.glob(f"{_PREFIX}*/"):
        with suppress(OSError), _held(other):  # else it is in use, or another user's
            pass
    with _held(parent / f"{_PREFIX}{secrets.token_hex(8)}") as folder:
        folder.mkdir(0o700)
        yield folder


@contextmanager
def _held(folder: Path) -> Iterator[Path]:
    """Raises `TimeoutError` if someone else holds it. On leaving, it is removed."""
    from filelock import FileLock  # slow to import

    path = folder.with_suffix(".lock")
    lock = FileLock(path, blocking=False, thread_local=False)
    lock.acquire()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            path.unlink()
