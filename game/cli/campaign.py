"""`fivecount campaign`: continue a campaign, or start one."""

import argparse

from game.cli import common


def add_to(commands: common.Commands) -> None:
    parser = common.add_command(commands, "campaign", "continue a campaign, or start one", run)
    parser.add_argument("--slot", help="default: the last one played, or a new one with --name")
    parser.add_argument("--name", type=name, help="start with the default Saiyan, so named")


def name(text: str) -> str:
    from game.campaign.creation import LONGEST_NAME, tidy_name

    if not tidy_name(text) or tidy_name(text) != " ".join(text.split()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {LONGEST_NAME} printable characters")
    return text


def run(args: argparse.Namespace) -> int:
    from game.storage.slots import DamagedSave, Slots
    from game.ui.campaign.flow import CampaignFlow

    catalogue, slots = common.catalogue(args), Slots(common.home(args).campaigns)
    slot, hero = args.slot, args.name
    if slot is None and not hero:
        slot = next(iter(slots.all()), None)
    if slot is not None:
        # A slot that is locked, misnamed or too new is an error here, and not a dialog.
        with slots.open(slot) as opened:
            try:
                opened.load()
            except DamagedSave:
                if not opened.last_good():
                    raise
    return common.play(args, catalogue, lambda game: game.push_screen(CampaignFlow(slot, hero)))
