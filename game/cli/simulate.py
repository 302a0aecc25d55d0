"""`fivecount simulate`: headless play, for tuning and for trying out a mod."""

from __future__ import annotations

import argparse
import time
from typing import TYPE_CHECKING

from game.cli import common, simulate_campaign, simulate_tournament
from game.cli.simulate_options import add_run_options, typing_speed, whole_number, with_progress
from game.content.problems import printable

if TYPE_CHECKING:
    from game.simulation.series import Series, SeriesTotals


def add_to(commands: common.Commands) -> None:
    group = common.add_command(commands, "simulate", "play many games with no screen")
    actions = group.add_subparsers(metavar="ACTION", required=True)
    parser = common.add_command(actions, "duel", "fight two AIs against each other", duel)
    parser.add_argument("a", metavar="A", help="a character")
    parser.add_argument("b", metavar="B", help="another, or the same")
    parser.add_argument(
        "--fights", type=whole_number(1, 10**9), default=200, metavar="N", help="default: 200"
    )
    for side in "ab":
        parser.add_argument(
            f"--ai-{side}", default="normal", metavar="LEVEL",
            help="easy, normal (the default), hard, legend, greedy or random",
        )  # fmt: skip
        parser.add_argument(
            f"--wpm-{side}", type=typing_speed, metavar="N",
            help="ordinary hands at this speed and the classic pace, in place of the level's own",
        )  # fmt: skip
    parser.add_argument("--rules", default="standard", metavar="ID", help="default: standard")
    add_run_options(parser)

    simulate_campaign.add_to(actions)
    simulate_tournament.add_to(actions)


def duel(args: argparse.Namespace) -> int:
    from game.content.catalogue import find
    from game.rules.match import Match
    from game.simulation.pool import run_all
    from game.simulation.series import Series, SeriesTotals

    catalogue = common.catalogue(args)
    a, b = (find(catalogue.characters, name, "character") for name in (args.a, args.b))
    ai_a, ai_b = (find(catalogue.difficulties, ai, "AI level").id for ai in (args.ai_a, args.ai_b))
    match = Match(catalogue.book, find(catalogue.rules, args.rules, "ruleset"), (a, b))
    series = Series(catalogue, match, (ai_a, ai_b), (args.wpm_a, args.wpm_b), args.seed)

    totals, began = SeriesTotals(), time.perf_counter()
    results = run_all(series, args.fights, args.jobs)
    for result in with_progress(results, args.fights, "Fighting", args.json):
        totals.add(result)
    seconds = time.perf_counter() - began

    if args.json:
        figures = {key: value for key, value in vars(totals).items() if key != "rounds"}
        common.print_json(
            {**figures, "mean_rounds": round(totals.mean_rounds, 3), "seconds": round(seconds, 4)}
        )
    else:
        print("\n".join(map(printable, _report(series, totals, seconds))))
    return 0


def _report(series: Series, totals: SeriesTotals, seconds: float) -> list[str]:
    a, b = (
        f"{side}: {sheet.name}, {level}" + (f" at {wpm:g} wpm" if wpm else "")
        for side, sheet, level, wpm in zip(
            "AB", series.match.sheets, series.levels, series.wpms, strict=True
        )
    )
    rows = {a: totals.wins_a, b: totals.wins_b, "Ties": totals.ties}
    rows |= {"First mover": totals.first_mover_wins, "Round limit reached": totals.round_limits}
    width = max(map(len, rows))
    lines = [f"{'':<{width}}  {'fights':>7}  {'share':>6}  95% interval"]
    for label, hits in rows.items():
        rate = totals.rate(hits)
        low, high = rate.interval
        lines.append(f"{label:<{width}}  {hits:>7,}  {rate.share:>6.1%}  {low:.1%} to {high:.1%}")
    if series.match.abilities_off:
        lines += ["", f"Abilities are off under {series.match.rules.name}. Try --rules saga."]
    fights = "1 fight" if totals.fights == 1 else f"{totals.fights:,} fights"
    return [*lines, "", f"{fights} in {seconds:.1f} s, {totals.mean_rounds:.1f} rounds on average."]
