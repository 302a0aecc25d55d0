"""`fivecount saves`: list, export and import campaigns."""

import argparse
import os
import sys
from datetime import datetime
from pathlib import Path

from game.cli import common
from game.content.problems import printable


def add_to(commands: common.Commands) -> None:
    group = common.add_command(commands, "saves", "list, export and import saved campaigns")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    common.add_json_option(common.add_command(actions, "list", "list the campaigns", list_slots))
    exporting = common.add_command(actions, "export", "copy a campaign to a file", export)
    exporting.add_argument("slot", metavar="SLOT")
    importing = common.add_command(actions, "import", "add a campaign from a file", import_save)
    importing.add_argument("--slot", help="the slot to put it in; by default a free one")
    importing.add_argument("--replace", action="store_true", help="allow --slot to be one in use")
    for parser in (exporting, importing):
        parser.add_argument("file", type=Path, metavar="FILE")


def list_slots(args: argparse.Namespace) -> None:
    from game.storage.slots import LoneBackup, Save, Slots

    folder = common.home(args).campaigns
    if folder.exists():
        os.scandir(folder).close()  # one that cannot be listed must not pass for an empty one
    found = Slots(folder).all()
    saves = {slot: save for slot, save in found.items() if isinstance(save, Save)}
    for slot, save in found.items():
        if isinstance(save, LoneBackup):
            print(f"Only the backup of '{slot}' is left. Opening it offers that.", file=sys.stderr)
        elif slot not in saves:
            print(save, file=sys.stderr)
    if args.json:
        summaries = [
            {"slot": slot, "name": save.name, "day": save.day, "pl": save.pl, "played": save.played}
            for slot, save in saves.items()
        ]
        common.print_json(summaries)
        return
    for slot, save in saves.items():
        played = f"{datetime.fromtimestamp(save.played):%Y-%m-%d %H:%M}"
        print(printable(f"{slot:<16} day {save.day:<3} PL {save.pl:<8,} {played}  {save.name}"))
    if not found:
        print("No campaigns yet.")


def export(args: argparse.Namespace) -> None:
    from game.storage.slots import Slots

    common.check_output(args, args.file)
    Slots(common.home(args).campaigns).export(args.slot, args.file)
    print(printable(f"Exported {args.slot} to {args.file}."))


def import_save(args: argparse.Namespace) -> None:
    from game.storage.slots import Slots

    def tell(kept: Path) -> None:
        print(printable(f"A file that could not be read is kept as {kept}."), file=sys.stderr)

    slots = Slots(common.home(args).campaigns)
    slot = slots.import_save(args.file, args.slot, args.replace, tell)
    print(f"Imported as {slot}. Play it with: fivecount campaign --slot '{slot}'")
