"""`fivecount packs`: list, switch, install and share packs."""

import argparse

from game.cli import common
from game.content.problems import printable


def add_to(commands: common.Commands) -> None:
    group = common.add_command(commands, "packs", "list, switch, install and share packs")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    listing = common.add_command(actions, "list", "list the packs, in load order", list_packs)
    common.add_json_option(listing)
    for name, help, run in (
        ("enable", "switch a pack on", enable),
        ("disable", "switch a pack off", disable),
    ):
        common.add_command(actions, name, help, run).add_argument("id", metavar="ID")


def list_packs(args: argparse.Namespace) -> None:
    from game.content.layers import read_pack

    rows = [
        {"id": pack.id, "name": read_pack(pack.path).manifest.name, "enabled": pack.enabled}
        for pack in common.library(args).all()
    ]
    if args.json:
        common.print_json(rows)
        return
    for row in rows:
        print(printable(f"{row['id']:<20} {'on ' if row['enabled'] else 'off'}  {row['name']}"))


def enable(args: argparse.Namespace) -> None:
    library = common.library(args)
    library.switch([library.find(args.id)], on=True)


def disable(args: argparse.Namespace) -> None:
    library = common.library(args)
    library.switch([library.find(args.id)], on=False)
