"""Two beams that have met, pushing a ball of light back and forth."""

import math
from random import Random

from game.play.struggle import RunningStruggle
from game.ui.art import blasts
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix

REACH = 0.4  # how far from the middle the meeting point can go, as a share of the way
SPARKS = 18
RIVAL_COLOUR = 0xFF5CC8  # for the second of two beams that look alike


def draw_struggle(
    canvas: Canvas, struggle: RunningStruggle, path: blasts.Path, now: float, scale: int, calm: bool
) -> None:
    """`path` runs from seat 0's hands to seat 1's. A beam swells with each syllable."""
    share = 0.5 + REACH * struggle.balance(now)
    x, y = path.at(share)
    one, two = (blasts.colour_of(move) for move in struggle.state.moves)
    colours = (one, RIVAL_COLOUR if one == two else two)
    heat = 1 + struggle.progress(now)
    pulse = 0 if calm else math.sin(now * 12) * 0.6

    _light_the_ground(canvas, x, 12 * scale * heat, mix(*colours, 0.5), scale)
    sides = zip((path, path.reversed), (share, 1 - share), colours, struggle.pushers, strict=True)
    for way, length, colour, pusher in sides:
        thickness = scale * (1 + min(2, pusher.pushed // 3))
        blasts.beam(canvas, way, length, thickness + 1, mix(colour, BLACK, 0.45))
        blasts.beam(canvas, way, length, thickness, colour)
        blasts.ball(canvas, *way.start, thickness + 1, thickness + 1, colour)
    size = scale * (2.5 + 1.6 * heat + pulse)
    for side, colour in zip((-1, 1), colours, strict=True):
        canvas.oval(x + side * size / 2, y, size * 0.8, size * 1.25, colour)
    canvas.oval(x, y, size * 0.7, size, WHITE)

    dice = Random(0 if calm else int(now * 10))
    for _ in range(round(SPARKS * heat)):
        angle, far = dice.uniform(0, math.tau), size * dice.uniform(1.3, 3)
        left, top = round(x + math.cos(angle) * far), round(y + math.sin(angle) * far)
        canvas.box(left, top, scale, scale, dice.choice((WHITE, *colours)))


def _light_the_ground(canvas: Canvas, x: float, reach: float, colour: int, scale: int) -> None:
    for row in canvas.rows[-2 * scale :]:
        for column in range(max(0, round(x - reach)), min(canvas.width, round(x + reach))):
            row[column] = mix(row[column], colour, round(0.7 * (1 - abs(column - x) / reach), 1))
