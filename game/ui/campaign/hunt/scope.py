"""The dragon radar itself, and the balls in the bag, for a screen with room for them."""

from functools import lru_cache
from math import cos, sin, tau

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.content.catalogue import Catalogue
from game.ui.art.canvas import BLACK, Canvas, mix
from game.ui.art.gallery import tinted
from game.ui.campaign.hunt.ground import largest
from game.ui.campaign.hunt.pixel_map import BALL, GOLD, GREEN, RED
from game.ui.widgets.picture import Painter

CASE, GLASS, GRID = 0xE8ECF4, 0x146830, 0x0C4420
RANGE = 11  # cells from the middle to the rim
SECONDS_A_TURN = 3.0
BUTTON, RIM = 3, 2  # pixels


def scope(catalogue: Catalogue, campaign: Campaign, background: int, seconds: float) -> Painter:
    radar = hunt.radar(campaign)
    blips = [*radar.possible, *(ball.at for ball in hunt.marked(radar.hunt))]

    def paint(width: int, height: int) -> Canvas:
        balls = radar.hunt.balls
        in_a_row = (len(balls) + 1) // 2
        ball = largest(catalogue, BALL, width // in_a_row - 1)
        shelves = -(-len(balls) // in_a_row) * (ball.height + 2)
        radius = max(RIM + 1, (min(width, height - shelves - BUTTON) - 1) // 2)
        top = max(0, (height - shelves - BUTTON - 2 * radius) // 2)
        x, y, glass = width // 2, top + BUTTON + radius, radius - RIM
        canvas = _instrument(width, height, x, y, radius, background).copy()
        _draw_arm(canvas, x, y, glass, seconds / SECONDS_A_TURN)
        for cell in blips:
            across, down = (cell[n] - radar.hunt.you[n] for n in (0, 1))
            shrink = (glass - 1) / max(RANGE, (across**2 + down**2) ** 0.5)
            canvas.put(x + round(across * shrink), y + round(down * shrink), [GOLD])
        canvas.put(x, y - 1, [RED])
        canvas.put(x - 1, y, [RED] * 3)
        held = hunt.held(campaign)
        for number in range(len(balls)):
            shelf, place = divmod(number, in_a_row)
            beside = min(in_a_row, len(balls) - shelf * in_a_row)
            image = ball if number < held else tinted(ball, background, 0.82)
            centre = x + (2 * place - beside + 1) * (ball.width + 1) // 2
            canvas.stand(image, centre, y + radius + (shelf + 1) * (ball.height + 2))
        return canvas

    return paint


@lru_cache(maxsize=2)
def _instrument(width: int, height: int, x: int, y: int, radius: int, background: int) -> Canvas:
    canvas, steel = Canvas([[background] * width for _ in range(height)]), mix(CASE, BLACK, 0.35)
    canvas.box(x - 1, y - radius - BUTTON, 3, BUTTON + 1, steel)
    canvas.box(x - 2, y - radius - BUTTON, 5, 2, CASE)
    canvas.oval(x, y, radius + 0.3, radius + 0.3, steel)
    canvas.oval(x, y - 1, radius - 0.6, radius - 0.6, CASE)
    canvas.oval(x, y, radius - RIM + 0.3, radius - RIM + 0.3, GLASS)
    for row, pixels in enumerate(canvas.rows):
        for column, pixel in enumerate(pixels):
            if pixel == GLASS and not ((column - x) % 4 and (row - y) % 4):
                pixels[column] = GRID
    return canvas


def _draw_arm(canvas: Canvas, x: int, y: int, length: int, turn: float) -> None:
    for lag in range(10, -1, -1):
        angle, colour = turn * tau - lag * 0.05, mix(GLASS, GREEN, 0.8 / (1 + lag * 0.6))
        for far in range(length):
            canvas.put(round(x + sin(angle) * far), round(y - cos(angle) * far), [colour])
