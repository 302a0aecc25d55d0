"""What the fighters stand on and before: the backdrop, the moon, and the craters of the fight."""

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
    """`bare` leaves out the sky and all in it, which swallows the fighters in 16 colours."""
    recorded, first = shot.timed.recorded, shot.figures[0]
    moon, scale = recorded.fight.moon, (shot.height - first.floor) // GROUND
    dusk = 0 if bare else max(shot.dusk, MOON_DUSK * moon)
    seconds = 0 if bare else shot.now
    place = backdrop(
        shot.catalogue, recorded.heading.place, shot.width, shot.height, scale, dusk, seconds
    )
    homes = (first.home, shot.figures[1].home)
    return _marked(place, first.floor, homes, shot.unit, craters, moon, bare).copy()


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
    y, wide, tall = round(y), size * 10, size * 1.5 + 0.6
    canvas.oval(x, y, wide + 2, tall + 1, tint(WHITE, 0.15))
    canvas.oval(x, y, wide, tall, tint(BLACK, 0.45))
    canvas.oval(x, y - tall * 0.3, wide * 0.75, tall * 0.6, tint(BLACK, 0.3))
