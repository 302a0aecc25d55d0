"""Paints every screen at three sizes, to PNGs in sheets/screens/.

Name some, as in `python -m tests.generators.screens town hub --size 120x40`, to paint only those.
"""

import argparse
import asyncio

from game.content.loader import load
from tests.generators import campaign_screens, menu_screens, tournament_screens
from tests.generators.screen_shots import session
from tests.generators.sheets import FOLDER

SCREENS = menu_screens.SCREENS | campaign_screens.SCREENS | tournament_screens.SCREENS
SIZES = ("80x24", "120x40", "200x55")
LOOKS = {
    "no-color": {"no_color": True},
    "ascii": {"settings": {"plain_ascii": True}},
    "reduced-motion": {"settings": {"reduced_motion": True}},
}


async def picture(catalogue, name, size, look=None):
    async with session(catalogue, tuple(map(int, size.split("x"))), **LOOKS.get(look, {})) as game:
        await SCREENS[name](game)
        return await game.picture()


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Screens: {', '.join(SCREENS)}")
    parser.add_argument("names", nargs="*", metavar="SCREEN")
    parser.add_argument("--size", action="append", help="such as 100x30; may be repeated")
    parser.add_argument("--look", choices=LOOKS)
    arguments, catalogue = parser.parse_args(), load()
    if unknown := set(arguments.names) - set(SCREENS):
        parser.error(f"there is no screen called {', '.join(sorted(unknown))}")
    folder = FOLDER / "screens" / (arguments.look or "")
    folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or SCREENS:
        for size in arguments.size or SIZES:
            painted = asyncio.run(picture(catalogue, name, size, arguments.look))
            painted.save(folder / f"{name}-{size}.png")
    print(f"Painted {folder}")


if __name__ == "__main__":
    main()
