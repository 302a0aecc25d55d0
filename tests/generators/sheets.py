"""Paints every figure to PNGs in sheets/: the whole cast, and each one's frames, at each size.

Name some figures, as in `python -m tests.generators.sheets goku ape`, to paint only their frames.
"""

import sys
from pathlib import Path
from typing import get_args

from PIL import Image, ImageDraw

from game.content.loader import load
from game.rules.character import Look
from game.ui.art.actors import Actor, Motion, duration, frame, portrait
from game.ui.art.canvas import Canvas
from tests.generators.effect_sheets import as_picture

FOLDER = Path(__file__).parents[2] / "sheets"
SIZES = (16, 26, 40)
SKIES = (0x5C8CC0, 0x2C3C58)
PAGE_WIDTH = 1800


def actor_for(catalogue, id):
    """With a tail if the figure has one of its own kind, or its character has any."""
    sheet, figure = catalogue.characters.get(id), catalogue.figures.get(id)
    tail = sheet.tail if sheet else figure.tail != "saiyan-tail"
    return Actor("", "", Look(sprite=id), tail=tail)


def page(cells, width, height, zoom):
    """`cells` holds a caption and a frame, or a portrait, for each."""
    columns = PAGE_WIDTH // (width * zoom)
    rows = -(-len(cells) // columns)
    canvas = Canvas([[SKIES[y // height % 2]] * columns * width for y in range(rows * height)])
    corners = [(at % columns * width, at // columns * height) for at in range(len(cells))]
    for (left, top), (_, drawn) in zip(corners, cells, strict=True):
        if hasattr(drawn, "feet"):
            drawn.at(left + width // 2, top + height - 2).draw(canvas)
        else:
            canvas.stand(drawn, left + width // 2, top + height)
    picture = as_picture(canvas)
    picture = picture.resize((canvas.width * zoom, canvas.height * zoom), Image.NEAREST)
    for (left, top), (caption, _) in zip(corners, cells, strict=True):
        ImageDraw.Draw(picture).text((left * zoom + 2, top * zoom), caption)
    return picture


def figures_page(cells, size):
    return page(cells, size * 3 // 2, size * 5 // 4 + 2, 130 // size)


def frames_of(catalogue, actor, size):
    """Each frame that differs from the one before."""
    cells, last = [], None
    for motion in get_args(Motion):
        rate = catalogue.motions[motion].rate
        for step in range(round(duration(catalogue, motion) * rate)):
            drawn = frame(catalogue, actor, motion, step / rate, size)
            if drawn.image.rows != last:
                cells.append((f"{motion} {step}", drawn))
            last = drawn.image.rows
    return cells


def paint_figures(catalogue, ids):
    (FOLDER / "figures").mkdir(parents=True, exist_ok=True)
    cast = {id: actor_for(catalogue, id) for id in ids}
    faces = [(id, portrait(catalogue, actor, 40)) for id, actor in cast.items()]
    page(faces, 42, 44, 4).save(FOLDER / "portraits.png")
    for size in SIZES:
        standing = [(id, frame(catalogue, actor, size=size)) for id, actor in cast.items()]
        figures_page(standing, size).save(FOLDER / f"cast-{size}.png")
        for id, actor in cast.items():
            frames = frames_of(catalogue, actor, size)
            figures_page(frames, size).save(FOLDER / "figures" / f"{id}-{size}.png")


if __name__ == "__main__":
    game = load()
    paint_figures(game, sys.argv[1:] or list(game.figures))
    print(f"Painted {FOLDER}")
