"""What every subcommand shares."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from game.content.packs import strays_in
from game.content.problems import bad_file, printable
from game.storage.home import Home

if TYPE_CHECKING:
    from game.content.catalogue import Catalogue
    from game.storage.pack_library import PackLibrary
    from game.ui.app import FiveCount

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Run = Callable[[argparse.Namespace], int | None]  # gives the exit status, or nothing for success


def add_shared_options(parser: argparse.ArgumentParser, top_level: bool = False) -> None:
    # A subcommand would overwrite what came before it, so each level collects its own packs.
    level = len(parser.prog.split())
    parser.add_argument(
        "--content", action="append", type=Path, metavar="PATH", dest=f"content_{level}",
        help="a file or folder laid over the built-in content (repeatable)",
    )  # fmt: skip
    parser.add_argument(
        "--saves", type=Path, metavar="DIR", default=None if top_level else argparse.SUPPRESS,
        help="where campaigns are kept",
    )  # fmt: skip


def add_command(
    commands: Commands, name: str, help: str, run: Run | None = None
) -> argparse.ArgumentParser:
    """A subcommand with the shared options. Without `run` it is a group of further commands."""
    parser = commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")
    add_shared_options(parser)
    if run:
        parser.set_defaults(run=run)
    return parser


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON alone")


def packs(args: argparse.Namespace) -> list[Path]:
    levels = sorted(name for name in vars(args) if name.startswith("content_"))
    return [path for name in levels for path in getattr(args, name) or ()]


def home(args: argparse.Namespace) -> Home:
    return Home.locate(args.saves)


def check_output(args: argparse.Namespace, file: Path) -> None:
    """Refuse to write over a campaign, or any other of the game's own files."""
    from game.storage.saved_game import backup_beside, fight_beside
    from game.storage.slots import Slots

    own = home(args)
    files = [own.settings, own.pack_choices, own.hall_of_fame, own.records, own.tournament]
    files += [backup_beside(own.tournament), fight_beside(own.tournament)]
    others = map(os.path.realpath, files)
    if Slots(own.campaigns).owns(file) or os.path.realpath(file) in others:
        raise bad_file(file, "This is one of the game's own files. Name another.")


def library(args: argparse.Namespace) -> PackLibrary:
    from game.storage.pack_library import PackLibrary

    return PackLibrary(home(args))


def mods(args: argparse.Namespace) -> list[Path]:
    """The packs that are switched on. Says what else is in `mods/`, and is passed over."""
    own = library(args)
    switched_on = own.switched_on()
    for trouble in (*own.choices.troubles(), *map(str, strays_in(own.home.mods))):
        print(printable(trouble), file=sys.stderr)
    return switched_on


def catalogue(args: argparse.Namespace) -> Catalogue:
    from game.content.loader import load_for_play

    return load_for_play(packs(args), mods(args))


def catalogue_with_warnings(args: argparse.Namespace) -> Catalogue:
    loaded = catalogue(args)
    for problem in loaded.left_out:
        print(f"A pack was left out: {problem}", file=sys.stderr)
    return loaded


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def play(
    args: argparse.Namespace, catalogue: Catalogue, opening: Callable[[FiveCount], object]
) -> int:
    """Run the game, with `opening` putting up its first screen."""
    from game.ui.app import FiveCount
    from game.ui.launch import launch

    return launch(FiveCount(catalogue, home(args), opening, packs(args)))
