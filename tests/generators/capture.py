"""`make capture`: the README's stills, and its animation of a real fight on a terminal."""

import asyncio
import copy
import itertools
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from PIL import Image

from game.content.loader import load
from game.storage.home import Home
from game.storage.settings import Settings, SettingsFile
from tests.generators.screens import picture
from tests.support.pty_game import ROOT, game, play_fight
from tests.support.terminal import paint

DOCS = ROOT / "docs"
FRAME, LONGEST = 0.2, 24  # seconds
FIGHT = "duel --you goku --foe vegeta --seed 4 --pace classic --difficulty easy"
MOVES = itertools.chain(["super saiyan"], itertools.repeat("kamehameha"))
STILLS = {"late-hub": "hub.png", "talents": "talents.png"}  # from screens.py


def filmed(catalogue):
    """The fight's first screens, each with its time."""
    screens = []

    def look():
        now = time.perf_counter()
        if screens and now - screens[0][0] > LONGEST:
            raise TimeoutError
        if not screens or now - screens[-1][0] >= FRAME:
            terminal.text()
            screens.append((now, {y: copy.copy(row) for y, row in terminal.screen.buffer.items()}))

    with tempfile.TemporaryDirectory() as home:
        # A player who has seen the tips is not held up to read them.
        settings = Home(Path(home), Path(home)).settings
        SettingsFile(settings).write(Settings(explained=(*catalogue.words, *catalogue.moves)))
        with game(Path(home), *FIGHT.split()) as terminal, suppress(TimeoutError):
            terminal.wait_for("YOUR MOVE", timeout=60)
            play_fight(terminal, MOVES, wpm=75, look=look)
    return screens


def save_animation(catalogue, path):
    screens = filmed(catalogue)
    frames = [paint(buffer, 80, 24) for _, buffer in screens]
    (width, height), samples = frames[0].size, frames[::6]
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, height * index))
    palette = strip.quantize(160, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lengths = [round(1000 * (b - a)) for (a, _), (b, _) in itertools.pairwise(screens)]
    first.save(
        path, save_all=True, append_images=rest, duration=[*lengths, 1000], loop=0, optimize=True
    )


def main():
    catalogue = load()
    save_animation(catalogue, DOCS / "fight.gif")
    for screen, name in STILLS.items():
        asyncio.run(picture(catalogue, screen, "120x40")).save(DOCS / name, optimize=True)
    for name in ("fight.gif", *STILLS.values()):
        print(f"{name}: {(DOCS / name).stat().st_size // 1024} kB")


if __name__ == "__main__":
    main()
