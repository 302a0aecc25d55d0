"""`fivecount replay`: play a transcript back on the fight screen."""

import argparse
from pathlib import Path

from game.cli import common


def add_to(commands: common.Commands) -> None:
    summary = "play a transcript back on the fight screen"
    parser = common.add_command(commands, "replay", summary, run)
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: argparse.Namespace) -> int:
    from game.play.replay import Replay
    from game.transcripts.reading import read_transcript
    from game.ui.fight.replay import ReplayScreen

    replay = Replay(read_transcript(args.file, common.packs(args), common.mods(args)))
    catalogue = common.catalogue(args)
    return common.play(args, catalogue, lambda game: game.push_screen(ReplayScreen(replay)))
