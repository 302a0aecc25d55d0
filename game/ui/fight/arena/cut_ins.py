"""A fighter's face, sliding in on a slanted band for a moment that deserves it."""

from functools import lru_cache

from game.ui.art.actors import portrait
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, tint
from game.ui.effects.drawings import drawing
from game.ui.effects.particles import streaks
from game.ui.effects.playing import EASES
from game.ui.effects.staging import Stroke, tones
from game.ui.fight.arena.shot import Shot

SLIDE = 0.14  # of its time, to come in and again to go
BREADTH = 0.5  # of the arena
SLANT = 0.2  # of its height
TALLEST, SHORTEST = 0.8, 20  # a share of the arena's height, and pixels


def cut_in(shot: Shot, seat: int, colour: int, words: str, progress: float, left: bool) -> None:
    """It comes from one edge of the arena, and shows while `progress` is between 0 and 1."""
    if not 0 <= progress < 1:
        return
    figure, way = shot.figures[seat], 1 if left else -1
    tall = min(shot.height, max(SHORTEST, round(shot.height * TALLEST) // 4 * 4))
    top, breadth = (shot.height - tall) // 4 * 2, round(shot.width * BREADTH) - 1
    shown = 1 if shot.calm else EASES["out"](min(1, progress / SLIDE, (1 - progress) / SLIDE))
    band = _band(breadth, tall, colour, left)
    hidden = round(band.width * (1 - shown))
    x = -hidden if left else shot.width - band.width + hidden
    centre = x + (breadth // 2 if left else band.width - breadth // 2)
    middle = centre, top + tall / 2
    face = portrait(shot.catalogue, figure.actor, tall - 2, way, shouting=True)
    shot.over += [
        drawing(Canvas.draw, band, x, top),
        drawing(streaks, Stroke(middle, middle, 0, tall / 2 - 2, colour, now=shot.now, facing=way)),
        drawing(Canvas.stand, face, centre, top + tall - 1),
    ]
    if shown == 1:
        shot.label(centre, (top + tall) // 2 - 1, words.upper(), BLACK, tones(colour).light)


@lru_cache(maxsize=4)
def _band(breadth: int, tall: int, colour: int, left: bool) -> Image:
    """The left one and the right one lean the same way, so that they meet along their edges."""
    slant = round(tall * SLANT)
    sheet = Canvas.clear(breadth + slant, tall)
    for inset, paint in ((0, WHITE), (1, mix(tones(colour).edge, BLACK, 0.35))):
        end, lower = breadth - inset * 2, tall - inset
        sheet.polygon([(0, inset), (end + slant, inset), (end - slant, lower), (0, lower)], paint)
    for reach in (0.46, 0.34):
        wide = min(tall * reach * 1.9, breadth / 2 - slant)
        sheet.oval(breadth / 2, (tall - 1) / 2, wide, tall * reach, tint(colour, 0.4))
    band = sheet.as_image()
    return band if left else Image(band.mirrored().rows[::-1])
