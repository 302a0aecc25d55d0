"""`fivecount duel`: a quick duel."""

from __future__ import annotations

import argparse
import io
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import common
from game.content.problems import UnknownId, printable

if TYPE_CHECKING:
    from game.content.catalogue import Catalogue
    from game.ui.app import FiveCount


def add_to(commands: common.Commands) -> None:
    parser = common.add_command(commands, "duel", "fight a quick duel", run)
    parser.add_argument("--you", metavar="ID", help="your fighter")
    parser.add_argument("--foe", metavar="ID", help="your opponent")
    parser.add_argument("--seed", type=int, metavar="N", help="repeats the foe's choices")
    parser.add_argument(
        "--difficulty", metavar="LEVEL", help="easy, normal, hard, legend or a pack's"
    )
    parser.add_argument("--pace", type=pace, help="fitted, classic, untimed, or seconds a beat")
    parser.add_argument("--rules", metavar="ID", help="a ruleset, such as strict")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the transcript here")
    parser.add_argument("--even", action="store_true", help="raise the underdog to a level match")
    parser.add_argument("--spar", action="store_true", help="a spar, in which nobody dies")
    parser.add_argument("--moon", action="store_true", help="fight under a full moon")
    parser.add_argument(
        "--plain", action="store_true",
        help="play untimed in lines of text, for a screen reader, a dumb terminal or a script",
    )  # fmt: skip


def pace(text: str) -> str:
    from game.play import pace as paces

    if text.lower() in (paces.FITTED, paces.CLASSIC, paces.UNTIMED) or paces.seconds_in(text):
        return text.lower()
    span = f"{paces.SHORTEST_BEAT:g} to {paces.LONGEST_BEAT:g}"
    raise argparse.ArgumentTypeError(f"give fitted, classic, untimed, or {span} seconds a beat")


def recordable(seed: int) -> int:
    """A recording holds a seed of 64 bits. Any other is reduced to fit, and the player is told."""
    if 0 <= seed < 2**64:
        return seed
    same = seed % 2**63
    print(f"fivecount: that seed is played and recorded as {same}.", file=sys.stderr)
    return same


def run(args: argparse.Namespace) -> int:
    from game.content.catalogue import find
    from game.play.duel import usual_duel
    from game.storage.atomic import check_writable

    catalogue = (common.catalogue_with_warnings if args.plain else common.catalogue)(args)
    you = find(catalogue.characters, args.you, "character") if args.you else None
    foe = find(catalogue.characters, args.foe, "character") if args.foe else None
    rules = find(catalogue.rules, args.rules, "ruleset") if args.rules else None
    if args.record:
        common.check_output(args, args.record)
        check_writable(args.record)
    seed = None if args.seed is None else recordable(args.seed)
    level = None
    if args.difficulty is not None:
        try:
            level = find(catalogue.difficulties, args.difficulty, "difficulty").id
        except UnknownId as error:
            print(printable(str(error)), file=sys.stderr)
            return 2  # scripts rely on an unknown level being bad usage, unlike other ids
    given = {"you": you, "foe": foe, "rules": rules, "difficulty": level, "seed": seed}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    changes |= {
        "even": args.even,
        "kind": "spar" if args.spar else "battle",
        "full_moon": args.moon,
    }
    if args.plain:
        return play_plain(args, catalogue, changes)

    def opening(game: FiveCount) -> None:
        duel = replace(usual_duel(catalogue, game.settings), **changes)
        if not (you and foe):
            from game.ui.duel.screen import DuelScreen

            game.push_screen(DuelScreen(duel, args.pace, args.record))
            return
        from game.ui.dojo.offers import prepare
        from game.ui.duel.flow import fight_duel

        if args.pace:
            fight_duel(game, duel, args.pace, args.record)
        else:
            prepare(game, lambda: fight_duel(game, duel, None, args.record))

    return common.play(args, catalogue, opening)


def play_plain(args: argparse.Namespace, catalogue: Catalogue, changes: dict[str, Any]) -> int:
    from game.play.duel import usual_duel
    from game.play.pace import UNTIMED
    from game.play.plain.chat import Chat
    from game.play.plain.duel import PlainDuel
    from game.storage.settings import SettingsFile

    def warn(text: str) -> None:
        print(f"fivecount: {printable(text)}", file=sys.stderr)

    home = common.home(args)
    settings = SettingsFile(home.settings)
    duel = replace(usual_duel(catalogue, settings.read()), **changes)
    if settings.trouble:
        warn(settings.trouble)
    if args.pace not in (None, UNTIMED):
        warn("--plain is always untimed, so --pace is not used.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    chat = Chat(sys.stdin or io.StringIO(), sys.stdout)
    unchosen = tuple(seat for seat in ("you", "foe") if seat not in changes)
    PlainDuel(catalogue, home, chat, warn, args.record).play(duel, unchosen)
    return 0
