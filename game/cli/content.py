"""`fivecount content`: check, list and show what the game loads, and start a pack."""

import argparse
import sys
from pathlib import Path

from game.cli import common
from game.content.packs import SHIPPED_FOLDER, built_in_folder
from game.content.problems import BadFile, Place, Problem, listed, printable

MOST_KNOCK_ONS = 5


def add_to(commands: common.Commands) -> None:
    group = common.add_command(commands, "content", "check and inspect content files")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    checking = common.add_command(actions, "check", "check packs, or all that would load", check)
    checking.add_argument("paths", nargs="*", type=Path, metavar="PATH")
    listing = common.add_command(actions, "list", "list the ids of one kind", list_ids)
    showing = common.add_command(actions, "show", "show one entry, defaults filled in", show)
    for parser in (listing, showing):
        parser.add_argument("kind", metavar="KIND", help="a top-level key, such as moves")
        common.add_json_option(parser)
    showing.add_argument("id", metavar="ID")
    making = common.add_command(actions, "new", "write a commented starter file in mods/", new)
    making.add_argument("kind", metavar="KIND", help="a top-level key, such as characters")
    making.add_argument("id", metavar="ID")
    making.add_argument("--print", action="store_true", help="only print it")
    common.add_command(actions, "schema", "print the JSON Schema of content files", schema)


def check(args: argparse.Namespace) -> None:
    from game.content.catalogue import KINDS
    from game.content.loader import load

    named = [*common.packs(args), *args.paths]
    catalogue = load(named, _needed_by(args, named) if args.paths else common.mods(args))
    warnings = _with_few_knock_ons(catalogue.warnings) if catalogue.base else catalogue.warnings
    if catalogue.left_out:
        raise BadFile(*catalogue.left_out, *warnings)
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(f"OK: {sum(len(catalogue.entries(kind)) for kind in KINDS)} entries.")
    for change in catalogue.stack.changes:
        print(printable(str(change)))


def _with_few_knock_ons(warnings: list[Problem]) -> list[Problem]:
    """One line of a pack can strand a hundred built-in scenes, whose warnings bury its own."""
    own, knock_ons, folder = list[Problem](), list[Problem](), built_in_folder()
    for warning in warnings:
        file = Path(warning.place.file)
        shipped = file.is_relative_to(folder / SHIPPED_FOLDER)
        (knock_ons if file.is_relative_to(folder) and not shipped else own).append(warning)
    if more := tuple(warning.field for warning in knock_ons[MOST_KNOCK_ONS:]):
        cause = f"The packs cause more warnings in the game's own files, at {listed(more)}."
        knock_ons[MOST_KNOCK_ONS:] = [Problem(Place(str(folder)), cause, warning=True)]
    return own + knock_ons


def _needed_by(args: argparse.Namespace, paths: list[Path]) -> list[Path]:
    """The installed packs, on or off, that these need and do not bring with them."""
    from game.content.layers import read_pack
    from game.content.manifest import needs_first, unmet_needs

    # A pipe can be read only once, and that is for the check itself.
    layers = [read_pack(path) for path in paths if path.is_file() or path.is_dir()]
    lacking = [layer for layer in layers if any(unmet_needs(layer, layers))]
    given = {layer.manifest.id for layer in layers}
    others = (pack.path for pack in common.library(args).all() if pack.id not in given)
    needed = needs_first(lacking, list(map(read_pack, others))) if lacking else []
    return [Path(layer.name) for layer in needed if layer not in layers]


def list_ids(args: argparse.Namespace) -> None:
    entries = common.catalogue_with_warnings(args).entries(args.kind.casefold())
    if args.json:
        common.print_json(list(entries))
    else:
        width = max(map(len, entries), default=0)
        print("\n".join(f"{id:<{width}}  {entry.name}" for id, entry in entries.items()))


def show(args: argparse.Namespace) -> None:
    import yaml

    from game.content.as_written import as_data, given_fields
    from game.content.catalogue import find
    from game.rules.abilities.definitions import Ability
    from game.rules.abilities.description import describe

    catalogue, kind = common.catalogue_with_warnings(args), args.kind.casefold()
    entry = find(catalogue.entries(kind), args.id, f"entry in {kind} called")
    sources = [str(place) for place in catalogue.stack.sources[kind, entry.id]]
    data, notes = as_data(entry), {}
    if isinstance(entry, Ability):
        notes["description"] = describe(entry, catalogue.book)
        if not args.json:  # a step with all of its unused parts would fill the screen
            data["do"] = [given_fields(effect) for effect in entry.do]
    if args.json:
        common.print_json(data | notes)
    else:
        for comment in (f"from {', then '.join(sources)}", *notes.values()):
            print(printable(f"# {comment}"))
        print(yaml.safe_dump(data, sort_keys=False, allow_unicode=True), end="")


def new(args: argparse.Namespace) -> None:
    from game.content.starters import id_for, starter
    from game.workshop.files import add_pack

    name = args.id.replace("-", " ").replace("_", " ").title() if args.id.islower() else args.id
    text = starter(common.catalogue_with_warnings(args), args.kind.casefold(), name.strip())
    if not args.print:
        path = add_pack(common.home(args), id_for(name), text)
        text += printable(f"# Written to {path}") + "\n"
    print(text, end="")


def schema(args: argparse.Namespace) -> None:
    from game.content.schema import schema_text

    print(schema_text(), end="")
