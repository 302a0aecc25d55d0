"""The order of the player's packs, and which of them are switched on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.content.problems import bad_file
from game.storage.atomic import Damaged, drop_drafts
from game.storage.database import table, write_tables
from game.storage.locks import locked

VERSION = 1


@dataclass(frozen=True)
class PackChoices:
    """Packs are named as `InstalledPack.key` names them. One that is not here has its default."""

    order: tuple[str, ...] = ()
    switches: dict[str, bool] = field(default_factory=dict)


class _Newer(Exception):
    """The file is from a later version of the game."""


class PackChoicesFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._troubles: list[str] = []

    def troubles(self) -> list[str]:
        """What has been wrong with the file since this was last asked, for the player."""
        found, self._troubles = list(dict.fromkeys(self._troubles)), []
        return found

    def read(self) -> PackChoices:
        """Never raises: the packs then load as if nothing had been chosen."""
        try:
            return self._stored()
        except _Newer:
            cause = "This is from a newer Five Count"
        except Damaged:
            cause = "This is damaged"
        except OSError as error:
            cause = str(error.strerror)
        self._troubles = [f"{self.path}: {cause}, so the packs in mods/ all load, in name order."]
        return PackChoices()

    def change(self, changed: Callable[[PackChoices], PackChoices]) -> None:
        """Change what the file holds now, which another copy of the game may have written.

        A damaged file is kept under another name. Raises `BadFile` or `OSError`.
        """
        with self.locked():
            try:
                before, damaged = self._stored(), False
            except Damaged:
                before, damaged = PackChoices(), True
            except _Newer:
                cause = "This is from a newer Five Count, and is left alone."
                raise bad_file(self.path, cause) from None
            after = changed(before)
            row = {"version": VERSION, "order": after.order, "switches": after.switches}
            if kept := write_tables(self.path, {"packs": {"1": row}}, keep_old=damaged):
                self._troubles = [f"The list of packs was damaged. It is kept as {kept}."]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other copies of the game from changing the packs. It may be nested."""
        with locked(self.path):
            drop_drafts(self.path)
            yield

    def _stored(self) -> PackChoices:
        """Raises `OSError`, `Damaged` or `_Newer`."""
        match table(self.path, "packs").all():
            case [] if not self.path.exists():
                return PackChoices()
            case [{"version": int(version)}, *_] if version > VERSION:
                raise _Newer
            case [{"version": int(), "order": list(order), "switches": dict(switches)}] if all(
                isinstance(key, str) for key in order
            ) and all(isinstance(on, bool) for on in switches.values()):
                return PackChoices(tuple(order), switches)
        raise Damaged("This is not a list of packs.")
