"""TinyDB files that are replaced whole, read within limits, and never written past those limits."""

import errno
import json
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Table

from game.content.reading.text import LARGEST_FILE, read_start
from game.storage.atomic import Damaged, write_atomically

Tables = dict[str, dict[str, Any]]

DEEPEST = 30
LARGEST_NUMBER = 10**30  # far past any product of two of a pack's figures

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_ROW_ID = re.compile("[0-9]{1,18}")


class WouldNotOpen(OSError):
    """A write that was refused because the game could not have read it back."""

    def __init__(self, path: Path, cause: object) -> None:
        reason = f"It would not open again ({str(cause).rstrip('.')})"
        super().__init__(errno.EINVAL, reason, str(path))


class AtomicStorage(Storage):
    """TinyDB's own storage overwrites in place, and reads an empty file as a new database."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Tables | None:
        """Raises `OSError` or `Damaged`."""
        try:
            return _parsed(read_within_limit(self.path))
        except FileNotFoundError:
            return None

    def write(self, data: Tables) -> None:
        write_tables(self.path, data)


def table(path: Path, name: str) -> Table:
    return TinyDB(path, storage=AtomicStorage).table(name, cache_size=0)


def read_within_limit(path: Path) -> bytes:
    """Raises `OSError` or `Damaged`. A pipe or a device might never end, so it is not opened."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
        raise OSError(errno.EINVAL, f"This is {kind}, not a file", str(path))
    return _within_limit(read_start(path))


def write_tables(path: Path, tables: Tables, keep_old: bool = False) -> Path | None:
    """As `write_atomically`."""
    try:
        _check_values(tables)
        text = json.dumps(tables, ensure_ascii=False, indent=1) + "\n"
        _within_limit(text.encode())
    except Damaged as error:
        raise WouldNotOpen(path, error) from None
    return write_atomically(path, text, keep_old)


def values_in(value: Any, field: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Every key and plain value in some JSON, each with the name of the field that holds it."""
    if depth > DEEPEST:
        raise Damaged("This is nested too deeply.")
    if isinstance(value, dict):
        for key, each in value.items():
            yield field, key
            yield from values_in(each, key, depth + 1)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from values_in(each, field, depth + 1)
    else:
        yield field, value


def _within_limit(data: bytes) -> bytes:
    if len(data) > LARGEST_FILE:
        raise Damaged(f"The file is over the limit of {LARGEST_FILE:,} bytes.")
    return data


def _parsed(data: bytes) -> Tables:
    try:
        tables = json.loads(data)
    except (ValueError, RecursionError):
        raise Damaged("This is empty, damaged, or not a Five Count file.") from None
    if not _is_database(tables):
        raise Damaged("This is not a Five Count file.")
    _check_values(tables)
    return dict(tables)


def _is_database(tables: object) -> bool:
    return isinstance(tables, dict) and all(
        isinstance(rows, dict)
        and all(_ROW_ID.fullmatch(id) and isinstance(row, dict) for id, row in rows.items())
        for rows in tables.values()
    )


def _check_values(tables: Tables) -> None:
    for field, value in values_in(tables):
        if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
            raise Damaged(f"{field[:40]!r} has a broken character.")
        if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
            raise Damaged(f"{field[:40]!r} is not a number that the game can use.")
