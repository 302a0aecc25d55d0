"""`fivecount packs`: list, switch, install and share packs."""

from __future__ import annotations

import argparse
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import common
from game.content.problems import printable

if TYPE_CHECKING:
    from game.storage.pack_library import InstalledPack, PackLibrary


def add_to(commands: common.Commands) -> None:
    group = common.add_command(commands, "packs", "list, switch, install and share packs")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    listing = common.add_command(actions, "list", "list the packs, in load order", list_packs)
    common.add_json_option(listing)
    adding = common.add_command(actions, "add", "copy a file, folder or zip into mods/", add)
    adding.add_argument("path", type=Path, metavar="PATH")
    adding.add_argument("--replace", action="store_true", help="take the place of one of its name")
    removing = common.add_command(actions, "remove", "move a pack out of mods/", remove)
    enabling = common.add_command(actions, "enable", "switch a pack on, and all it needs", enable)
    disabling = common.add_command(actions, "disable", "switch a pack off", disable)
    exporting = common.add_command(actions, "export", "write a pack to a zip, to share", export)
    for parser in (removing, enabling, disabling, exporting):
        parser.add_argument("id", metavar="ID")
    exporting.add_argument("file", type=Path, metavar="FILE")


def list_packs(args: argparse.Namespace) -> None:
    from game.workshop.pack_reports import PackList

    catalogue = common.catalogue_with_warnings(args)
    packs = PackList(common.library(args)).in_load_order()
    if args.json:
        rows = [
            {"id": each.installed.id, "name": each.manifest.name, "enabled": each.installed.enabled}
            for each in packs
        ]
        common.print_json(rows)
        return
    width = max((len(each.installed.id) for each in packs), default=0)
    for each in packs:
        pack, said = each.installed, each.manifest.pack
        state = "off" if not pack.enabled else "broken" if each.errors(catalogue) else "on"
        credit = (said.version and f"v{said.version}", said.author and f"by {said.author}")
        notes = (*credit, "(built in)" if pack.shipped else "")
        title = " ".join(note for note in (each.manifest.name, *notes) if note)
        print(printable(f"{pack.id:<{width}}  {state:<6}  {title}"))
    if not packs:
        print("No packs yet. Add one with: fivecount packs add PATH")


def add(args: argparse.Namespace) -> None:
    from game.storage import pack_sharing

    library = common.library(args)
    added = pack_sharing.add(library, args.path, args.replace)
    for warning in added.warnings:
        print(warning, file=sys.stderr)
    _tell(library, f"Added {added.pack.id}.", _needs_note(added.also_switched_on))
    if added.replaced:
        print(printable(f"The one before is kept as {added.replaced}"))


def remove(args: argparse.Namespace) -> None:
    from game.storage import pack_sharing

    library = common.library(args)
    pack = library.find(args.id)
    note = _needed_note(library, pack)
    kept = pack_sharing.remove(library, pack)
    _tell(library, f"Removed {pack.id}. Saves are untouched.", note)
    print(printable(f"To bring it back: fivecount packs add {shlex.quote(str(kept))}"))


def enable(args: argparse.Namespace) -> None:
    from game.workshop.pack_reports import PackList

    library = common.library(args)
    pack = library.find(args.id)
    needed = PackList(library).switch_on(pack)
    _tell(library, f"{pack.id} is on.", _needs_note(needed))
    common.catalogue_with_warnings(args)


def disable(args: argparse.Namespace) -> None:
    library = common.library(args)
    pack = library.find(args.id)
    note = _needed_note(library, pack)
    library.switch([pack], on=False)
    _tell(library, f"{pack.id} is off. Saves are untouched.", note)


def export(args: argparse.Namespace) -> None:
    from game.storage import pack_sharing

    library = common.library(args)
    pack = library.find(args.id)
    common.check_output(args, args.file)
    pack_sharing.export(library, pack, args.file)
    _tell(library, f"Exported {pack.id} to {args.file}.")


def _needs_note(needed: list[InstalledPack]) -> str:
    return f"Switched on too, since it needs them: {_ids(needed)}." if needed else ""


def _needed_note(library: PackLibrary, pack: InstalledPack) -> str:
    from game.workshop.pack_reports import PackList

    needing = PackList(library).needing(pack)
    return f"Left out until it is back, since they need it: {_ids(needing)}." if needing else ""


def _ids(packs: Iterable[InstalledPack]) -> str:
    return ", ".join(pack.id for pack in packs)


def _tell(library: PackLibrary, *lines: str) -> None:
    for trouble in library.choices.troubles():
        print(printable(trouble), file=sys.stderr)
    for line in filter(None, lines):
        print(printable(line))
