"""The picture of one blast: gathered, thrown and landed."""

from dataclasses import dataclass

from game.campaign.encounters.growth import Hit
from game.content.catalogue import Catalogue
from game.ui.art.actors import Frame, Motion, actor_of, frame, glow, size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, rgb
from game.ui.effects.playing import colour_of
from game.ui.effects.staging import Mark, Staging
from game.ui.widgets.demonstration import LANDS, draw_blast, stage, thrower_motion


@dataclass(frozen=True)
class Throw:
    """`power` is the blast's size against an ordinary one. A target who `falls` stays down."""

    catalogue: Catalogue
    place: str
    hit: Hit
    power: float = 1
    falls: bool = False
    dusk: float = 0

    def waiting(self, width: int, height: int, seconds: float) -> Canvas:
        """The two of them, before it is thrown."""
        canvas, you, foe, _ = self._placed(width, height, ("idle", seconds), ("idle", seconds))
        self._draw_both(canvas, you, foe, seconds)
        return canvas

    def paint(self, width: int, height: int, seconds: float) -> Canvas:
        struck, hit = seconds - LANDS, self.hit
        theirs: tuple[Motion, float] = ("idle", seconds)
        if struck >= 0 and (self.falls or self.power >= 1):
            theirs = ("down" if self.falls else "hit", struck)
        canvas, you, foe, size = self._placed(width, height, thrower_motion(seconds), theirs)
        self._draw_both(canvas, you, foe, seconds)
        marks = Mark(*you.feet, size, 1, you.hands), Mark(*foe.feet, size, -1)
        staging = Staging(*marks, colour_of(hit.move), self.power, seconds)
        draw_blast(canvas, self.catalogue, hit.move, staging, seconds)
        if struck >= 0:
            text = f" −{hit.damage.total:,} "
            row = max(0, (foe.feet[1] - size) // 2 - 1 - min(2, int(struck * 4)))
            canvas.label(
                min(foe.feet[0] - len(text) // 2, width - len(text)), row, text, WHITE, BLACK
            )
        return canvas

    def _placed(
        self, width: int, height: int, yours: tuple[Motion, float], theirs: tuple[Motion, float]
    ) -> tuple[Canvas, Frame, Frame, int]:
        catalogue, hit = self.catalogue, self.hit
        size = size_for(height * 7 // 8, width * 9 // 10, figures=2)
        canvas, floor = stage(catalogue, self.place, width, height, size, self.dusk)
        margin = max(size * 3 // 8, width // 2 - 3 * size // 2)
        you = frame(catalogue, actor_of(hit.thrower, hit.form), *yours, size).at(margin, floor)
        foe = frame(catalogue, actor_of(hit.target), *theirs, size, -1).at(width - margin, floor)
        return canvas, you, foe, size

    def _draw_both(self, canvas: Canvas, you: Frame, foe: Frame, seconds: float) -> None:
        if self.hit.form and self.hit.form.aura:
            glow(canvas, you, rgb(self.hit.form.aura), seconds)
        you.draw(canvas)
        foe.draw(canvas)
