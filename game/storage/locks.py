"""Keeps two copies of the game from writing one file at once."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WAIT = 2.0  # seconds; another copy holds a lock only while it writes


def lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """It may be nested. Raises `OSError` if another copy of the game does not let go."""
    from filelock import FileLock, Timeout  # slow to import, and most launches only read

    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(lock_file(path), timeout=WAIT, is_singleton=True):
            yield
    except Timeout:
        raise OSError(errno.EBUSY, "Another copy of the game is writing it", str(path)) from None
