"""`fivecount campaign`: continue a campaign, or start one."""

import argparse
from typing import TYPE_CHECKING

from game.cli import common
from game.cli.simulate_options import whole_number
from game.content.problems import UnknownId

if TYPE_CHECKING:
    from game.content.catalogue import Catalogue
    from game.storage.home import Home


def add_to(commands: common.Commands) -> None:
    parser = common.add_command(commands, "campaign", "continue a campaign, or start one", run)
    parser.add_argument("--slot", help="default: the last one played, or a new one with --name")
    parser.add_argument("--name", type=name, help="start with the default Saiyan, so named")
    parser.add_argument(
        "--rank",
        type=whole_number(0, 1000),
        metavar="N",
        help="start at a rank that you have opened",
    )


def name(text: str) -> str:
    from game.campaign.creation import LONGEST_NAME, tidy_name

    if not tidy_name(text) or tidy_name(text) != " ".join(text.split()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {LONGEST_NAME} printable characters")
    return text


def run(args: argparse.Namespace) -> int:
    from game.storage.slots import DamagedSave, SlotError, Slots
    from game.ui.campaign.flow import CampaignFlow

    catalogue, slots = common.catalogue(args), Slots(common.home(args).campaigns)
    slot, hero, rank = args.slot, args.name, args.rank
    if rank:
        _check_open(catalogue, common.home(args), rank)
    if slot is None and not hero and rank is None:
        slot = next(iter(slots.all()), None)
    if slot is not None:
        # A slot that is locked, misnamed or too new is an error here, and not a dialog.
        with slots.open(slot) as opened:
            if rank is not None and opened.in_use:
                raise SlotError(opened.path, "This run has its rank. Name an empty slot, or none.")
            try:
                opened.load()
            except DamagedSave:
                if not opened.last_good():
                    raise
    return common.play(
        args, catalogue, lambda game: game.push_screen(CampaignFlow(slot, hero, rank))
    )


def _check_open(catalogue: "Catalogue", home: "Home", rank: int) -> None:
    from game.campaign.hall_of_fame import opened
    from game.play.campaign import finished_runs
    from game.play.campaign.saved import content_of, newest_campaign

    content = content_of(catalogue, newest_campaign(catalogue))
    if rank > len(content.ranks):
        raise UnknownId(f"There is no rank {rank}. The highest is {len(content.ranks)}.")
    if rank > (highest := opened(finished_runs.hall(catalogue, home).runs, content).rank):
        raise UnknownId(f"Rank {rank} is not open yet. Finish a run at rank {highest} first.")
