"""The one way to replace a file: the new one is whole on disk before the old one is touched."""

import errno
import os
import re
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)


class Damaged(Exception):
    """A file that exists but is not what the game wrote. The message is the cause."""


def write_atomically(path: Path, text: str | bytes, keep_old: bool = False) -> Path | None:
    """Write a draft beside the file, sync it, and rename it into place.

    With `keep_old`, what was there is set aside, and its new path is returned.
    Raises `OSError`, and then nothing has been lost.
    """
    try:
        data = text.encode() if isinstance(text, str) else text
        path.parent.mkdir(parents=True, exist_ok=True)
        if keep_old:
            return _replace(path, data, keep_old=os.path.lexists(path))
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a rename would replace a pipe or a device; a folder refuses
            return None
        return _replace(Path(os.path.realpath(path)), data, keep_old=False)
    except UnicodeEncodeError:
        raise OSError(errno.EILSEQ, "The text has a broken character", str(path)) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes, keep_old: bool) -> Path | None:
    # Two copies of the game may write one file at once, so each has a draft of its own.
    draft, kept = path.with_name(f".{path.name}.{os.getpid()}.tmp"), None
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old:
            kept = set_aside(path)
        else:
            with suppress(OSError):  # a new file, or a disk without permissions
                shutil.copymode(path, draft)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        if kept:
            kept.rename(path)
        raise
    _sync_folder(path.parent)
    return kept


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Where that cannot be done, the rename still stands."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unused_name(path: Path, label: str) -> Path:
    """`NAME.LABEL-1`, or the next number that is free."""
    names = (path.with_name(f"{path.name}.{label}-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def set_aside(path: Path) -> Path:
    """Move an unreadable file, untouched, to a name that nothing else will take."""
    kept = path.rename(unused_name(path, "damaged"))
    _sync_folder(path.parent)
    return kept


def drop_drafts(path: Path) -> None:
    """Remove what killed writes to this file left behind. The caller holds its lock."""
    ours = re.compile(rf"\.{re.escape(path.name)}\.\d+\.tmp")
    with suppress(OSError):
        for draft in path.parent.iterdir():
            if ours.fullmatch(draft.name):
                draft.unlink()


def is_windows_device(name: str) -> bool:
    """Such a name is avoided everywhere, since saves and packs move between machines."""
    return bool(_WINDOWS_DEVICES.fullmatch(name))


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
