"""A saved game's files: the save, its last good backup, the fight under way, and a lock."""

import os
from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, Self, TypeVar

from filelock import FileLock, Timeout

from game.storage.atomic import Damaged, drop_drafts, write_atomically
from game.storage.database import read_within_limit
from game.storage.locks import lock_file
from game.storage.save_file import DamagedSave, SlotError

S = TypeVar("S")


def backup_beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def fight_beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.fight")


def in_use(path: Path) -> bool:
    return os.path.lexists(path) or os.path.lexists(backup_beside(path))


class SavedGame(Generic[S]):
    """It stays locked against other copies of the game until it is closed.

    A subclass gives the format. `what` names the kind of game, for messages.
    """

    def __init__(self, path: Path, what: str) -> None:
        self.path, self.backup = path, backup_beside(path)
        self.fight = fight_beside(path)  # the transcript of a fight under way
        self.on_set_aside: Callable[[Path], None] = lambda kept: None  # for telling the player
        self._known_good = deque[bytes](maxlen=2)  # the last two saves need no second check
        # The operating system drops this lock with the process, so a kill leaves nothing stale.
        self._lock = FileLock(lock_file(path), timeout=0, thread_local=False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise SlotError(path, f"This {what} is open in another copy of the game.") from None
        except OSError as error:
            raise SlotError(path.parent, f"Cannot keep saves here: {error.strerror}.") from None
        for file in (self.path, self.backup, self.fight):
            drop_drafts(file)

    @abstractmethod
    def _read(self, path: Path) -> S:
        """Raises `SlotError`."""

    @abstractmethod
    def _write(self, path: Path, save: S, keep_old: bool) -> Path | None:
        """As `write_atomically`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._lock.release()

    @property
    def in_use(self) -> bool:
        """Whether a game is here, even a damaged one or only its backup."""
        return in_use(self.path)

    def load(self) -> S | None:
        """None if nothing has been saved. Raises `SlotError`, `DamagedSave` or `OSError`."""
        if not self.in_use:
            return None
        if not os.path.lexists(self.path):
            raise DamagedSave(self.path, "This save is missing.")
        return self._read(self.path)

    def save(self, save: S) -> None:
        """Raises `OSError`, and then the old save is still there."""
        old = self._good_bytes(self.path)
        if old:
            unreadable = not self._good_bytes(self.backup)
            self._tell(write_atomically(self.backup, old, keep_old=unreadable))
        self._tell(self._write(self.path, save, keep_old=not old))
        with suppress(OSError):
            self._known_good.append(self.path.read_bytes())

    def last_good(self) -> S | None:
        with suppress(SlotError):
            return self._read(self.backup)
        return None

    def restore(self) -> Path | None:
        """Put the backup in place of a damaged save, and return where the damaged one is kept."""
        return self._write(self.path, self._read(self.backup), keep_old=True)

    def _good_bytes(self, path: Path) -> bytes | None:
        """What the file holds, if that is a save that opens."""
        try:
            data = read_within_limit(path)
            if data not in self._known_good:
                self._read(path)
        except (OSError, Damaged, SlotError):
            return None
        return data

    def _tell(self, kept: Path | None) -> None:
        if kept:
            self.on_set_aside(kept)
