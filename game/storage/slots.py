"""Saved campaigns: a TinyDB file for each slot, with a lock and the last good backup beside it."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from tinydb import TinyDB
from tinydb.table import Document

from game.content.problems import BadFile, Place, Problem, quoted, suggestion
from game.storage.atomic import AtomicStorage, Damaged, set_aside, write_atomically

VERSION = 1

# MIGRATIONS[n] turns a version n document into version n + 1.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class SlotError(BadFile):
    """A slot that cannot be used: badly named, open elsewhere, missing, or from a newer game."""

    def __init__(self, where: Path | str, cause: str) -> None:
        super().__init__(Problem(Place(str(where)), cause))


class DamagedSave(SlotError):
    pass


@dataclass(frozen=True)
class Save:
    """`name`, `day` and `pl` are for lists of slots. `campaign` is the campaign's own JSON."""

    name: str
    day: int
    pl: int
    played: float  # seconds since the epoch
    campaign: dict[str, Any]


def _table(path: Path) -> Any:
    return TinyDB(path, storage=AtomicStorage).table("save", cache_size=0)


def read_save(path: Path) -> Save:
    """Raises `SlotError`."""
    try:
        path.stat()
        (row,) = _table(path).all()
        if row["version"] > VERSION:
            raise SlotError(path, "This save is from a newer Five Count. Update the game.")
        for version in range(row["version"], VERSION):
            row = MIGRATIONS[version](row)
        save = Save(row["name"], row["day"], row["pl"], float(row["played"]), row["campaign"])
    except OSError as error:
        raise SlotError(path, f"{error.strerror}.") from None
    except (Damaged, KeyError, TypeError, ValueError):
        raise DamagedSave(path, "This is empty, damaged, or not a Five Count save.") from None
    kinds = [type(each) for each in (save.name, save.day, save.pl, save.campaign)]
    if kinds != [str, int, int, dict] or not 0 <= save.played < 2**35:
        raise DamagedSave(path, "This save is damaged.")
    return save


def _document(save: Save) -> dict[str, Any]:
    return {"version": VERSION, **vars(save)}


def write_save(path: Path, save: Save, **extras: str) -> None:
    """Write a whole save file, whatever was there before. Only an export has `extras`."""
    AtomicStorage(path).write({"save": {"1": _document(save) | extras}})


def _fight_beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.fight")


class Slot:
    """An open slot. It stays locked against other copies of the game until it is closed."""

    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self.backup = path.with_name(f"{path.name}.bak")
        self.fight = _fight_beside(path)  # the transcript of a fight under way
        self._last: Save | None = None
        # The operating system drops this lock with the process, so a kill leaves nothing stale.
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0, thread_local=False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise SlotError(path, "This campaign is open in another copy of the game.") from None
        except OSError as error:
            raise SlotError(path.parent, f"Cannot keep saves here: {error.strerror}.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._lock.release()

    def load(self) -> Save | None:
        """None for a new slot. Raises `SlotError`, or `DamagedSave`."""
        self._last = read_save(self.path) if self.path.exists() else None
        return self._last

    def save(self, save: Save) -> None:
        """Raises `OSError`, and then the old save is still there."""
        if self._last:
            write_save(self.backup, self._last)
        try:
            _table(self.path).upsert(Document(_document(save), doc_id=1))
        except Damaged:
            set_aside(self.path)
            write_save(self.path, save)
        self._last = save

    def last_good(self) -> Save | None:
        with suppress(SlotError):
            return read_save(self.backup)
        return None

    def restore(self) -> Path:
        """Put the backup in place of a damaged save, and return where the damaged one is kept."""
        save, kept = read_save(self.backup), set_aside(self.path)
        write_save(self.path, save)
        return kept

    def delete(self) -> None:
        for path in (self.path, self.backup, self.fight):
            path.unlink(missing_ok=True)


class Slots:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, slot: str) -> Path:
        """Raises `SlotError` for a name that could reach outside the folder."""
        if not re.fullmatch(r"\w([\w .-]{0,48}\w)?", slot) or _WINDOWS_DEVICES.fullmatch(slot):
            cause = "A slot's name is up to 50 letters, digits, spaces, dots and hyphens."
            raise SlotError(f"slot {quoted(slot)}", cause)
        return self.folder / f"{slot}.json"

    def open(self, slot: str) -> Slot:
        return Slot(slot, self.path(slot))

    def all(self) -> dict[str, Save | SlotError]:
        """Each slot's save or what is wrong with it, the last played first."""
        found: dict[str, Save | SlotError] = {}
        for path in sorted(self.folder.glob("[!.]*.json")):
            try:
                found[path.stem] = read_save(self.path(path.stem))
            except SlotError as error:
                found[path.stem] = error
        return dict(sorted(found.items(), key=lambda slot: -getattr(slot[1], "played", 0)))

    def free_name(self, hero: str) -> str:
        """A slot name that nothing has, made from a fighter's name."""
        letters = unicodedata.normalize("NFKD", hero).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall("[a-z0-9]+", letters))[:20].strip("-")
        if not stem or _WINDOWS_DEVICES.fullmatch(stem):
            stem = "saiyan"
        names = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        return next(name for name in names if not self.path(name).exists())

    def export(self, slot: str, file: Path) -> None:
        """Copy a slot to a file, with any fight that it is in the middle of."""
        path = self.path(slot)
        if not path.exists():
            raise SlotError(
                self.folder, f"There is no slot {quoted(slot)}.{suggestion(slot, self.all())}"
            )
        if (
            file.exists()
            and file.suffix == path.suffix
            and file.resolve().parent == self.folder.resolve()
        ):
            raise SlotError(file, "This is one of the game's own slots. Export to another file.")
        beside = _fight_beside(path)
        fight = beside.read_text("utf-8", "replace") if beside.exists() else ""
        write_save(file, read_save(path), slot=slot, fight=fight)

    def take_in(self, file: Path, slot: str | None = None, replace: bool = False) -> str:
        """Import an exported save, and return its slot. One in use is replaced only on request."""
        save, extras = read_save(file), _table(file).all()[0]
        with self.open(slot or self.free_name(str(extras.get("slot", file.stem)))) as opened:
            if opened.path.exists() and not replace:
                raise SlotError(opened.path, "This slot is in use. Add --replace, or name another.")
            opened.fight.unlink(missing_ok=True)
            if fight := extras.get("fight"):
                write_atomically(opened.fight, str(fight))
            if opened.path.exists():
                opened.path.replace(opened.backup)
            write_save(opened.path, save)
            return opened.name
