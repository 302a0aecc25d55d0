"""`fivecount` alone: the title screen."""

import argparse

from game.cli import common


def run(args: argparse.Namespace) -> int:
    from game.content.loader import load_for_play
    from game.ui.menus.title import TitleScreen

    for pack in common.packs(args):
        pack.stat()
    # A broken pack never stops the game from starting: the title screen says what is wrong with it.
    catalogue = load_for_play(mods=[*common.mods(args), *common.packs(args)])
    return common.play(args, catalogue, lambda game: game.push_screen(TitleScreen()))
