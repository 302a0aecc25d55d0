"""Pictures of the places where the player stops. Each is drawn `seconds` after it appeared."""

from collections.abc import Sequence
from math import sin

from game.campaign.death.residents import Resident, residents
from game.campaign.snake_way import journey
from game.play.campaign.session import CampaignSession
from game.ui.art.actors import Motion
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import picture
from game.ui.campaign.snake_way import figures, scenery
from game.ui.campaign.snake_way.scenery import Layout
from game.ui.widgets.moving_picture import MovingPainter

DRIFT = 6  # pixels a second that the clouds move for one who stands still
PACES: dict[Motion, int] = {"walk": 9, "run": 42}  # pixels a second, before scaling


def empty_road(
    layout: Layout, along: float, drift: float, share: float, sky: Sequence[str]
) -> Canvas:
    """`share` of the whole road is behind."""
    canvas = scenery.sky(layout, sky)
    scenery.far_planet(canvas, layout, share)
    scenery.far_clouds(canvas, layout, along + drift, sky)
    scenery.road(canvas, layout, along)
    return canvas


def on_the_road(session: CampaignSession, motion: Motion, sky: Sequence[str] = ()) -> MovingPainter:
    """Running, walking or standing. The snake's head is there until the first stretch is done."""
    campaign, road = session.campaign, session.campaign.content.road
    you, at_the_head = campaign.sheet, not campaign.state.stretch

    def paint(width: int, height: int, seconds: float) -> Canvas:
        layout = Layout(width, height)
        along, x = seconds * PACES.get(motion, 0) * layout.scale, width * 9 // 20
        canvas = empty_road(layout, along, seconds * DRIFT, journey.share_behind(campaign), sky)
        if at_the_head and road and road.head:
            head = picture(session.catalogue, road.head, layout.scale)
            canvas.draw(
                head, -round(along), layout.level(head.width) + 5 * layout.scale - head.height
            )
        figures.friends_balls(session, canvas, layout)
        runner = figures.posed(session, you, layout, motion, seconds).at(x, layout.level(along + x))
        figures.draw(session, canvas, layout, runner, campaign.dead)
        return canvas

    return paint


def _cloud_floor(layout: Layout, seconds: float) -> tuple[Canvas, int]:
    """The picture, and the level that people stand at."""
    canvas = scenery.sky(layout)
    scenery.far_clouds(canvas, layout, seconds * DRIFT)
    return canvas, (layout.floor + layout.height) // 2


def check_in(session: CampaignSession) -> MovingPainter:
    """The desk, the player, and whoever else is in the queue."""
    campaign, afterlife = session.campaign, session.campaign.content.afterlife
    queue = [campaign.sheet, *(each.sheet for each in residents(campaign))]

    def paint(width: int, height: int, seconds: float) -> Canvas:
        layout = Layout(width, height, abreast=5)
        canvas, floor = _cloud_floor(layout, seconds)
        desk = picture(session.catalogue, (afterlife and afterlife.picture) or "", layout.scale)
        canvas.draw(desk, layout.scale, floor - desk.height)
        figures.friends_balls(session, canvas, layout)
        first = desk.width + layout.size * 3 // 4
        for sheet, x in zip(queue, range(first, width, layout.size), strict=False):
            waiting = figures.posed(session, sheet, layout, "stand", seconds + x, facing=-1)
            figures.draw(session, canvas, layout, waiting.at(x, floor), dead=True)
        return canvas

    return paint


def meeting(session: CampaignSession, resident: Resident) -> MovingPainter:
    campaign, you = session.campaign, session.campaign.sheet

    def paint(width: int, height: int, seconds: float) -> Canvas:
        layout = Layout(width, height, abreast=2)
        canvas, floor = _cloud_floor(layout, seconds)
        middle, apart = width // 2, layout.size * 3 // 5
        visitor = figures.posed(session, you, layout, "stand", seconds).at(middle - apart, floor)
        figures.draw(session, canvas, layout, visitor, campaign.dead)
        afloat = floor - round(layout.scale * (1 + sin(seconds * 2)))
        host = figures.posed(session, resident.sheet, layout, "talk", seconds, facing=-1)
        figures.draw(session, canvas, layout, host.at(middle + apart, afloat), dead=True)
        return canvas

    return paint
