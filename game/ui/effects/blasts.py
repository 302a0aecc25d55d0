"""The shapes of ki in flight. Each has an edge, a body and a white core, and sheds light."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from game.ui.art.canvas import WHITE, Canvas, Point, Tint, shine, tint
from game.ui.effects.staging import Stroke, tones

GLOW = 0.26  # one strength of light, laid twice near the source, so that few colours come of it


def glow(canvas: Canvas, stroke: Stroke) -> None:
    light(canvas, stroke.tip, stroke.size, stroke.colour)


def light(canvas: Canvas, at: Point, reach: float, colour: int, floor: float | None = None) -> None:
    """It falls on whatever is drawn already, and makes a pool on the `floor`."""
    for share in (1, 0.72):
        canvas.oval(*at, reach * share, reach * share, glow_of(colour))
        if floor is not None:
            canvas.oval(at[0], floor, reach * share * 1.7, reach * share * 0.2 + 1, glow_of(colour))


def glow_of(colour: int) -> Tint:
    return shine(tones(colour).edge, GLOW)


def ball(canvas: Canvas, at: Point, radius: float, colour: int, long: float = 1) -> None:
    (x, y), (edge, body, pale) = at, tones(colour)
    x, y = round(x), round(y)
    rings = ((radius + 0.9, edge), (radius, body), (radius * 0.72, pale), (radius * 0.5, WHITE))
    for reach, shade in rings:
        canvas.oval(x, y, reach * long, reach, shade)


def orb(canvas: Canvas, stroke: Stroke) -> None:
    """In flight it has a tail. A large one has currents that circle it."""
    (x, y), size, (edge, body, pale) = stroke.tip, stroke.size, stroke.tones
    reach = size * 1.5 + stroke.unit * (2 + stroke.tick // 2 % 2 / 2)
    light(canvas, (round(x), round(y)), reach, body, stroke.floor)
    if stroke.travels:
        length = max(1, math.dist(stroke.start, stroke.end))
        for back in range(6, 0, -1):
            behind = stroke.along(max(0, stroke.share - back * (size * 0.4 + 0.5) / length))
            radius = size * (1 - back / 7.5)
            canvas.oval(*behind, radius, radius, tint(edge, 0.6) if back > 3 else edge)
    ball(canvas, (x, y), size, body)
    if size > 6:
        for index, (turn, far, _) in enumerate(stroke.chances):
            angle, reach = turn * math.tau + stroke.tick * 0.2, size * (0.62 + far * 0.34)
            for step in range(round(size * 0.7)):
                around = angle + step / reach
                across, down = math.cos(around) * reach, math.sin(around) * reach
                canvas.dot(x + across, y + down, pale if index % 2 else edge)


@lru_cache(maxsize=128)
def _cross_section(colour: int, half: int) -> list[int]:
    edge, body, pale = tones(colour)
    if half < 3:
        return [[body], [body, WHITE, body], [edge, body, WHITE, body, edge]][half]
    depths = (abs(row) / half for row in range(-half, half + 1))
    return [WHITE if d < 0.3 else pale if d < 0.52 else body if d < 0.86 else edge for d in depths]


def shaft(canvas: Canvas, stroke: Stroke) -> None:
    """A beam at its full length, with no head."""
    _shaft(canvas, replace(stroke, share=1))


def _shaft(canvas: Canvas, stroke: Stroke) -> None:
    """Swells run down it from the hands. Columns that are alike are painted together."""
    left, right = round(stroke.start[0]), round(stroke.tip[0])
    span, size, unit = stroke.end[0] - stroke.start[0] or 1, stroke.size, stroke.unit
    wavelength, phase = 2.2 * unit + size * 0.5, stroke.tick * 1.3

    def level(x: int) -> int:
        return round(stroke.along((x - left) / span)[1])

    def half_width(x: int) -> int:
        gone = abs(x - left)
        swell = 1 + 0.14 * math.sin(gone / wavelength - phase)
        return round(size * swell * min(1, 0.45 + gone / (5 * size + 1)))

    columns = range(max(0, min(left, right)), min(canvas.width, max(left, right) + 1))
    lit = glow_of(stroke.colour)
    for y, run in groupby(columns, level):
        stretch = list(run)
        for reach in (round(size + 2.5 * unit), round(size + 1.3 * unit)):
            for row in range(y - reach, y + reach + 1):
                if abs(row - y) >= size * 0.4:  # the rest is hidden by the beam
                    canvas.fill(row, stretch[0], stretch[-1] + 1, lit)
        for half, alike in groupby(stretch, half_width):
            first, *rest = alike
            for row, shade in enumerate(_cross_section(stroke.colour, half), y - half):
                canvas.fill(row, first, first + len(rest) + 1, shade)


def muzzle(canvas: Canvas, stroke: Stroke) -> None:
    """The ball that a beam comes out of, held just clear of the hands."""
    (x, y), radius = stroke.start, stroke.size * 0.8 + 0.4 + stroke.tick % 2 * 0.5
    ball(
        canvas, (x + math.copysign(stroke.size * 0.7, stroke.end[0] - x), y), radius, stroke.colour
    )


def beam(canvas: Canvas, stroke: Stroke) -> None:
    size, (x, y) = stroke.size, stroke.tip
    head = size * 1.45 + 0.6
    light(canvas, (round(x), round(y)), head * 1.4 + 2 * stroke.unit, stroke.colour, stroke.floor)
    muzzle(canvas, stroke)
    ball(canvas, (x, y), head, stroke.colour, long=1.15)
    length = max(1, abs(stroke.end[0] - stroke.start[0]))
    _shaft(canvas, replace(stroke, share=max(0, stroke.share - head * 0.75 / length)))
    core = stroke.along(max(0, stroke.share - head * 0.5 / length))
    canvas.oval(core[0], round(core[1]), head * 0.8, size * 0.45, WHITE)


def spiral(canvas: Canvas, stroke: Stroke) -> None:
    """A corkscrew about the path. Its far side is darker, and passes behind the middle."""
    (edge, body, pale), unit = stroke.tones, stroke.unit
    length = max(1, abs(stroke.end[0] - stroke.start[0]))
    pitch, phase = max(1.3, stroke.size * 0.28), stroke.tick * 0.9
    steps = math.ceil(stroke.size / pitch)  # for each column, so that the line has no gaps
    for column in range(round(length * stroke.share)):
        x, y = stroke.along(column / length)
        for step in range(steps):
            turn = (column + step / steps) / pitch - phase
            nearness, rise = math.cos(turn), math.sin(turn) * stroke.size
            if nearness > 0:
                shades = [body, pale] if unit > 1.3 else [body]
                canvas.put(round(x + nearness * pitch * 0.6), round(y + rise), shades)
            elif abs(rise) > stroke.size * 0.5:
                canvas.dot(x + nearness * pitch * 0.6, y + rise, edge)


def disc(canvas: Canvas, stroke: Stroke) -> None:
    (x, y), wide, (edge, body, pale) = stroke.tip, stroke.size, stroke.tones
    y, tall = round(y), max(1.1, wide * 0.24)
    canvas.oval(x, y, wide * 1.5, tall + 2 * stroke.unit, glow_of(body))
    if stroke.travels:
        canvas.line(stroke.along(max(0, stroke.share - 0.22)), (x, y), edge)
    canvas.oval(x, y + 0.6, wide + 0.5, tall + 0.3, edge)
    canvas.oval(x, y, wide, tall, body)
    canvas.oval(x, y, wide * 0.68, tall * 0.6, pale)
    canvas.oval(x, y, wide * 0.35, tall * 0.35, WHITE)
    for tooth in range(6):
        angle = tooth * math.tau / 6 + stroke.tick * 0.6
        canvas.dot(x + math.cos(angle) * (wide + 1), y + math.sin(angle) * (tall + 0.6), WHITE)


def volley(canvas: Canvas, stroke: Stroke) -> None:
    """A stream of shots, none ahead of the first. `arc` is how far they fan out."""
    for index, (_, lane, _) in enumerate(stroke.chances):
        share = stroke.share * ((index / stroke.count + stroke.now * 0.9) % 1 if index else 1)
        shot = replace(stroke, arc=stroke.arc * (lane * 1.6 - 0.6) if index else 0)
        canvas.line(shot.along(max(0, share - 0.08)), shot.along(share), stroke.tones.edge)
        ball(canvas, shot.along(share), stroke.size, stroke.colour, long=1.4)


def swarm(canvas: Canvas, stroke: Stroke) -> None:
    """Shots that take up posts all round the target, and close in together."""
    (x0, y0), (x1, y1) = stroke.start, stroke.end
    for index, (_, far, _) in enumerate(stroke.chances):
        angle = math.pi * (0.92 + 1.16 * index / max(1, stroke.count - 1))
        reach = stroke.unit * (10 + 6 * far) * min(1, (1 - stroke.share) * 6 + 0.2)
        x, y = x1 + math.cos(angle) * reach * 1.2, max(2, y1 + math.sin(angle) * reach * 0.8)
        gone = min(1, stroke.share * 1.5 - index / stroke.count * 0.25)
        if gone > 0:
            at = x0 + (x - x0) * gone, y0 + (y - y0) * gone + (stroke.tick // 3 + index) % 2
            light(canvas, at, stroke.size + 2 * stroke.unit, stroke.colour)
            ball(canvas, at, stroke.size, stroke.colour)


def square(canvas: Canvas, stroke: Stroke) -> None:
    """A square shaft of light that widens from the hands, with its echoes behind it."""
    (x0, y0), (x, y), (edge, body, pale) = stroke.start, stroke.tip, stroke.tones
    size = stroke.size
    canvas.polygon([(x0, y0), (x, y - size), (x, y + size + 1)], tint(body, 0.45))
    for echo in range(3):
        share = (echo / 3 + stroke.now) % 1
        (across, down), half = stroke.along(stroke.share * share), size * share
        left, right, top, bottom = (
            across - half * 0.6,
            across + half * 0.6,
            down - half,
            down + half,
        )
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        for index in range(4):
            canvas.line(corners[index - 1], corners[index], pale)
    for share, shade in ((1, edge), (0.86, body), (0.6, pale), (0.38, WHITE)):
        half = round(size * share)
        canvas.box(round(x) - half, round(y) - half, 2 * half + 1, 2 * half + 1, shade)


def wave(canvas: Canvas, stroke: Stroke) -> None:
    """Crescents of pressed air."""
    (x, y), (edge, body, _), way = stroke.tip, stroke.tones, stroke.facing
    paints = (body, tint(body, 0.6), tint(edge, 0.45), tint(edge, 0.25))
    for index, paint in enumerate(paints[: stroke.count]):
        radius = max(1, stroke.size * (1 - index * 0.16))
        for row in range(-round(radius), round(radius) + 1):
            bend = (row / radius) ** 2
            front = x - way * (index * 3.2 * stroke.unit + bend * radius * 0.55)
            left, right = sorted((front, front - way * (1 + 1.3 * stroke.unit * (1 - bend))))
            canvas.fill(round(y) + row, round(left), round(right), paint)
