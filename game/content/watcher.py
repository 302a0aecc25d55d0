"""Notices when a running game's content files change, and loads them again."""

from collections.abc import Callable, Mapping
from pathlib import Path

from game.content.catalogue import Catalogue
from game.content.loader import load, load_for_play
from game.content.packs import Stamp, built_in_folder, pack_files, stamp


class ContentWatcher:
    def __init__(self, find_packs: Callable[[], list[Path]]) -> None:
        """`find_packs` gives those to load, in order."""
        self._find_packs = find_packs
        self._seen = self._stamp()

    @property
    def packs(self) -> list[Path]:
        return self._find_packs()

    def load(self, unsaved: Mapping[Path, str] | None = None) -> Catalogue:
        """Any broken pack is left out. Raises `BadFile` if the built-in files are broken."""
        return load(mods=self.packs, unsaved=unsaved) if unsaved else load_for_play(mods=self.packs)

    def changed(self) -> bool:
        """Whether any file has changed since this was last asked."""
        before, self._seen = self._seen, self._stamp()
        return before != self._seen

    def _stamp(self) -> Stamp:
        packs = [built_in_folder(), *self.packs]
        return stamp(file for pack in packs for file in pack_files(pack)[0])
