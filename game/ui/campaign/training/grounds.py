"""The place where a discipline is trained, and the things in it."""

import math
from dataclasses import dataclass

from game.campaign.campaign import Campaign
from game.campaign.definitions.training import Discipline
from game.content.catalogue import Catalogue
from game.ui.art.actors import Actor, Frame, Motion, actor_of, frame, size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix, rgb, tint
from game.ui.scenery.backdrops import GROUND, backdrop

STONE, WATER, HORNET, SWEAT = 0x8A7F78, 0x9AD8F5, 0xFFC81E, 0xC8ECFF
FIGURE_SHARE = 0.6  # of the height, which leaves room overhead
_BOULDER = (1, 0.9, 1.04, 0.92, 1, 0.86, 1.02, 0.95, 0.88, 1.03)  # its radius, all the way round


@dataclass(frozen=True)
class Setting:
    """Who trains, where, and in what colour."""

    catalogue: Catalogue
    actor: Actor
    place: str
    colour: int


def setting_for(catalogue: Catalogue, campaign: Campaign, discipline: Discipline) -> Setting:
    place = (campaign.at_home and discipline.backdrop) or campaign.world.backdrop
    return Setting(catalogue, actor_of(campaign.sheet), place, rgb(discipline.colour))


class Ground:
    """One picture of a setting, at one moment. `unit` is a sixteenth of the figure."""

    def __init__(
        self, setting: Setting, width: int, height: int, seconds: float, dusk: float = 0
    ) -> None:
        self.setting, self.colour, self.seconds = setting, setting.colour, seconds
        self.width, self.height = width, height
        self.size = size_for(round(height * FIGURE_SHARE), width, figures=2)
        self.unit, scale = self.size / 16, max(1, self.size // 16)
        self.floor = height - GROUND * scale
        self.canvas = backdrop(setting.catalogue, setting.place, width, height, scale, dusk).copy()

    def figure(
        self, motion: Motion, x: float, lift: float = 0, seconds: float | None = None
    ) -> Frame:
        moment = self.seconds if seconds is None else seconds
        posed = frame(self.setting.catalogue, self.setting.actor, motion, moment, self.size)
        return posed.at(round(x), round(self.floor - lift))

    def sweat(self, x: float, y: float) -> None:
        for drop in range(4):
            age, side = (self.seconds * 1.6 + drop / 4) % 1, 1 if drop % 2 else -1
            across, down = side * (3 + 5 * age), 9 * age * age - 4 * age
            self.canvas.dot(x + across * self.unit, y + down * self.unit, SWEAT)

    def hornet(self, x: float, y: float, facing: int = 1) -> None:
        unit, flap = max(1, self.unit * 0.8), int(self.seconds * 12 + x) % 2
        self.canvas.oval(x, y - (1.4 + 0.6 * flap) * unit, unit, unit * 0.8, tint(WHITE, 0.75))
        self.canvas.oval(x, y, 2.6 * unit, 1.3 * unit, HORNET)
        for stripe in (-1.2, 0.4):
            self.canvas.oval(x + stripe * unit * facing, y, 0.4 * unit, 1.2 * unit, 0x30200C)
        self.canvas.line((x - 2.4 * unit * facing, y), (x - 3.6 * unit * facing, y), BLACK)

    def waterfall(self, x: float) -> None:
        canvas, half = self.canvas, round(7 * self.unit)
        for side in (-1, 1):
            edge, foot = x + side * half, x + side * half * 3.4
            top = x + side * half * 2.2
            cliff = [(edge, 0), (top, 0), (foot, self.floor), (edge, self.floor)]
            canvas.polygon(cliff, mix(STONE, BLACK, 0.35 + 0.1 * side))
            for ledge in range(9):  # from the top down, so that the lower ones lie in front
                down, out = ledge / 8, 1.7 + ledge * 0.17 + ledge % 2 * 0.55
                radius = (3.2 + ledge % 3 * 0.7) * self.unit
                boulder(canvas, x + side * half * out, down * (self.floor - radius), radius)
        canvas.box(round(x) - half, 0, 2 * half + 1, self.floor, mix(WATER, 0x2060B0, 0.55))
        for column in range(-half, half + 1, 2):
            y = (self.seconds * 26 * self.unit + column * column * 7) % (self.floor + 6) - 6
            canvas.box(round(x) + column, round(y), 1, round(4 * self.unit), WATER)
        for bubble in range(-3, 4):
            swell = 1.6 + 0.6 * math.sin(self.seconds * 7 + bubble * 2)
            canvas.oval(
                x + bubble * half / 2.6, self.floor, 2.4 * self.unit, swell * self.unit, WHITE
            )

    def circling_stones(self, x: float, y: float, stones: int, in_front: bool) -> None:
        for stone in range(stones):
            angle = self.seconds * 1.3 + stone * math.tau / stones
            if (math.sin(angle) > 0) == in_front:
                across, down = math.cos(angle) * 13, math.sin(angle) * 2.5
                boulder(self.canvas, x + across * self.unit, y + down * self.unit, 1.7 * self.unit)


def boulder(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Lit from the upper left."""
    shades = (
        (1, 0, mix(STONE, BLACK, 0.45)),
        (0.84, 0.1, STONE),
        (0.4, 0.32, mix(STONE, WHITE, 0.25)),
    )
    for share, shift, colour in shades:
        corners = []
        for corner, reach in enumerate(_BOULDER):
            angle, out = corner * math.tau / len(_BOULDER), radius * reach * share
            across, down = math.cos(angle) * out * 1.2, math.sin(angle) * out
            corners.append((x + across - shift * radius, y + down - shift * radius))
        canvas.polygon(corners, colour)
