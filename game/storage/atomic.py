"""Writes that either happen whole or leave the old file alone."""

import errno
import json
import os
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tinydb.storages import Storage

Tables = dict[str, dict[str, Any]]


class Damaged(Exception):
    """A file that exists but is not what the game wrote."""


def write_atomically(path: Path, text: str) -> None:
    """Write a sibling file, sync it and rename it into place. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not (path.is_file() or path.is_dir()):
        path.write_text(text, "utf-8")  # a pipe or a device, which a rename would replace
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None


class AtomicStorage(Storage):
    """TinyDB's own storage overwrites in place, and reads an empty file as a new database."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Tables | None:
        try:
            tables = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return None
        except (ValueError, RecursionError):
            raise Damaged(f"{self.path} is empty or damaged.") from None
        if not _is_database(tables):
            raise Damaged(f"{self.path} is not a Five Count file.")
        return dict(tables)

    def write(self, data: Tables) -> None:
        write_atomically(self.path, json.dumps(data, ensure_ascii=False, indent=1) + "\n")


def _is_database(tables: object) -> bool:
    return isinstance(tables, dict) and all(
        isinstance(table, dict)
        and all(key.isdecimal() and isinstance(row, dict) for key, row in table.items())
        for table in tables.values()
    )


def set_aside(path: Path) -> Path:
    """Move a damaged file, untouched, to a name that nothing else will take."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def check_writable(path: Path) -> None:
    """Raise the `OSError` that a write would, without touching what is there."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "This is a folder, not a file", str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.is_file():
            tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
