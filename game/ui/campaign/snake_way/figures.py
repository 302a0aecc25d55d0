"""The people in the next dimension's pictures, and the friends' search above them."""

from game.campaign.death import dying
from game.play.campaign.session import CampaignSession
from game.rules.definitions import Sheet
from game.ui.art.actors import Frame, Motion, actor_of, frame
from game.ui.art.canvas import BLACK, Canvas, tint
from game.ui.art.gallery import picture, tinted
from game.ui.campaign.snake_way.scenery import Layout

HALO, STONE = 0xFFE870, 0x80808C


def posed(
    session: CampaignSession,
    sheet: Sheet,
    layout: Layout,
    motion: Motion,
    seconds: float,
    facing: int = 1,
) -> Frame:
    return frame(session.catalogue, actor_of(sheet), motion, seconds, layout.size, facing)


def draw(canvas: Canvas, layout: Layout, figure: Frame, dead: bool) -> None:
    figure.draw(canvas)
    if dead:
        x, y = figure.crown
        wide, tall = layout.size / 5 + 0.5, max(1.2, layout.size / 16)
        canvas.ring(x, max(1, y - tall - 1), wide, tall, layout.scale, HALO)


def friends_balls(canvas: Canvas, session: CampaignSession, layout: Layout) -> None:
    """Along the top right, while the player is dead: bright once found, and grey while stone."""
    campaign = session.campaign
    if not campaign.state.death:
        return
    ball = picture(session.catalogue, "ball", max(1, layout.scale - 1))
    balls, found, step = campaign.home.balls, dying.gathered(campaign), ball.width + 1
    for number in range(balls):
        x = canvas.width - (balls - number) * step
        if dying.balls_are_stone(campaign):
            canvas.draw(tinted(ball, STONE, 0.9), x, 1)
        elif number < found:
            canvas.draw(ball, x, 1)
        else:
            radius = ball.width / 2
            canvas.oval(x + ball.width // 2, 1 + ball.height // 2, radius, radius, tint(BLACK, 0.3))
