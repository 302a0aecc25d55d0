"""`make capture`: play a real fight on a pseudo-terminal, and save it as the README's animation."""

import copy
import itertools
import tempfile
import time
from pathlib import Path

from PIL import Image

from tests.support.pty_game import ROOT, game, play_fight
from tests.support.terminal import paint

FRAME = 0.2
FIGHT = (
    "duel",
    "--you",
    "goku",
    "--foe",
    "vegeta",
    "--seed",
    4,
    "--pace",
    "classic",
    "--difficulty",
    "easy",
)
MOVES = itertools.chain(["super saiyan"], itertools.repeat("kamehameha"))


def main():
    screens = []

    def look():
        if not screens or time.perf_counter() - screens[-1][0] >= FRAME:
            terminal.text()
            screens.append(
                (
                    time.perf_counter(),
                    {y: copy.copy(row) for y, row in terminal.screen.buffer.items()},
                )
            )

    with tempfile.TemporaryDirectory() as home:
        with game(Path(home), *FIGHT) as terminal:
            terminal.wait_for("YOUR MOVE")
            play_fight(terminal, MOVES, wpm=75, look=look)
        size = terminal.screen.columns, terminal.screen.lines

    frames = [
        paint(buffer, *size).resize((800, 480), Image.Resampling.BOX) for _, buffer in screens
    ]
    strip = Image.new("RGB", (800, 480 * len(frames[::10])))
    for index, frame in enumerate(frames[::10]):
        strip.paste(frame, (0, 480 * index))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lengths = [round(1000 * (b - a)) for (a, _), (b, _) in itertools.pairwise(screens)]
    path = ROOT / "docs" / "fight.gif"
    first.save(
        path, save_all=True, append_images=rest, duration=[*lengths, 2000], loop=0, optimize=True
    )
    print(f"{path.name}: {len(frames)} frames, {path.stat().st_size // 1024} kB")


if __name__ == "__main__":
    main()
