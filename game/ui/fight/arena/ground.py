"""What the fighters stand on and before: the backdrop, the moon, and the craters of the fight."""

import math
from functools import lru_cache

from game.rules.events import CountClosed, Event, Finished, StruggleEnded
from game.ui.art.canvas import BLACK, WHITE, Canvas, tint
from game.ui.effects import blasts
from game.ui.effects.staging import scatter
from game.ui.fight.arena.shot import Shot
from game.ui.scenery.backdrops import GROUND, backdrop

BARE_SKY, MOONLIGHT = 0x008080, 0xF0ECD0
MOON_DUSK = 0.35
CRATER_FROM = 120  # damage
MOST_CRATERS = 8

Crater = tuple[int | None, float]  # whom it is under, or None for the middle, and its size


def craters_of(events: list[Event]) -> tuple[Crater, ...]:
    found: list[Crater] = []
    for event in events:
        if isinstance(event, CountClosed) and event.damage.total >= CRATER_FROM:
            found.append((event.seat, min(1, 0.3 + event.damage.total / 700)))
        elif isinstance(event, StruggleEnded):
            found.append((None, 1))
        elif isinstance(event, Finished):
            found.append((1 - event.seat, 1.4))
    return tuple(found[:MOST_CRATERS])


def scenery(shot: Shot, craters: tuple[Crater, ...], bare: bool) -> Canvas:
    """It is shared. `bare` leaves out the sky, which swallows the fighters in 16 colours."""
    recorded, first = shot.timed.recorded, shot.figures[0]
    moon, scale = recorded.fight.moon, (shot.height - first.floor) // GROUND
    dusk = 0 if bare else max(shot.dusk, MOON_DUSK * moon)
    seconds = 0 if bare else shot.now
    place = backdrop(
        shot.catalogue, recorded.heading.place, shot.width, shot.height, scale, dusk, seconds
    )
    homes = (first.home, shot.figures[1].home)
    return _marked(place, first.floor, homes, shot.unit, craters, moon, bare)


@lru_cache(maxsize=2)
def _marked(
    place: Canvas,
    floor: int,
    homes: tuple[int, int],
    unit: float,
    craters: tuple[Crater, ...],
    moon: bool,
    bare: bool,
) -> Canvas:
    canvas = place.copy()
    if bare:
        canvas.box(0, 0, canvas.width, floor, BARE_SKY)
    if moon:
        _draw_moon(canvas, canvas.width * 0.62, 5 * unit, 4 * unit)
    for (seat, size), (aside, nearer, _) in zip(craters, scatter(0), strict=False):
        x = canvas.width / 2 if seat is None else homes[seat] + (1 - 2 * seat) * unit * 6
        _draw_crater(
            canvas, x + (aside - 0.5) * unit * 18, floor + (nearer - 0.5) * unit * 2, size * unit
        )
    return canvas


def _draw_moon(canvas: Canvas, x: float, y: float, radius: float) -> None:
    blasts.light(canvas, (x, y), radius * 2, 0x8090C0)
    canvas.oval(x, y, radius, radius, MOONLIGHT)
    for across, down, size in ((-0.35, -0.3, 0.26), (0.35, 0.15, 0.2), (-0.1, 0.5, 0.16)):
        at = x + across * radius, y + down * radius
        canvas.oval(*at, radius * size, radius * size, tint(BLACK, 0.15))


def _draw_crater(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A pit with a lit far wall, cracks that run out from it, and rubble on its rim."""
    y, wide, tall = round(y), size * 8, size * 1.4 + 0.6
    dark, pale = tint(BLACK, 0.4), tint(WHITE, 0.2)
    for index, (turn, far, _) in enumerate(scatter(round(x))[:9]):
        across, down = math.cos((index + turn) * 0.7) * wide, math.sin((index + turn) * 0.7) * tall
        tip = x + across * (1.3 + far * 0.6), y + down * (1.3 + far * 0.6)
        canvas.polygon(
            [
                (x + across * 0.9 - size, y + down * 0.9),
                tip,
                (x + across * 0.9 + size, y + down * 0.9),
            ],
            dark,
        )
    canvas.oval(x, y, wide + 1.5, tall + 1, pale)
    canvas.oval(x, y, wide, tall, dark)
    canvas.oval(x + wide * 0.1, y + tall * 0.3, wide * 0.8, tall * 0.65, dark)
    for index, (turn, far, bulk) in enumerate(scatter(round(x) + 1)[:8]):
        angle, rock = (index + turn) * math.tau / 8, max(1, round(size * (0.6 + bulk)))
        left, top = (
            round(x + math.cos(angle) * wide * (1 + far * 0.2)),
            round(y + math.sin(angle) * (tall + 1)),
        )
        for row in range(rock):
            canvas.fill(
                top - row,
                left,
                left + 2 * rock - row,
                tint(WHITE, 0.3) if row == rock - 1 else dark,
            )
