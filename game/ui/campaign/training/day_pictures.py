"""The Saiyan at a day's training: a picture for each kind of discipline."""

import math
from collections.abc import Callable

from game.campaign.definitions.training import TrialKind
from game.ui.art.actors import glow
from game.ui.art.blasts import ball, burst
from game.ui.art.canvas import WHITE, Canvas, tint
from game.ui.campaign.training.grounds import Ground, Setting, boulder
from game.ui.widgets.moving_picture import MovingPainter

CHARGING, FIRING = 1.1, 0.3  # seconds


def day_painter(setting: Setting, kind: TrialKind, level: int) -> MovingPainter:
    """The rock, the blast, the swarm and the stones all grow with `level`."""

    def paint(width: int, height: int, seconds: float) -> Canvas:
        ground = Ground(setting, width, height, seconds)
        _PICTURES[kind](ground, min(level, 3))
        return ground.canvas

    return paint


def _press_ups(ground: Ground, level: int) -> None:
    canvas, unit, middle = ground.canvas, ground.unit, ground.width / 2
    for outgrown in range(level + 2):
        radius = (1.5 + outgrown) * unit
        x = middle + (17 + outgrown * (5 + outgrown)) * unit
        boulder(canvas, x, ground.floor - radius * 0.8, radius)
    you, radius = ground.figure("push-ups", middle), (6 + 1.5 * level) * unit
    boulder(canvas, you.chest[0] - unit, you.chest[1] - radius - 1.5 * unit, radius)
    you.draw(canvas)
    ground.sweat(*you.mouth)


def _blasting(ground: Ground, level: int) -> None:
    canvas, unit, fired = ground.canvas, ground.unit, ground.seconds - CHARGING
    target, radius = ground.width * 0.8, (6 + level) * unit
    if fired < FIRING:
        boulder(canvas, target, ground.floor - radius * 0.9, radius)
    you = ground.figure(
        "wind-up" if fired < 0 else "fire",
        ground.width * 0.22,
        0,
        ground.seconds if fired < 0 else fired,
    )
    glow(canvas, you, ground.colour, ground.seconds, 1 + level / 3)
    you.draw(canvas)
    (x, y), thick = you.hands, (2 + 0.6 * level) * unit
    if fired < 0:
        swell = thick * ground.seconds / CHARGING
        ball(canvas, x, y, swell, swell, ground.colour)
        return
    tip, thick = x + (target - x) * fired / FIRING, thick + math.sin(ground.seconds * 25) * 0.6
    for half, colour in ((thick, ground.colour), (thick / 2.5, WHITE)):
        canvas.box(
            round(x + unit),
            round(y - half),
            round(min(tip, ground.width) - x),
            round(2 * half) + 1,
            colour,
        )
    ball(canvas, x + thick, y, thick * 1.2, thick * 1.3, ground.colour)
    if (age := fired - FIRING) > 0:
        for piece in range(7):
            across, up = (piece * 5 - 11) * age, (14 + piece % 3 * 7) * age - 20 * age * age
            boulder(canvas, target + across * unit, min(ground.floor, y - up * unit), 1.8 * unit)
        if age < 0.8:
            burst(canvas, target, y, age / 0.8, radius, ground.colour)


def _running(ground: Ground, level: int) -> None:
    canvas, unit, seconds = ground.canvas, ground.unit, ground.seconds
    for streak in range(9):
        left = round((streak * 37 - seconds * 90 * unit) % (ground.width * 1.3) - 14 * unit)
        row = ground.floor - round((2 + streak * 2.3) * unit)
        canvas.fill(row, left, left + round(14 * unit), tint(WHITE, 0.5))
    x = ground.width * (0.62 + 0.1 * math.sin(seconds * 2))
    for behind in range(level + 2, 0, -1):
        echo = ground.figure("run", x - behind * 5 * unit, 0, max(0, seconds - behind * 0.08))
        echo.showing(echo.image.tinted(ground.colour, 0.7)).draw(canvas)
    ground.figure("run", x).draw(canvas)
    for hornet in range(4 + 2 * level):
        across = x - (24 + hornet * 4 + 3 * math.sin(seconds * 5 + hornet)) * unit
        up = 7 + hornet * 5 % 11 + 1.5 * math.sin(seconds * 9 + hornet * 2)
        ground.hornet(across, ground.floor - up * unit)


def _meditating(ground: Ground, level: int) -> None:
    middle, lift = ground.width / 2, min(ground.seconds * 3, 4 + math.sin(ground.seconds * 2))
    ground.waterfall(middle)
    you = ground.figure("meditate", middle, lift * ground.unit)
    ground.circling_stones(*you.chest, 3 + level, in_front=False)
    glow(ground.canvas, you, ground.colour, ground.seconds, 0.6)
    you.draw(ground.canvas)
    ground.circling_stones(*you.chest, 3 + level, in_front=True)


_PICTURES: dict[TrialKind, Callable[[Ground, int], None]] = {
    "lift": _press_ups,
    "gather": _blasting,
    "catch": _running,
    "recall": _meditating,
}
