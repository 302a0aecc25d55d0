"""Snake Way, drawn from the head of the snake to King Kai's planet."""

from math import pi, sin

from game.campaign.calendar import snake_way
from game.play.campaign.session import CampaignSession
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix
from game.ui.art.gallery import picture
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.widgets.picture import Painter

SKY, HAZE, CLOUD = 0x2C1E5A, 0xB0709C, 0xF5D76E
SCALES, SPINE, PLANET = 0x7C8A94, 0xD8E0E4, 0x58B848


def road(session: CampaignSession, sprinted: float = 0) -> Painter:
    """`sprinted` is the share of a sprint that has been typed."""
    campaign, catalogue = session.campaign, session.catalogue
    stretches, dead, look = campaign.economy.stretches, campaign.dead, campaign.sheet.look
    stretch = campaign.state.stretch + snake_way.SPRINT_STRETCHES * sprinted

    def paint(width: int, height: int) -> Canvas:
        scale = max(1, min(width // 56, height // 26))
        canvas = Canvas([[mix(SKY, HAZE, y // 2 * 2 / height)] * width for y in range(height)])
        start, end = 5 * scale, width - 12 * scale

        def level(x: float) -> int:
            share = (x - start) / max(1, end - start)
            return round(height * (0.62 - 0.12 * share + 0.14 * sin(share * stretches * pi)))

        for x in range(0, width + 9, 9):
            canvas.oval(x, height - x % 2 * 2, 7, 4 * scale, mix(CLOUD, WHITE, x % 2 * 0.3))
        for x in range(start, end + 1):
            body = mix(SCALES, BLACK, x // 2 % 2 * 0.25)
            canvas.box(x, level(x), 1, (3 if x < end - 4 else 1) * scale, body)
            canvas.box(x, level(x), 1, scale, SPINE)
        canvas.oval(start - scale, level(start) + scale, 3 * scale, 2.5 * scale, SCALES)
        canvas.box(start - 2 * scale, level(start), scale, scale, 0xFF2828)
        canvas.oval(width - 6 * scale, 5 * scale, 4 * scale, 4 * scale, PLANET)
        canvas.box(width - 10 * scale + 1, 5 * scale, 8 * scale - 1, scale, SPINE)
        for post in range(1, stretches + 1):
            x = start + (end - start) * post // stretches
            on = PLANET if post <= stretch else SKY
            canvas.label(x - 1, (level(x) + 4 * scale) // 2 + 1, f" {post} ", WHITE, on)

        x = round(start + (end - start) * min(1, stretch / stretches))
        runner = picture(catalogue, "runner", scale, look)
        canvas.stand(runner, x, level(x))
        if dead:
            halo = picture(catalogue, "halo", scale)
            canvas.draw(halo, x - halo.width // 2, level(x) - runner.height - 3 * scale)
        return canvas

    return paint


class SnakeWayScreen(SceneScreen):
    HELP = """
    Snake Way is open every day: to the living from their home world, and to the dead wherever
    they fell. Your place on it keeps.
    """

    def __init__(self, session: CampaignSession) -> None:
        state, stretches = session.campaign.state, session.campaign.economy.stretches
        end = "King Kai waits."
        if state.laps:
            end = "King Kai knows you now, and teaches under Lessons."
        text = f"{state.stretch} of {stretches} stretches are behind you. {end}"
        offers = snake_way.offers(session.campaign)
        super().__init__(session, "Snake Way", road(session), text, offers)
