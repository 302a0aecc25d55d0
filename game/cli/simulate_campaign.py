"""`fivecount simulate campaign`: whole campaigns, played by a policy."""

import argparse
import sys
from pathlib import Path

from game.cli import common
from game.cli.simulate_options import add_run_options, typing_speed, whole_number, with_progress
from game.content.problems import UnknownId, printable

POLICIES = (
    *("balanced", "train-only", "fight-only", "random"),
    *("no-training", "no-fights", "no-hunt", "snake-way", "dies"),
)


def add_to(actions: common.Commands) -> None:
    parser = common.add_command(actions, "campaign", "play whole campaigns", run)
    parser.add_argument("--policy", choices=POLICIES, default=POLICIES[0])
    parser.add_argument("--wpm", type=typing_speed, default=40.0, metavar="N", help="default: 40")
    parser.add_argument(
        "--runs", type=whole_number(1, 10**5), default=10, metavar="N", help="default: 10"
    )
    parser.add_argument(
        "--rank", type=whole_number(0, 1000), default=0, metavar="N",
        help="with the hardships up to this one; default: 0, none",
    )  # fmt: skip
    parser.add_argument(
        "--campaign", metavar="ID", help="default: the last one loaded that is no sequel"
    )
    parser.add_argument(
        "--judgement", default="normal", metavar="LEVEL",
        help="the simulated player's: easy, normal (the default), hard, legend, greedy or random",
    )  # fmt: skip
    parser.add_argument(
        "--record", type=Path, metavar="DIR", help="write each fight's transcript in this folder"
    )
    parser.add_argument("--no-talents", action="store_true", help="take none at any breakthrough")
    parser.add_argument("--style", metavar="ID", help="train for one style of talents, and pick it")
    parser.add_argument(
        "--without", action="append", default=[], metavar="TALENT", help="never take this talent"
    )
    add_run_options(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.catalogue import find
    from game.play.campaign.saved import content_of, newest_campaign
    from game.simulation.campaigns import CampaignRuns, summary
    from game.simulation.pool import run_all
    from game.simulation.talents import Taste

    catalogue = common.catalogue(args)
    campaign = newest_campaign(catalogue)
    if args.campaign:
        campaign = find(catalogue.campaigns, args.campaign, "campaign")
    if args.rank > len(campaign.ranks):
        raise UnknownId(f"There is no rank {args.rank}. The highest is {len(campaign.ranks)}.")
    level = find(catalogue.difficulties, args.judgement, "AI level").id
    style = find(catalogue.talent_styles, args.style, "style of talents").id if args.style else ""
    without = tuple(find(catalogue.talents, name, "talent").id for name in args.without)
    taste = Taste(style, without, takes_any=not args.no_talents)
    if args.record:
        common.check_output(args, args.record / "run.txt")
        args.record.mkdir(parents=True, exist_ok=True)
    trial = CampaignRuns(
        catalogue,
        campaign.id,
        args.policy,
        args.wpm,
        args.seed,
        level,
        args.record,
        args.rank,
        taste,
    )
    playing = run_all(trial, args.runs, args.jobs)
    results = list(with_progress(playing, args.runs, "Playing", args.json))
    skipped = [boss.scene for boss in content_of(catalogue, campaign).earlier_bosses]
    figures = summary([boss.scene for boss in campaign.bosses], results)
    figures["first_try"] = {id: n for id, n in figures["first_try"].items() if id not in skipped}
    if args.json:
        common.print_json(figures)
        return 0

    rows = {key.replace("_", " "): f"{n:,g}" for key, n in figures.items() if key != "first_try"}
    rows |= {f"first try: {boss}": f"{share:.0%}" for boss, share in figures["first_try"].items()}
    width = max(map(len, rows))
    print("\n".join(printable(f"{label:<{width}}  {value:>8}") for label, value in rows.items()))
    for result in results:
        if result.stuck:
            print(printable(f"stuck in {result.stuck}"), file=sys.stderr)
    return 0
