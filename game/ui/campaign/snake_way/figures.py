"""The people in the next dimension's pictures, and the friends' search above them."""

from game.campaign.death import dying
from game.play.campaign.session import CampaignSession
from game.rules.definitions import Sheet
from game.ui.art.actors import Frame, Motion, actor_of, frame
from game.ui.art.canvas import BLACK, Canvas, tint
from game.ui.art.gallery import picture
from game.ui.campaign.snake_way.scenery import Layout

BALL, STAR, STONE = 0xFFB020, 0xE02018, 0x9898A4


def posed(
    session: CampaignSession,
    sheet: Sheet,
    layout: Layout,
    motion: Motion,
    seconds: float,
    facing: int = 1,
) -> Frame:
    return frame(session.catalogue, actor_of(sheet), motion, seconds, layout.size, facing)


def draw(
    session: CampaignSession, canvas: Canvas, layout: Layout, figure: Frame, dead: bool
) -> None:
    figure.draw(canvas)
    if dead:
        halo, (x, y) = picture(session.catalogue, "halo", layout.scale), figure.crown
        canvas.stand(halo, x, max(halo.height, y - layout.scale))


def friends_balls(session: CampaignSession, canvas: Canvas, layout: Layout) -> None:
    """Along the top right, while the player is dead: bright once found, and grey while stone."""
    campaign, scale = session.campaign, layout.scale
    if not campaign.state.death:
        return
    balls, found, radius = campaign.home.balls, dying.gathered(campaign), 1.5 * scale + 0.3
    for number in range(balls):
        x, y = canvas.width - (balls - number) * (4 * scale + 2), 2 * scale
        if dying.balls_are_stone(campaign):
            canvas.oval(x, y, radius, radius, STONE)
        elif number < found:
            canvas.oval(x, y, radius, radius, BALL)
            canvas.oval(x, y, radius / 3, radius / 3, STAR)
        else:
            canvas.oval(x, y, radius, radius, tint(BLACK, 0.35))
