"""A fighter's face, sliding in on a slanted band for a moment that deserves it."""

from game.ui.art.actors import actor_of, portrait
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix, tint
from game.ui.effects.particles import streaks
from game.ui.effects.playing import EASES
from game.ui.effects.staging import Stroke, tones
from game.ui.fight.arena.shot import Shot

SLIDE = 0.14  # of its time, to come in and again to go
BREADTH = 0.5  # of the arena
TALLEST, SHORTEST = 0.8, 20  # a share of the arena's height, and pixels


def cut_in(shot: Shot, seat: int, colour: int, words: str, progress: float, left: bool) -> None:
    """It comes from one edge of the arena, and shows while `progress` is between 0 and 1."""
    if not 0 <= progress < 1:
        return
    figure, way = shot.figures[seat], 1 if left else -1
    tall = min(shot.height, max(SHORTEST, round(shot.height * TALLEST) // 4 * 4))
    top, slant = (shot.height - tall) // 4 * 2, tall * 0.2
    shown = 1 if shot.calm else EASES["out"](min(1, progress / SLIDE, (1 - progress) / SLIDE))
    edge, breadth = 0 if left else shot.width, shot.width * BREADTH - 1
    front = edge + way * ((breadth + slant) * shown - slant)
    centre = round(front - way * breadth / 2)
    actor = actor_of(figure.side.kit.sheet, figure.form, figure.side.tail)
    face = portrait(shot.catalogue, actor, tall - 2, way, shouting=True)
    deep = mix(tones(colour).edge, BLACK, 0.35)

    def draw(canvas: Canvas) -> None:
        for inset, paint in ((0, WHITE), (1, deep)):
            upper, lower, end = top + inset, top + tall - inset, front - way * inset * 2
            canvas.polygon(
                [(edge, upper), (end + slant, upper), (end - slant, lower), (edge, lower)], paint
            )
        middle = centre, top + tall / 2
        for reach in (0.46, 0.34):
            canvas.oval(
                *middle,
                min(tall * reach * 1.9, breadth / 2 - slant),
                tall * reach,
                tint(colour, 0.4),
            )
        streaks(canvas, Stroke(middle, middle, 0, tall / 2 - 2, colour, now=shot.now, facing=way))
        canvas.stand(face, centre, top + tall - 1)

    shot.over.append(draw)
    if shown == 1:
        shot.label(centre, (top + tall) // 2 - 1, words.upper(), BLACK, tones(colour).light)
