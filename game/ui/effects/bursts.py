"""The shapes that spread from one point: explosions, shields and columns of light."""

import math

from game.ui.art.canvas import WHITE, Canvas, tint
from game.ui.effects.blasts import glow_of, light
from game.ui.effects.staging import Stroke

FLAT = 0.22  # how tall a circle on the ground looks, against its width


def ring(canvas: Canvas, stroke: Stroke) -> None:
    """It thins as it spreads. With a count of 1 it lies on the ground."""
    tall = stroke.size * FLAT + 1 if stroke.count == 1 else stroke.size
    thickness = 1 + stroke.unit * 0.8 * (1 - stroke.share)
    paint = stroke.tones.light if stroke.share < 0.6 else tint(stroke.colour, 0.6)
    canvas.ring(*stroke.tip, stroke.size, tall, thickness, paint)


def bubble(canvas: Canvas, stroke: Stroke) -> None:
    (x, y), size, (_, body, pale) = stroke.tip, stroke.size, stroke.tones
    canvas.oval(x, y, size, size, glow_of(body))
    canvas.ring(x, y, size, size, 2.2 * stroke.unit, glow_of(body))
    canvas.ring(x, y, size, size, 1, body)
    for step in range(round(size)):
        angle = stroke.tick * 0.25 - 2.6 + step / size * 0.8
        canvas.dot(x + math.cos(angle) * (size - 1), y + math.sin(angle) * (size - 1), WHITE)
        canvas.dot(x - math.cos(angle) * (size - 1), y - math.sin(angle) * (size - 1), pale)


def dome(canvas: Canvas, stroke: Stroke) -> None:
    """A fireball of several lobes, which burns out from the middle."""
    (x, y), size, (edge, body, pale) = stroke.tip, stroke.size, stroke.tones
    light(canvas, (x, y), size * 1.5, body)
    heat = min(1, (1 - stroke.share) ** 0.4 * 1.5)
    if heat < 0.35:
        canvas.ring(x, y, size, size, size * heat + 1, tint(edge, 0.6))
        return
    lobes = [(x, y, size * 0.86)]
    for index, (turn, far, _) in enumerate(stroke.chances):
        angle, radius = (index + turn) * math.tau / stroke.count, size * (0.26 + far * 0.16)
        lobes.append((math.cos(angle) * size * 0.68 + x, math.sin(angle) * size * 0.68 + y, radius))
    for share, shade in ((1, edge), (0.88, body), (0.72 * heat**0.5, pale), (0.55 * heat, WHITE)):
        for across, down, radius in lobes:
            at = x + (across - x) * share, y + (down - y) * share
            canvas.oval(*at, radius * share, radius * share, shade)


def pillar(canvas: Canvas, stroke: Stroke) -> None:
    """A column of flame from here to the top of the picture."""
    (x, foot), (edge, body, pale) = stroke.tip, stroke.tones
    bands = ((1.5, glow_of(body)), (1, edge), (0.86, body), (0.62, pale), (0.36, WHITE))
    for row in range(min(canvas.height, round(foot) + 1)):
        height = (foot - row) / stroke.unit
        half = stroke.size * (1 + 0.5 / (1 + height) + 0.1 * math.sin(height / 2 - stroke.tick * 2))
        for share, paint in bands:
            canvas.fill(row, round(x - half * share), round(x + half * share) + 1, paint)


def rays(canvas: Canvas, stroke: Stroke) -> None:
    (x, y), paint = stroke.tip, tint(stroke.tones.light, 0.5)
    for index, (turn, far, _) in enumerate(stroke.chances):
        angle = (index + turn * 0.6) * math.tau / stroke.count + stroke.tick // 2 * 0.07
        reach = stroke.size * (0.6 + 0.4 * far)
        ends = [(x + math.cos(a) * reach, y + math.sin(a) * reach) for a in (angle, angle + 0.13)]
        canvas.polygon([(x, y), *ends], paint)


def star(canvas: Canvas, stroke: Stroke) -> None:
    """The spiked flash of a blow, with `count` points."""
    (x, y), points = stroke.tip, 2 * max(3, stroke.count)
    for share, shade in ((1, stroke.colour), (0.6, WHITE)):
        corners = []
        for index in range(points):
            reach = stroke.size * share * (1, 0.3, 0.75, 0.3)[index % 4]
            angle = index * math.tau / points
            corners.append((x + math.cos(angle) * reach, y + math.sin(angle) * reach))
        canvas.polygon(corners, shade)
