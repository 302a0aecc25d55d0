"""What creation shows of a Saiyan while each question is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.rules.definitions import Move, Sheet
from game.ui.art.actors import Motion, actor_of, frame, glow, portrait, size_for
from game.ui.art.canvas import BLACK, Canvas
from game.ui.art.gallery import tinted
from game.ui.effects.playing import colour_of
from game.ui.effects.staging import Mark, Staging
from game.ui.widgets.demonstration import draw_blast, stage, thrower_motion

RANK_AURA = 0xFF5A3C


@dataclass(frozen=True)
class Sitter:
    """The Saiyan so far, and where they stand. Each method paints a picture of them."""

    catalogue: Catalogue
    place: str
    sheet: Sheet

    def alone(self, motion: Motion, width: int, height: int, seconds: float) -> Canvas:
        canvas, floor, size = self._stage(width, height)
        actor = actor_of(self.sheet)
        frame(self.catalogue, actor, motion, seconds, size).at(width // 2, floor).draw(canvas)
        return canvas

    def among(self, looks: Sequence[Look], width: int, height: int, seconds: float) -> Canvas:
        """In the middle, with the other looks waiting in the shade on either side."""
        canvas, floor, size = self._stage(width, height)
        here = looks.index(self.sheet.look) if self.sheet.look in looks else 0
        spacing = size * 9 // 10
        for number, look in enumerate(looks):
            offset = (number - here + len(looks) // 2) % len(looks) - len(looks) // 2
            if offset:
                other = actor_of(replace(self.sheet, look=look))
                waiting = frame(self.catalogue, other, "idle", 0, size, -1 if offset > 0 else 1)
                shaded = waiting.showing(tinted(waiting.image, BLACK, 0.55))
                shaded.at(width // 2 + offset * spacing, floor).draw(canvas)
        chosen = frame(self.catalogue, actor_of(self.sheet), "victory", seconds, size)
        chosen.at(width // 2, floor).draw(canvas)
        return canvas

    def firing(self, move: Move, width: int, height: int, seconds: float) -> Canvas:
        canvas, floor, size = self._stage(width, height)
        figure = frame(self.catalogue, actor_of(self.sheet), *thrower_motion(seconds), size)
        figure = figure.at(max(size // 2, width // 6), floor)
        figure.draw(canvas)
        marks = Mark(*figure.feet, size, 1, figure.hands), Mark(width - size / 4, floor, size, -1)
        staging = Staging(*marks, colour_of(move), now=seconds)
        draw_blast(canvas, self.catalogue, move, staging, seconds)
        return canvas

    def at_rank(self, share: float, width: int, height: int, seconds: float) -> Canvas:
        """`share` is of the way to the highest rank: the sky darkens and the aura grows."""
        canvas, floor, size = self._stage(width, height, dusk=0.7 * share)
        motion: Motion = "power-up" if share else "idle"
        figure = frame(self.catalogue, actor_of(self.sheet), motion, seconds, size)
        figure = figure.at(width // 2, floor)
        if share:
            glow(canvas, figure, RANK_AURA, seconds, strength=0.5 + 1.5 * share)
        figure.draw(canvas)
        return canvas

    def face(self, width: int, height: int) -> Canvas:
        size = min(width, height)
        canvas, _ = stage(self.catalogue, self.place, width, height, size, dusk=0.5)
        canvas.stand(portrait(self.catalogue, actor_of(self.sheet), size), width // 2, height)
        return canvas

    def _stage(self, width: int, height: int, dusk: float = 0) -> tuple[Canvas, int, int]:
        size = size_for(height * 7 // 8, width, figures=2)
        return *stage(self.catalogue, self.place, width, height, size, dusk), size
