"""A fighter in the arena: how they stand at this instant, and drawing them so."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.content.catalogue import Catalogue
from game.rules.attacks import Airborne
from game.rules.definitions import Form
from game.rules.state import Side
from game.rules.techniques.fusion import Fused
from game.ui.art.actors import Actor, Frame, Motion, actor_in_fight, frame, glow, size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, rgb, tint
from game.ui.art.gallery import picture, tinted
from game.ui.effects.drawings import Drawing, drawing
from game.ui.effects.staging import Mark

GHOST = 0x8FA8FF
HOVER, BODY_GAP, HAIR = 0.3, 0.55, 0.13  # shares of a figure's height
SPLIT_ROOM = 0.5  # of the arena's width, for one fighter's bodies
AT_REST = 60.0  # seconds, by which any motion has ended


@dataclass
class Figure:
    catalogue: Catalogue
    side: Side
    form: Form | None  # as shown, which waits for the moment of a transformation
    facing: int  # 1 is right, -1 left
    home: int
    floor: int
    size: int
    room_behind: float = math.inf
    motion: Motion = "idle"
    seconds: float = 0  # since the motion began
    forward: float = 0  # pixels toward the other fighter
    lift: float = 0
    shade: int | None = None  # a colour that all but hides their own
    ghosts: tuple[float, ...] = ()  # afterimages, by how far forward of the figure they are
    blaze: float = 1  # the strength of their aura, if they have one
    aura: int | None = None
    sprite: str = ""  # that a status has turned them into

    def stand(self, now: float, width: int) -> None:
        """As they are when nothing is happening to them."""
        side, self.seconds = self.side, now + (self.facing < 0) * 0.4
        if not side.hp:
            self.does("down", AT_REST)
        elif side.flying or side.condition(Airborne):
            self.motion, self.lift = "fly", self.size * (HOVER + 0.04 * math.sin(now * 2))
        if self.form and self.form.aura:
            self.aura = rgb(self.form.aura)
        elif side.condition(Fused):
            self.aura = GHOST
        if side.whole and side.hp:
            room = round(width * SPLIT_ROOM / BODY_GAP)
            self.size = min(self.size, size_for(self.floor, room, len(side.bodies)))

    def does(self, motion: Motion, seconds: float) -> None:
        self.motion, self.seconds = motion, seconds

    @property
    def actor(self) -> Actor:
        return actor_in_fight(self.side, self.form, self.sprite)

    @property
    def centre(self) -> int:
        """Nobody is thrown out of the picture."""
        return round(self.home + max(self.forward, -self.room_behind) * self.facing)

    def frame(self, body: int | None = None) -> Frame:
        """A flier's face stays in the picture. Someone falling may start above it."""
        side, body = self.side, self.side.lead if body is None else body
        drawn = frame(self.catalogue, self.actor, self.motion, self.seconds, self.size, self.facing)
        headroom = max(0, self.floor + drawn.corner[1]) + self.size * HAIR
        headroom = math.inf if self.motion == "fall" else headroom
        x = self.centre
        if side.whole and side.hp:  # numbered from left to right, as on the sheet
            place = body if self.facing > 0 else len(side.bodies) - 1 - body
            x += round(self.facing * self.size * (BODY_GAP * place - 0.3))
        return drawn.at(x, self.floor - min(self.lift, headroom))

    @property
    def mark(self) -> Mark:
        drawn = self.frame()
        return Mark(*drawn.feet, self.size, self.facing, drawn.hands)

    def drawings(self, now: float) -> Iterator[Drawing]:
        side = self.side
        for body in side.standing if side.whole and side.hp else [side.lead]:
            drawn = self.frame(body)
            x, feet = drawn.feet
            yield drawing(_draw_shadow, x, self.floor, self.size)
            for forward in self.ghosts:
                yield drawing(_draw_ghost, drawn.at(x + forward * self.facing, feet))
            if self.aura is not None and side.hp:
                yield drawing(glow, drawn, self.aura, now, self.blaze)
            image = drawn.image if self.shade is None else tinted(drawn.image, self.shade, 0.85)
            yield drawing(Canvas.draw, image, *drawn.corner)
            if side.whole and side.hp:
                yield drawing(Canvas.centred_label, x, -1, f"{body + 1}", WHITE, BLACK)
            if side.dead and self.motion == "down":
                halo = picture(self.catalogue, "halo", max(1, self.size // 26))
                yield drawing(Canvas.stand, halo, drawn.crown[0], drawn.corner[1] - 1)


def _draw_shadow(canvas: Canvas, x: int, floor: int, size: int) -> None:
    canvas.oval(x, floor, size * 0.36, size * 0.04 + 0.6, tint(BLACK, 0.3))


def _draw_ghost(canvas: Canvas, drawn: Frame) -> None:
    """Every other row is fainter, as a thing seen in passing."""
    left, top = drawn.corner
    for x, y, run in drawn.image.runs:
        paint = tint(GHOST, 0.35 if (top + y) % 2 else 0.7)
        canvas.fill(top + y, left + x, left + x + len(run), paint)
