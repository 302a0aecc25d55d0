"""`fivecount simulate tournament`: whole tournaments, played by the simulated player."""

import argparse
import sys

from game.cli import common
from game.cli.simulate_options import add_run_options, whole_number, with_progress
from game.content.problems import printable


def add_to(actions: common.Commands) -> None:
    parser = common.add_command(actions, "tournament", "play whole tournaments", run)
    parser.add_argument("--you", metavar="ID", help="the player's fighter; default: goten")
    parser.add_argument(
        "--runs", type=whole_number(1, 10**5), default=20, metavar="N", help="default: 20"
    )
    parser.add_argument(
        "--rank", type=whole_number(1, 1000), default=1, metavar="N", help="default: 1"
    )
    add_run_options(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.catalogue import find
    from game.play.tournament.content import DEFAULT_FIGHTER, check_rank, content_of
    from game.simulation.pool import Rate, run_all
    from game.simulation.tournaments import TournamentRuns, summary
    from game.simulation.weigh_in import weigh

    catalogue = common.catalogue_with_warnings(args)
    content = content_of(catalogue)
    you = find(catalogue.characters, args.you or DEFAULT_FIGHTER, "character")
    check_rank(content, args.rank)
    measure = weigh(catalogue, content, you.id)
    runs = TournamentRuns(catalogue, you.id, measure, args.rank, args.seed)
    playing = run_all(runs, args.runs, args.jobs)
    results = list(with_progress(playing, args.runs, "Playing", args.json))
    figures = summary(results)
    for result in results:
        if result.stuck:
            print(printable(f"stuck in {result.stuck}"), file=sys.stderr)
    if args.json:
        common.print_json(figures)
        return 0

    won = Rate(figures["won"], args.runs)
    rows = {
        "fighter": f"{you.name}, who deals {measure.deals:,}% and takes {measure.takes:,}%",
        "rank": f"{args.rank}, {content.ranks[args.rank - 1].name}",
        "runs": f"{args.runs:,}",
        "won": "{:,}: {:.0%} (95% interval {:.0%} to {:.0%})".format(
            figures["won"], won.share, *won.interval
        ),
        "stuck": f"{figures['stuck']:,}",
        "ties": f"{figures['ties']:,}",
        "rounds in a winning run": f"{figures['mean_rounds']:g}",
    }
    for round, reached in list(zip(content.rounds, figures["reached"], strict=True))[1:]:
        rows[f"reached the {round.name}"] = f"{reached:,}"
    width = max(map(len, rows))
    print("\n".join(printable(f"{label:<{width}}  {value}") for label, value in rows.items()))
    return 0
