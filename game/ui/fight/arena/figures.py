"""The two fighters in the arena: how each stands at this instant, and drawing them so."""

import math
from dataclasses import dataclass

from game.content.catalogue import Catalogue
from game.rules.attacks import Airborne, Gathering
from game.rules.state import Side
from game.rules.techniques.barrier import Shielded
from game.rules.techniques.fusion import Fused
from game.ui.art import blasts
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb
from game.ui.art.gallery import aura, figure, look_of, picture, tinted

GHOST, SHIELD = 0x8FA8FF, 0x7FF0E0
HOVER, HANDS, BODY_GAP = 4, 7, 7  # pixels, before scaling


@dataclass
class Figure:
    catalogue: Catalogue
    side: Side
    facing: int  # 1 is right, -1 left
    home: int
    floor: int
    scale: int
    pose: str = "idle"
    forward: float = 0  # pixels toward the other fighter
    lift: float = 0
    flash: bool = False
    afterimage: bool = False

    def __post_init__(self) -> None:
        if not self.side.hp:
            self.pose = "down"
        elif self.side.flying or self.side.condition(Airborne):
            self.pose, self.lift = "flying", HOVER * self.scale

    @property
    def image(self) -> Image:
        look = look_of(self.side.kit.sheet, self.side.form)
        return figure(self.catalogue, look, self.pose, self.side.tail, self.scale, self.facing < 0)

    @property
    def centre(self) -> int:
        return round(self.home + self.forward * self.facing)

    @property
    def feet(self) -> int:
        """A flier's head stays in the picture. Someone falling may start above it."""
        height = self.image.height
        if self.pose == "hit":
            return self.floor - round(self.lift)
        return max(self.floor - round(self.lift), min(height, self.floor + 1))

    @property
    def hands(self) -> tuple[float, float]:
        reach = self.image.width // 2 + self.scale
        return self.centre + self.facing * reach, self.feet - HANDS * self.scale

    def draw(self, canvas: Canvas, flicker: int) -> None:
        side, image, scale = self.side, self.image, self.scale
        x, y = self.centre - image.width // 2, self.feet - image.height
        if self.lift:
            shadow = mix(canvas.rows[self.floor][0], BLACK, 0.5)
            canvas.box(self.centre - 4 * scale, self.floor, 8 * scale, scale, shadow)
        if self.afterimage:
            canvas.draw(tinted(image, GHOST, 0.75), x - 5 * scale * self.facing, y)
        if (glow := self._glow()) and side.hp:
            canvas.draw(aura(image, glow, scale, flicker), x - 2 * scale, y - 2 * scale)
        if side.whole and side.hp:
            self._draw_bodies(canvas, image, x, y)
        else:
            canvas.draw(tinted(image, WHITE, 0.85) if self.flash else image, x, y)
        if side.dead and self.pose == "down":
            halo = picture(self.catalogue, "halo", scale)
            canvas.draw(halo, self.centre - halo.width // 2, y - 4 * scale)
        if side.condition(Shielded):
            _ring(canvas, self.centre, y + image.height / 2, image.height * 0.65)
        if gathering := side.condition(Gathering):
            size, colour = 3.5 * scale, blasts.colour_of(gathering.move)
            blasts.ball(canvas, self.hands[0] + 2 * self.facing, size + 1, size, size, colour)

    def _glow(self) -> int | None:
        if self.side.form and self.side.form.aura:
            return rgb(self.side.form.aura)
        return GHOST if self.side.condition(Fused) else None

    def _draw_bodies(self, canvas: Canvas, image: Image, x: int, y: int) -> None:
        """Numbered from left to right, as on the sheet."""
        for index in self.side.standing:
            place = index if self.facing > 0 else len(self.side.bodies) - 1 - index
            left = x + self.facing * self.scale * (BODY_GAP * place - 4)
            canvas.draw(image, left, y)
            canvas.label(left + image.width // 2, self.floor // 2, f"{index + 1}", WHITE, BLACK)


def _ring(canvas: Canvas, x: float, y: float, radius: float) -> None:
    for step in range(int(radius * 7)):
        across, down = math.cos(step / radius) * radius, math.sin(step / radius) * radius
        canvas.box(round(x + across), round(y + down), 1, 1, SHIELD)
