"""One frame of the arena as it is put together: its figures, and what is drawn around them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.content.catalogue import Catalogue
from game.content.definitions.effects import Piece
from game.play.timed_fight import TimedFight
from game.ui.art.actors import Motion
from game.ui.art.canvas import Canvas
from game.ui.effects.camera import Camera
from game.ui.effects.drawings import Drawing, drawing
from game.ui.effects.playing import drawings, effect_named
from game.ui.effects.staging import PLAIN, UNITS_TALL, Mark, Staging, in_ticks
from game.ui.fight.arena.figures import AT_REST, Figure

UNITS_WIDE = 66  # a narrower arena shrinks its effects, so that a blast has some way to come
STILL_AT = 0.12  # seconds into a strike or a dodge, where reduced motion shows it


@dataclass
class Shot:
    """Pose the figures first: an effect is placed by where they stand when it is added.

    `calm` is reduced motion: nothing shakes, flashes, flickers or slides.
    """

    catalogue: Catalogue
    timed: TimedFight
    width: int
    height: int
    figures: list[Figure]
    camera: Camera
    calm: bool
    dusk: float = 0
    guests: list[Figure] = field(default_factory=list)
    behind: list[Drawing] = field(default_factory=list)  # the figures
    before: list[Drawing] = field(default_factory=list)
    over: list[Drawing] = field(default_factory=list)  # everything, and never shaken

    @property
    def age(self) -> float:
        """Of the fight's present stage."""
        return self.timed.now - self.timed.since

    @property
    def now(self) -> float:
        """For whatever flickers or loops."""
        return 0 if self.calm else in_ticks(self.timed.now)

    @property
    def unit(self) -> float:
        size = max(figure.size for figure in self.figures)
        return max(1, min(size / UNITS_TALL, self.width / UNITS_WIDE))

    def darken(self, dusk: float) -> None:
        self.dusk = max(self.dusk, dusk)

    def hold(self, figure: Figure, motion: Motion, seconds: float) -> None:
        """A motion that loops, or ends in a pose."""
        figure.does(motion, AT_REST if self.calm else seconds)

    def act(self, figure: Figure, motion: Motion, seconds: float) -> None:
        """A motion that goes back to the stance."""
        figure.does(motion, STILL_AT if self.calm else seconds)

    def staging(self, source: Mark, target: Mark, colour: int = PLAIN, power: float = 1) -> Staging:
        floor = self.figures[0].floor
        return Staging(source, target, colour, power, self.now, self.camera, self.unit, floor)

    def between(self, seat: int, colour: int = PLAIN, power: float = 1) -> Staging:
        return self.staging(self.figures[seat].mark, self.figures[1 - seat].mark, colour, power)

    def play(self, pieces: Sequence[Piece], staging: Staging, progress: float) -> None:
        self.behind += drawings(pieces, staging, progress, behind=True)
        self.before += drawings(pieces, staging, progress, behind=False)

    def loop(self, id: str, staging: Staging) -> None:
        effect = effect_named(self.catalogue, id)
        self.play(effect.pieces, staging, self.now / effect.seconds % 1)

    def label(self, centre: float, row: int, text: str, colour: int, on: int) -> None:
        """Centred, but kept in the picture. A row below 0 counts from the bottom."""
        self.over.append(drawing(Canvas.centred_label, centre, row, f" {text} ", colour, on))
