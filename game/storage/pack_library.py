"""The packs that a player has: those that come with the game, and those in `mods/`."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.packs import pack_id, packs_in, shipped_packs
from game.content.problems import UnknownId, printable, quoted, suggestion
from game.storage.home import Home
from game.storage.pack_choices import PackChoices, PackChoicesFile

SHIPPED = "built-in"


@dataclass(frozen=True)
class InstalledPack:
    id: str
    key: str  # its name in mods/, or `built-in/ID`: unlike its id, no other pack can change this
    path: Path
    enabled: bool

    @property
    def shipped(self) -> bool:
        return self.key.startswith(f"{SHIPPED}/")


class PackLibrary:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.choices = PackChoicesFile(home.pack_choices)

    def all(self) -> list[InstalledPack]:
        """In the player's order. Loading also brings what a pack needs in front of it."""
        return self._arranged(self.choices.read())

    def switched_on(self) -> list[Path]:
        return [pack.path for pack in self.all() if pack.enabled]

    def find(self, id: str) -> InstalledPack:
        """By its id or its file's name, in any case. Raises `UnknownId`."""
        packs = self.all()
        for spelling in (str, str.casefold):
            for pack in sorted(packs, key=lambda pack: spelling(pack.id) != spelling(id)):
                if spelling(id.rstrip("/\\")) in map(spelling, (pack.id, pack.key)):
                    return pack
        close = suggestion(id, [pack.id for pack in packs])
        raise UnknownId(f"There is no pack {quoted(id)}.{close}")

    def switch(self, packs: Iterable[InstalledPack], on: bool) -> None:
        """Raises `BadFile` or `OSError`, as does every change."""
        switched = {pack.key: on for pack in packs}
        self.choices.change(lambda old: replace(old, switches=old.switches | switched))

    def move(self, pack: InstalledPack, before: InstalledPack | None) -> None:
        """Put a pack in front of another, or last. The rest keep their order."""

        def moved(old: PackChoices) -> PackChoices:
            keys = [each.key for each in self._arranged(old) if each.key != pack.key]
            index = keys.index(before.key) if before and before.key in keys else len(keys)
            return replace(old, order=(*keys[:index], pack.key, *keys[index:]))

        self.choices.change(moved)

    def _arranged(self, choices: PackChoices) -> list[InstalledPack]:
        """A pack with no place yet goes first if it is the game's, and otherwise last."""
        found: dict[str, InstalledPack] = {}
        for path in packs_in(self.home.mods):
            # Beside a folder `kale`, or `kale.yaml`, `kale.zip` is known by its whole name.
            taken = pack_id(path) in found or os.path.isdir(path.with_name(pack_id(path)))  # noqa: PTH112
            id, key = path.name if taken else pack_id(path), printable(path.name)
            found[id] = InstalledPack(id, key, path, choices.switches.get(key, True))
        own = set(map(str.casefold, found))
        for path in shipped_packs():
            id = f"{SHIPPED}-{path.name}" if path.name in own else path.name
            key = f"{SHIPPED}/{path.name}"
            found[key] = InstalledPack(id, key, path, choices.switches.get(key, False))
        places = {key: index for index, key in enumerate(choices.order)}
        return sorted(
            found.values(),
            key=lambda each: places.get(each.key, -1 if each.shipped else len(places)),
        )
