"""Contact sheets of every effect and backdrop: python -m tests.generators.effect_sheets FOLDER."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw

from game.content.loader import load
from game.ui.art.actors import actor_of, frame
from game.ui.effects.playing import colour_of, effect_named, effect_of_move, play
from game.ui.effects.staging import PLAIN, Mark, Staging
from game.ui.fight.arena.attacks import POSES
from game.ui.fight.arena.shot import UNITS_WIDE
from game.ui.scenery.backdrops import GROUND, backdrop

ARENAS = [(80, 20, 16), (120, 34, 26), (120, 52, 40), (200, 78, 52)]  # with the figures' size
ATTACKS = ("", "renzoku", "wave", "flare")  # techniques, the first being none
PER_SHEET = 12


def as_picture(canvas):
    pixels = b"".join(pixel.to_bytes(3) for row in canvas.rows for pixel in row)
    return Image.frombytes("RGB", (canvas.width, canvas.height), pixels)


def save_sheet(path, rows, zoom=2):
    """`rows` are captions, each with its canvases."""
    width = max(sum(each.width * zoom + 4 for each in row) for _, row in rows)
    heights = [max(each.height for each in row) * zoom + 14 for _, row in rows]
    sheet, y = Image.new("RGB", (width, sum(heights))), 0
    for (caption, row), height in zip(rows, heights, strict=True):
        ImageDraw.Draw(sheet).text((2, y + 1), caption)
        x = 0
        for canvas in row:
            size = canvas.width * zoom, canvas.height * zoom
            sheet.paste(as_picture(canvas).resize(size, Image.NEAREST), (x, y + 14))
            x += size[0] + 4
        y += height
    sheet.save(path)


def still(catalogue, place, arena, pieces=(), progress=0, colour=PLAIN, motion="idle"):
    width, height, size = arena
    scale = size // 16
    canvas, floor = backdrop(catalogue, place, width, height, scale).copy(), height - GROUND * scale
    cast = (("goku", motion, width // 6, 1), ("vegeta", "idle", width * 5 // 6, -1))
    figures, marks = [], []
    for id, doing, x, facing in cast:
        figures.append(
            frame(catalogue, actor_of(catalogue.characters[id]), doing, 9, size, facing).at(
                x, floor
            )
        )
        marks.append(Mark(x, floor, size, facing, figures[-1].hands))
    staging = Staging(*marks, colour, now=progress * 3, unit=min(size / 16, width / UNITS_WIDE))
    play(canvas, pieces, staging, progress, behind=True)
    for figure in figures:
        figure.draw(canvas)
    play(canvas, pieces, staging, progress, behind=False)
    return canvas


def move_row(catalogue, move, arena):
    effect = effect_of_move(catalogue, move)
    moments = [
        (effect.charge, 0.9, POSES[effect.pose]),
        *((effect.pieces, progress, "fire") for progress in (0.3, 0.75)),
        *((effect.impact, progress, "fire") for progress in (0.1, 0.3, 0.65)),
    ]
    return move.name, [
        still(catalogue, "wasteland", arena, pieces, progress, colour_of(move), motion)
        for pieces, progress, motion in moments
    ]


def effect_row(catalogue, id, arena):
    pieces = effect_named(catalogue, id).pieces
    times = (0.05, 0.2, 0.4, 0.55, 0.7, 0.9)
    return id, [still(catalogue, "namek", arena, pieces, progress) for progress in times]


def main(folder, arena=ARENAS[2]):
    catalogue = load()
    folder.mkdir(parents=True, exist_ok=True)
    moves = [move for move in catalogue.moves.values() if move.technique in ATTACKS]
    shown = {effect_of_move(catalogue, move).id for move in moves}
    groups = {
        "backdrops": [
            (id, [still(catalogue, id, each) for each in ARENAS]) for id in catalogue.backdrops
        ],
        "moves": [move_row(catalogue, move, arena) for move in moves],
        "effects": [
            effect_row(catalogue, id, arena) for id in catalogue.effects if id not in shown
        ],
    }
    for name, rows in groups.items():
        for start in range(0, len(rows), PER_SHEET):
            path = folder / f"{name}-{start // PER_SHEET + 1}.png"
            save_sheet(path, rows[start : start + PER_SHEET], 3 if name == "backdrops" else 2)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
