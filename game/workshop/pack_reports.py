"""Each pack as it is listed: what it says of itself, what it adds and what it changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.assembly import Checks, assemble
from game.content.catalogue import Catalogue
from game.content.changes import Change
from game.content.layers import Layer, read_pack, stack
from game.content.loader import built_in
from game.content.manifest import Manifest, needed_by, needs_first
from game.content.packs import Stamp, pack_files, stamp
from game.content.problems import BadFile, Problem
from game.storage.pack_library import InstalledPack, PackLibrary


@dataclass(frozen=True, eq=False)
class ListedPack:
    installed: InstalledPack
    layer: Layer

    @property
    def manifest(self) -> Manifest:
        return self.layer.manifest

    def own(self, problems: list[Problem]) -> list[Problem]:
        path = self.installed.path
        return [each for each in problems if Path(each.place.file).is_relative_to(path)]

    def errors(self, catalogue: Catalogue) -> list[Problem]:
        """Why it is left out of this catalogue or, if it is off, what is plainly wrong with it."""
        found = self.own(catalogue.left_out) if self.installed.enabled else self.layer.problems
        return [problem for problem in found if not problem.warning]


@dataclass(frozen=True)
class PackEffects:
    added: dict[str, list[str]]  # ids, by kind
    changes: list[Change]  # by it
    overruled: list[Change]  # to it, by later packs
    layers: list[Layer]  # it and the others that load, in order

    def catalogue(self) -> Catalogue | None:
        """The game as it would be with the pack, unless it would not load."""
        try:
            return assemble(self.layers, built_in(), Checks.ENTRIES)
        except BadFile:
            return None


class PackList:
    """The library with every pack read. A pack is read again only when its files change."""

    def __init__(self, library: PackLibrary) -> None:
        self.library = library
        self._layers: dict[Path, tuple[Stamp, Layer]] = {}

    def in_load_order(self) -> list[ListedPack]:
        return self._ordered(self.library.all())

    def switch_on(self, pack: InstalledPack) -> list[InstalledPack]:
        """With all that it needs. Returns those others that were off."""
        packs = self.in_load_order()
        chosen = [each for each in packs if each.installed.key == pack.key]
        needed = [each.installed for each in needs_first(chosen, packs) if each not in chosen]
        self.library.switch([pack, *needed], on=True)
        return [each for each in needed if not each.enabled]

    def needing(self, pack: InstalledPack) -> list[InstalledPack]:
        """The packs that are on, and name this one among their needs."""
        packs = self.in_load_order()
        return [
            each.installed
            for each in packs
            if each.installed.enabled
            and any(needed.installed.key == pack.key for needed in needed_by(each, packs))
        ]

    def move(self, pack: InstalledPack, by: int) -> bool:
        """Swap it with its neighbour. False at either end, or if one of the two needs the other."""

        def swapped(installed: list[InstalledPack]) -> list[InstalledPack]:
            order = [each.installed for each in self._ordered(installed)]
            keys = [each.key for each in order]
            if pack.key in keys and 0 <= (here := keys.index(pack.key)) + by < len(keys):
                order.insert(here + by, order.pop(here))
            return [each.installed for each in self._ordered(order)]

        before = self.library.all()
        if swapped(before) == [each.installed for each in self._ordered(before)]:
            return False
        self.library.reorder(swapped)
        return True

    def effects(self, pack: ListedPack, catalogue: Catalogue) -> PackEffects:
        """Among the packs that load. For one that does not, as they would be if it did."""
        layers = needs_first([each.layer for each in self._loading_with(pack, catalogue)])
        merged = stack(layers, built_in().stack)
        added: dict[str, list[str]] = {}
        for (kind, id), places in merged.sources.items():
            if places[0].file in pack.layer.files:
                added.setdefault(kind, []).append(id)
        name = pack.layer.name
        return PackEffects(
            added,
            [change for change in merged.changes if change.pack == name],
            [change for change in merged.changes if change.earlier == name],
            layers,
        )

    def _loading_with(self, pack: ListedPack, catalogue: Catalogue) -> Iterator[ListedPack]:
        packs = self.in_load_order()
        wanted = {each.installed.key for each in needs_first([pack], packs)}
        for each in packs:
            loads = each.installed.enabled and not each.errors(catalogue)
            if loads or each.installed.key in wanted:
                yield each

    def _ordered(self, installed: list[InstalledPack]) -> list[ListedPack]:
        """Packs that are off keep their places, and the rest go as the loader will put them."""
        packs = [ListedPack(each, self._layer(each.path)) for each in installed]
        loading = iter(needs_first([each for each in packs if each.installed.enabled]))
        return [next(loading) if each.installed.enabled else each for each in packs]

    def _layer(self, path: Path) -> Layer:
        now = stamp(pack_files(path)[0])
        if path not in self._layers or self._layers[path][0] != now:
            self._layers[path] = now, read_pack(path)
        return self._layers[path][1]
