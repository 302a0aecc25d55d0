"""`fivecount tournament`: a World Tournament, or the one under way."""

import argparse
import time

from game.cli import common
from game.cli.duel import recordable
from game.cli.simulate_options import whole_number
from game.content.problems import UnknownId


def add_to(commands: common.Commands) -> None:
    parser = common.add_command(
        commands, "tournament", "enter the World Tournament, or carry on with it", run
    )
    parser.add_argument("--you", metavar="ID", help="your fighter; goes straight to the draw")
    draw = parser.add_mutually_exclusive_group()
    draw.add_argument("--seed", type=int, metavar="N", help="repeats a draw")
    draw.add_argument("--daily", action="store_true", help="today's draw (UTC), shared by everyone")
    parser.add_argument(
        "--rank", type=whole_number(1, 1000), metavar="N", help="one that you have opened"
    )


def run(args: argparse.Namespace) -> int:
    from game.content.catalogue import find
    from game.play.tournament.content import check_rank, content_of
    from game.play.tournament.session import Request, daily_seed
    from game.storage.save_file import DamagedSave
    from game.storage.tournament_file import TournamentFile
    from game.tournament.state import Career
    from game.ui.tournament.flow import TournamentFlow

    catalogue = common.catalogue(args)
    you = find(catalogue.characters, args.you, "character").id if args.you else None
    check_rank(content_of(catalogue), args.rank or 1)
    # A file that is locked or too new is an error here, and not a dialog.
    with TournamentFile(common.home(args).tournament) as file:
        try:
            career = file.load() or Career()
        except DamagedSave:
            career = file.last_good() or Career()
    if args.rank and args.rank > (highest := career.best_rank + 1):
        raise UnknownId(
            f"Rank {args.rank} is not open yet. Win at rank {highest} first."
            " A seed gives the same draw at every rank."
        )
    seed = None if args.seed is None else recordable(args.seed)
    request = Request(you, daily_seed(time.time()) if args.daily else seed, args.rank, args.daily)
    return common.play(args, catalogue, lambda game: game.push_screen(TournamentFlow(request)))
