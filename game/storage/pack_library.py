"""The packs that a player has: those that come with the game, and those in `mods/`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.packs import is_archive, pack_id, packs_in, shipped_packs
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
    """Every change raises `BadFile` or `OSError` if it cannot be stored."""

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
        packs, wanted = self.all(), id.rstrip("/\\")
        names = {pack.key: pack for pack in packs} | {pack.id: pack for pack in packs}
        in_any_case = {name.casefold(): pack for name, pack in names.items()}
        if found := names.get(wanted) or in_any_case.get(wanted.casefold()):
            return found
        close = suggestion(id, [pack.id for pack in packs])
        raise UnknownId(f"There is no pack {quoted(id)}.{close}")

    def switch(self, packs: Iterable[InstalledPack], on: bool) -> None:
        switched = {pack.key: on for pack in packs}
        self.choices.change(lambda old: replace(old, switches=old.switches | switched))

    def reorder(self, reordered: Callable[[list[InstalledPack]], list[InstalledPack]]) -> None:
        def changed(old: PackChoices) -> PackChoices:
            return replace(old, order=tuple(pack.key for pack in reordered(self._arranged(old))))

        self.choices.change(changed)

    def make_room(
        self, name: str, in_place_of: InstalledPack | None, needed: Iterable[InstalledPack] = ()
    ) -> None:
        """For a file about to arrive in `mods/`: it will be on, and load last or in that place."""
        key = printable(name)
        switched = dict.fromkeys((key, *(pack.key for pack in needed)), True)

        def changed(old: PackChoices) -> PackChoices:
            keys = [pack.key for pack in self._arranged(old)]
            place = keys.index(in_place_of.key) if in_place_of else len(keys)
            order = dict.fromkeys((*keys[:place], key, *keys[place:]))
            return PackChoices(tuple(order), old.switches | switched)

        self.choices.change(changed)

    def _arranged(self, choices: PackChoices) -> list[InstalledPack]:
        """A pack with no place yet goes first if it is the game's, and otherwise last."""
        paths = packs_in(self.home.mods)
        # Of `kale`, `kale.yaml` and `kale.zip`, the first has the id, the rest their whole names.
        owners = {pack_id(path): path for path in sorted(paths, key=_claim, reverse=True)}
        found = []
        for path in paths:
            key, shares_its_id = printable(path.name), owners[pack_id(path)] != path
            # A zip beside what it was unzipped to would undo every edit made there.
            enabled = choices.switches.get(key, not (shares_its_id and is_archive(path)))
            found.append(InstalledPack(key if shares_its_id else pack_id(path), key, path, enabled))
        taken = {pack.id.casefold() for pack in found}
        for path in shipped_packs():
            id, key = pack_id(path), f"{SHIPPED}/{path.name}"
            id = f"{SHIPPED}-{id}" if id in taken else id
            found.append(InstalledPack(id, key, path, choices.switches.get(key, False)))
        places, last = {key: n for n, key in enumerate(choices.order)}, len(choices.order)
        return sorted(found, key=lambda pack: places.get(pack.key, -1 if pack.shipped else last))


def _claim(path: Path) -> tuple[bool, str]:
    return is_archive(path), path.name
