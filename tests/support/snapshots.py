"""Snapshots as text that a diff can show, with a letter for each cell's or pixel's colour.

r o y g c b v p    red, orange, yellow, green, cyan, blue, violet, pink; capitals if bright
. - #              nearly black, grey, nearly white

Each row ends with a checksum of its exact colours, so a change of shade shows too.
"""

import os
import zlib
from colorsys import rgb_to_hsv
from pathlib import Path

from rich.cells import cell_len

FOLDER = Path(__file__).parents[1] / "ui" / "snapshots"
HUES = {15: "r", 42: "o", 70: "y", 160: "g", 200: "c", 255: "b", 290: "v", 340: "p", 360: "r"}


def assert_snapshot(name, text):
    path = FOLDER / f"{name}.txt"
    if os.environ.get("SNAPSHOTS") == "update":
        path.parent.mkdir(exist_ok=True)
        path.write_text(text + "\n", "utf-8")
    assert text + "\n" == path.read_text("utf-8")


def screen_colours(strips):
    """A cell has its character's colour, or its background's if it is blank."""
    rows = []
    for strip in strips:
        seen, exact = [], []
        for text, style, _ in strip:
            for char in text:
                back = style.bgcolor.get_truecolor()
                front = back if char == " " else style.color.get_truecolor()
                seen += [front] * cell_len(char)
                exact += [*front, *back]
        rows.append(_row(seen, exact))
    return "\n".join(rows)


def canvas_colours(canvas):
    rows = [[pixel.to_bytes(3) for pixel in row] for row in canvas.rows]
    return "\n".join(_row(row, b"".join(row)) for row in rows)


def _row(colours, exact):
    return f"{''.join(map(_letter, colours))} {zlib.crc32(bytes(exact)):08x}"


def _letter(colour):
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in colour))
    if value < 0.25:
        return "."
    if saturation < 0.25:
        return "#" if value > 0.8 else "-"
    letter = next(letter for end, letter in HUES.items() if hue * 360 <= end)
    return letter.upper() if value > 0.7 else letter


def assert_screen(player, name):
    width, height = player.app.size
    colours = screen_colours(player.strips)
    assert_snapshot(f"{name}-{width}x{height}", f"{player.text}\n\n{colours}")
