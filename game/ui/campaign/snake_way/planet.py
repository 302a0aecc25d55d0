"""King Kai's planet, which turns under whoever runs on it."""

from dataclasses import dataclass
from math import sin

from game.campaign.definitions.snake_way import Planet
from game.play.campaign.session import CampaignSession
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix
from game.ui.art.gallery import picture
from game.ui.campaign.snake_way import figures, scenery
from game.ui.campaign.snake_way.places import DRIFT
from game.ui.campaign.snake_way.scenery import GRASS, Layout
from game.ui.widgets.moving_picture import MovingPainter

PATH = 0xE4DCC0
SIGHTS_APART = 30  # pixels, before scaling


@dataclass(frozen=True)
class Globe:
    """The top of the planet, which is all that fits."""

    layout: Layout

    @property
    def wide(self) -> float:
        return self.layout.width * 0.52

    @property
    def tall(self) -> float:
        return (self.layout.height - self.layout.floor) * 1.9

    def level(self, x: float) -> int:
        """Past the edge it goes on falling, so that things sink out of sight."""
        out = abs(x - self.layout.width / 2) / self.wide
        drop = 1 - (1 - out**2) ** 0.5 if out < 1 else 1 + (out - 1) * 20
        return round(self.layout.floor + self.tall * drop)

    def draw(self, session: CampaignSession, planet: Planet, turned: float, drift: float) -> Canvas:
        layout, scale = self.layout, self.layout.scale
        canvas = scenery.sky(layout)
        scenery.far_clouds(canvas, layout, drift)
        apart = max(SIGHTS_APART * scale, layout.width // max(1, len(planet.sights)))
        lap = apart * len(planet.sights)
        for number, id in enumerate(planet.sights):
            x = round(layout.width * 0.22 + number * apart - turned + apart / 2) % lap - apart // 2
            canvas.stand(picture(session.catalogue, id, scale), x, self.level(x) + scale + 1)
        middle, centre = layout.width / 2, layout.floor + self.tall
        bands = ((0, mix(GRASS, WHITE, 0.25)), (1, GRASS), (2, PATH), (3, GRASS))
        for depth, colour in (*bands, (6, mix(GRASS, BLACK, 0.2))):
            canvas.oval(
                middle, centre, self.wide - depth * scale, self.tall - depth * scale, colour
            )
        for x in range(-round(turned) % (9 * scale), layout.width, 9 * scale):
            if abs(x - middle) < self.wide * 0.8:
                canvas.box(x, self.level(x) + 2 * scale, scale, scale, mix(PATH, BLACK, 0.3))
        return canvas


def at_rest(session: CampaignSession, planet: Planet) -> MovingPainter:
    """The player, their host and his monkey."""
    campaign, catalogue, you = session.campaign, session.catalogue, session.campaign.sheet
    greeting = campaign.content.encounters.get(campaign.definition.road_end or "")
    host = catalogue.characters.get(greeting.who or "") if greeting else None

    def paint(width: int, height: int, seconds: float) -> Canvas:
        layout = Layout(width, height)
        globe, middle, apart = Globe(layout), width // 2, layout.size // 2
        canvas = globe.draw(session, planet, 0, seconds * DRIFT)
        figures.friends_balls(session, canvas, layout)
        if planet.chase:
            x = round(width * (0.75 + 0.03 * sin(seconds)))
            hop = round(abs(sin(seconds * 5)) * 2 * layout.scale)
            monkey = picture(catalogue, planet.chase.picture, layout.scale)
            canvas.stand(monkey, x, globe.level(x) + layout.scale - hop)
        floor = layout.floor + 2 * layout.scale
        guest = figures.posed(session, you, layout, "stand", seconds)
        figures.draw(session, canvas, layout, guest.at(middle - apart, floor), campaign.dead)
        if host:
            figures.posed(session, host, layout, "stand", seconds, -1).at(
                middle + apart, floor
            ).draw(canvas)
        return canvas

    return paint
