"""Attacks as they look in flight."""

import math
from dataclasses import dataclass

from game.rules.definitions import Move
from game.rules.state import Attack
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix, rgb

PLAIN = 0xFFE066


def colour_of(move: Move | None) -> int:
    return rgb(move.colour) if move and move.colour else PLAIN


@dataclass(frozen=True)
class Path:
    """From the attacker's hands to the defender's chest."""

    start: tuple[float, float]
    end: tuple[float, float]

    def at(self, share: float) -> tuple[float, float]:
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    @property
    def reversed(self) -> "Path":
        return Path(self.end, self.start)


def ball(canvas: Canvas, x: float, y: float, wide: float, tall: float, colour: int) -> None:
    canvas.oval(x, y, wide + 1, tall + 1, mix(colour, BLACK, 0.35))
    canvas.oval(x, y, wide, tall, colour)
    canvas.oval(x, y, wide * 0.6, tall * 0.6, WHITE)


def beam(canvas: Canvas, path: Path, share: float, thickness: int, colour: int) -> None:
    (x0, y0), (x1, y1) = path.start, path.at(share)
    steps = max(1, round(abs(y1 - y0)))
    core = 0 if thickness == 1 else thickness // 2 - 1
    for half, shade in ((thickness, colour), (core, WHITE)):
        for step in range(steps):
            left, right = sorted(round(x0 + (x1 - x0) * (step + end) / steps) for end in (0, 1))
            y = round(y0 + (y1 - y0) * (step + 0.5) / steps)
            canvas.box(left, y - half, right - left, 2 * half + 1, shade)


def burst(canvas: Canvas, x: float, y: float, age: float, size: float, colour: int) -> None:
    """Sparks flying out from a hit. `age` runs from 0 to 1."""
    if age < 0.4:
        ball(canvas, x, y, size * (0.4 + age), size * (0.4 + age), colour)
    for ray in range(10):
        angle, reach = ray * 0.63 + 0.3, size * (0.8 + age * (1.2 + ray % 3 * 0.5))
        across, down = math.cos(angle) * reach, math.sin(angle) * reach
        canvas.put(round(x + across), round(y + down), [WHITE if ray % 2 else colour])


def in_flight(
    canvas: Canvas, attack: Attack, path: Path, share: float, power: float, scale: int
) -> None:
    """`share` is how far it has come, and `power` its damage against an ordinary blast's."""
    colour, traits = colour_of(attack.move), attack.traits
    x, y = path.at(share)
    radius = scale * (0.6 + 3.2 * min(power, 1.7))
    heading = 1 if path.end[0] > path.start[0] else -1
    if attack.kind == "flare":
        burst(canvas, *path.start, 0.39, scale * (2 + 8 * share), colour)
    elif attack.kind == "wave":
        for ring in range(3):
            behind, shade = heading * ring * 3 * scale, mix(colour, BLACK, ring * 0.25)
            _arc(canvas, x - behind, y, radius * (2 - ring * 0.4), heading, shade)
    elif "homing" in traits:
        for back in (0.12, 0.08, 0.04, 0):
            x, y = path.at(max(0, share - back))
            y += math.sin(max(0, share - back) * 3 * math.tau) * 3 * scale
            size = radius * (1 - back * 7)
            ball(canvas, x, y, size, size / 3 if "cutting" in traits else size, colour)
    elif "cutting" in traits:
        for lane in (-4, 0, 4) if "wide" in traits else (0,):
            ball(canvas, x, y + lane * scale, radius * 1.4, radius / 3, colour)
    else:
        if "charged" not in traits or "piercing" in traits:
            thickness = 0 if "piercing" in traits else round(radius / 2.2)
            beam(canvas, path, share, thickness, colour)
        tall = radius * (1.6 if "wide" in traits else 0.6 if "piercing" in traits else 1)
        ball(canvas, x, y, radius, tall, colour)


def _arc(canvas: Canvas, x: float, y: float, radius: float, heading: int, colour: int) -> None:
    for row in range(-round(radius), round(radius) + 1):
        bend = row * row / max(radius, 1) / 2
        canvas.box(round(x - heading * bend), round(y) + row, 2, 1, colour)
