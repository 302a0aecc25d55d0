"""Saved campaigns: a file for each slot, with a lock and the last good backup beside it."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.content.problems import quoted, suggestion
from game.storage.atomic import Damaged, is_windows_device, write_atomically
from game.storage.database import read_within_limit
from game.storage.save_file import (
    DamagedSave,
    Save,
    SlotError,
    read_save,
    read_summary,
    write_save,
)
from game.storage.saved_game import SavedGame, backup_beside, fight_beside, in_use

__all__ = ["DamagedSave", "LoneBackup", "Save", "Slot", "SlotError", "Slots"]

# Two files cannot be replaced in one step. So an imported fight arrives inside the save, under
# this key, and only then moves to its own file. An empty one means that there is no fight.
_ARRIVING_FIGHT = "arriving_fight"

_SLOT_FILE = re.compile(r"([^.].*)\.json(\.bak|\.fight)?")


class LoneBackup(Save):
    """In a list of slots, the backup of one whose own file has gone."""


class Slot(SavedGame[Save]):
    """An open slot."""

    def __init__(self, name: str, path: Path) -> None:
        super().__init__(path, "campaign")
        self.name = name

    def load(self) -> Save | None:
        save = super().load()
        return save and self._unpack_fight(save)

    def receive(self, save: Save, fight: str) -> None:
        """Take a campaign and its fight in one step. Raises `OSError`, and then has neither."""
        arriving = replace(save, extras={_ARRIVING_FIGHT: fight})
        self.save(arriving)
        with suppress(OSError):  # it is safe in the save, and `load` tries again
            self._unpack_fight(arriving)

    def delete(self) -> None:
        # In this order, a deletion that is cut short leaves the whole campaign or none.
        for path in (self.backup, self.path, self.fight):
            path.unlink(missing_ok=True)

    def _read(self, path: Path) -> Save:
        return read_save(path)

    def _write(self, path: Path, save: Save, keep_old: bool) -> Path | None:
        return write_save(path, save, keep_old)

    def _unpack_fight(self, save: Save) -> Save:
        if _ARRIVING_FIGHT not in save.extras:
            return save
        if fight := save.extras[_ARRIVING_FIGHT]:
            write_atomically(self.fight, str(fight))
        else:
            self.fight.unlink(missing_ok=True)
        unpacked = replace(save, extras={})
        write_save(self.path, unpacked)
        return unpacked


class Slots:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, slot: str) -> Path:
        """Raises `SlotError` for a name that could reach outside the folder."""
        if not re.fullmatch(r"\w([\w .-]{0,48}\w)?", slot) or is_windows_device(slot):
            cause = "A slot's name is up to 50 letters, digits, spaces, dots and hyphens."
            raise SlotError(f"slot {quoted(slot)}", cause)
        return self.folder / f"{slot}.json"

    def open(self, slot: str) -> Slot:
        return Slot(slot, self.path(slot))

    def open_new(self, hero: str) -> Slot:
        """An empty slot, named after a fighter."""
        names = (name for name in self._names_for(hero) if not in_use(self.path(name)))
        # Another copy of the game may have saved there before the lock was taken.
        while (slot := self.open(next(names))).in_use:
            slot.close()
        return slot

    def all(self) -> dict[str, Save | SlotError]:
        """Each slot's summary or what is wrong with it, the last played first."""
        files = [*self.folder.glob("[!.]*.json"), *self.folder.glob("[!.]*.json.bak")]
        names = {file.name.removesuffix(".bak").removesuffix(".json") for file in files}
        found = {name: self._summary(name) for name in sorted(names)}
        return dict(sorted(found.items(), key=lambda slot: -getattr(slot[1], "played", 0)))

    def owns(self, file: Path) -> bool:
        """Whether writing this file would change one of the campaigns."""
        real = Path(os.path.realpath(file))
        named = _SLOT_FILE.fullmatch(real.name)
        if not named or real.parent != Path(os.path.realpath(self.folder)):
            return False
        return in_use(self.folder / f"{named[1]}.json")

    def export(self, slot: str, file: Path) -> None:
        """Copy a slot to a file, with any fight that it is in the middle of."""
        path = self.path(slot)
        if not in_use(path):
            cause = f"There is no slot {quoted(slot)}.{suggestion(slot, self.all())}"
            raise SlotError(self.folder, cause)
        save = read_save(path if os.path.lexists(path) else backup_beside(path))
        if _ARRIVING_FIGHT in save.extras:
            fight = save.extras[_ARRIVING_FIGHT]
        else:
            fight = _fight_text(fight_beside(path))
        write_save(file, replace(save, extras={"slot": slot, "fight": fight}))

    def import_save(
        self,
        file: Path,
        slot: str | None = None,
        replace: bool = False,
        on_set_aside: Callable[[Path], None] = lambda kept: None,
    ) -> str:
        """Import an exported save, and return its slot. One in use is replaced only on request."""
        save = read_save(file)
        old_name, fight = save.extras.get("slot", file.stem), save.extras.get("fight") or ""
        if not isinstance(fight, str):
            raise DamagedSave(file, "'fight' is not a transcript.")
        with self.open(slot) if slot else self.open_new(str(old_name)) as opened:
            if opened.in_use and not replace:
                raise SlotError(opened.path, "This slot is in use. Add --replace, or name another.")
            opened.on_set_aside = on_set_aside
            opened.receive(save, fight)
            return opened.name

    def _summary(self, slot: str) -> Save | SlotError:
        try:
            path = self.path(slot)
            if os.path.lexists(path):
                return read_summary(path)
            return LoneBackup(**vars(read_summary(backup_beside(path))))
        except DamagedSave as error:
            with suppress(SlotError):
                day = read_summary(backup_beside(path)).day
                return DamagedSave(path, f"This is damaged. Open it for its backup, of day {day}.")
            return error
        except SlotError as error:
            return error

    def _names_for(self, hero: str) -> Iterator[str]:
        letters = unicodedata.normalize("NFKD", hero).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall("[a-z0-9]+", letters))[:20].strip("-")
        if not stem or is_windows_device(stem):
            stem = "saiyan"
        return (stem if n == 1 else f"{stem}-{n}" for n in count(1))


def _fight_text(path: Path) -> str:
    try:
        return read_within_limit(path).decode()
    except FileNotFoundError:
        return ""
    except (Damaged, UnicodeDecodeError):
        raise SlotError(path, "This fight is damaged. Move it away to export the rest.") from None
