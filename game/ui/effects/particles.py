"""The shapes made of many small things. Each one's course is fixed, so nothing is stored."""

import math

from game.ui.art.canvas import BLACK, WHITE, Canvas, mix, tint
from game.ui.effects.staging import Stroke, scatter


def sparks(canvas: Canvas, stroke: Stroke) -> None:
    """They fly out once. On something that travels, they are thrown off all the way."""
    x, y = stroke.tip
    for index, (turn, speed, late) in enumerate(stroke.chances):
        share = (stroke.now * 2.5 + late) % 1 if stroke.travels else stroke.share
        angle, reach = (index + turn) * math.tau / stroke.count, stroke.size * (0.5 + 0.5 * speed)
        far = reach * (0.25 + 0.75 * share)
        near, (across, down) = far - reach * 0.3 * (1 - share), (math.cos(angle), math.sin(angle))
        ends = (x + across * near, y + down * near), (x + across * far, y + down * far)
        canvas.line(*ends, stroke.colour if index % 2 else WHITE)


def gather(canvas: Canvas, stroke: Stroke) -> None:
    """Motes of ki drawn inward."""
    x, y = stroke.tip
    for index, (turn, speed, late) in enumerate(stroke.chances):
        left = 1 - (late + stroke.now * (1 + speed)) % 1
        angle = (index + turn) * math.tau / stroke.count
        across, down = math.cos(angle) * stroke.size, math.sin(angle) * stroke.size
        head = x + across * left, y + down * left
        canvas.line((x + across * (left + 0.06), y + down * (left + 0.06)), head, stroke.colour)
        canvas.dot(*head, WHITE)


def rise(canvas: Canvas, stroke: Stroke) -> None:
    """Motes or pebbles that float up, from `size` to either side."""
    (x, y), (edge, body, pale) = stroke.tip, stroke.tones
    for index, (place, speed, late) in enumerate(stroke.chances):
        share = (late + stroke.now * (0.5 + speed * 0.6)) % 1
        left, top = round(x + (place * 2 - 1) * stroke.size), round(y - share * 19 * stroke.unit)
        wide = max(1, round(stroke.unit * speed))
        canvas.box(left, top, wide, wide + 1, body if index % 2 else edge)
        canvas.dot(left, top, pale)


def debris(canvas: Canvas, stroke: Stroke) -> None:
    """Rocks thrown up, which fall back to where they began."""
    (x, y), share = stroke.tip, stroke.share
    for place, speed, bulk in stroke.chances:
        left = round(x + (place * 2 - 1) * stroke.size * 1.4 * share)
        top = round(y - stroke.size * (0.4 + speed) * 4 * share * (1 - share))
        wide = max(1, round(stroke.unit * (0.5 + bulk)))
        canvas.box(left, top, wide, wide, mix(stroke.colour, BLACK, 0.35))
        canvas.box(left, top, max(1, wide - 1), max(1, wide - 1), stroke.colour)


def smoke(canvas: Canvas, stroke: Stroke) -> None:
    (x, y), share, size = stroke.tip, stroke.share, stroke.size
    for paint, raised in ((tint(mix(stroke.colour, BLACK, 0.4), 0.6), 0), (stroke.colour, 0.3)):
        for place, speed, bulk in stroke.chances:
            radius = size * (0.2 + 0.2 * bulk) * math.sin(math.pi * (0.2 + 0.8 * share))
            across = x + (place * 2 - 1) * size * (0.5 + 0.7 * share)
            down = y - size * speed * (0.2 + 0.7 * share) - radius * raised
            canvas.oval(across, down, radius * (1.2 - raised), radius * (1 - raised), paint)


def lightning(canvas: Canvas, stroke: Stroke) -> None:
    """Short bolts that crackle about a point."""
    (x, y), chances = stroke.tip, scatter(stroke.tick // 2 % 16)
    for index in range(min(stroke.count, len(chances) // 5)):
        first, *bends = chances[5 * index : 5 * index + 5]
        angle, reach = first[0] * math.tau, stroke.size * 0.45
        at = x + math.cos(angle) * reach, y + math.sin(angle) * reach
        for step, (_, length, _) in enumerate(bends):
            heading, far = angle + (0.9 if step % 2 else -0.7), stroke.size * (0.1 + 0.18 * length)
            end = at[0] + math.cos(heading) * far, at[1] + math.sin(heading) * far
            canvas.line(at, end, WHITE if step < 2 else stroke.colour)
            at = end


def streaks(canvas: Canvas, stroke: Stroke) -> None:
    """Speed lines, within `size` of a point."""
    (x, y), size = stroke.tip, stroke.size
    for index, (_, length, place) in enumerate(stroke.chances):
        row = round(y + size * (2 * (index + 0.5) / stroke.count - 1))
        left = x + size * ((place - stroke.facing * stroke.tick * 0.23) % 1 * 1.6 - 1.2)
        right = left + size * (0.4 + length * 0.7)
        canvas.fill(row, round(left), round(right), tint(stroke.tones.light, 0.6))
