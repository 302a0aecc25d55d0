"""The summoning as pictures: the sky goes out, the balls pulse, and the dragon uncoils."""

from functools import lru_cache
from math import sin
from random import Random

from game.campaign.definitions.dragon_balls import World
from game.content.catalogue import Catalogue
from game.content.definitions.dragons import Dragon
from game.play.campaign.session import CampaignSession
from game.rules.definitions import Sheet
from game.ui.art.actors import actor_of, frame, size_for
from game.ui.art.canvas import WHITE, Canvas, Image, tint
from game.ui.art.gallery import picture, tinted
from game.ui.campaign.hunt import dragon_art
from game.ui.campaign.hunt.ground import largest
from game.ui.campaign.hunt.pixel_map import BALL
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.picture import Painter

DARKENING, RISING, COOLING = 1.4, 2.4, 0.6  # seconds
ARRIVED = DARKENING + RISING + COOLING
NIGHT, LIGHT, CLOUD, BOLT = 0.85, 0xFFE870, 0x303860, 0xC8D8FF
WIDEST = 2.0  # a picture that is wider than this for its height shows only a strip
BURNING = 0.2  # the share of the body, at its tip, that is still light
SECONDS_A_BOLT = 1.3


def painter(
    session: CampaignSession, world: World, seconds: float = ARRIVED, alone: bool = False
) -> Painter:
    """That world's dragon, this long after it was called. `alone` leaves out the player."""
    catalogue, campaign = session.catalogue, session.campaign
    scene = campaign.content.encounters[world.dragon]
    dragon = catalogue.dragons.get(world.dragon_art or "")
    risen = _share(seconds - DARKENING, RISING)

    def paint(width: int, height: int) -> Canvas:
        whole = max(height, round(width / WIDEST)) if dragon else height
        dusk = round(_share(seconds, DARKENING), 1)
        canvas = _sky(catalogue, scene.backdrop or world.backdrop, width, whole, dusk).copy()
        if risen and seconds % SECONDS_A_BOLT < 0.25:
            _draw_lightning(canvas, Random(seconds // SECONDS_A_BOLT))
        if not dragon:
            _draw_rising_picture(canvas, catalogue, scene.picture, risen)
            return canvas
        if risen:
            _draw_dragon(canvas, dragon, seconds)
        _draw_balls(canvas, catalogue, world.balls, seconds)
        if not (alone or campaign.dead):
            _draw_summoner(canvas, catalogue, campaign.sheet)
        top = max(0, min(whole - height, whole * dragon.eyes // 100 - height // 2))
        return Canvas(canvas.rows[top : top + height])

    return paint


def _share(elapsed: float, length: float) -> float:
    return max(0.0, min(1.0, elapsed / length))


@lru_cache(maxsize=2)
def _sky(catalogue: Catalogue, place: str, width: int, height: int, dusk: float) -> Canvas:
    """Storm clouds come down as it darkens."""
    scale, dice = max(1, height // 40), Random(0)
    canvas = backdrop(catalogue, place, width, height, scale, NIGHT * dusk).copy()
    for _ in range(28 if dusk else 0):
        x, y = dice.uniform(0, width), dice.triangular(0, height * 0.6, 0) * dusk
        wide = dice.uniform(0.15, 0.35) * height
        canvas.oval(x, y, wide, wide / 5, tint(CLOUD, 0.25))
    return canvas


def _draw_summoner(canvas: Canvas, catalogue: Catalogue, you: Sheet) -> None:
    size, x, floor = size_for(canvas.height // 4), canvas.width // 8, canvas.height - GROUND
    for reach in (0.8, 0.6):  # or dark hair is lost against the sky
        canvas.oval(x, floor - size / 2, size * reach, size * reach, tint(LIGHT, 0.14))
    frame(catalogue, actor_of(you), "idle", 0, size).at(x, floor).draw(canvas)


def _draw_lightning(canvas: Canvas, dice: Random) -> None:
    x = dice.randrange(canvas.width)
    for y in range(canvas.height - GROUND):
        x += dice.choice((-1, -1, 0, 1, 1))
        canvas.fill(y, x - 2, x + 3, tint(BOLT, 0.2))
        canvas.dot(x, y, WHITE)


def _draw_balls(canvas: Canvas, catalogue: Catalogue, count: int, seconds: float) -> None:
    ball, pulse = largest(catalogue, BALL, canvas.height / 12), (1 + sin(seconds * 6)) / 2
    middle, floor = canvas.width // 2, canvas.height - 1
    for reach in (1.0, 0.75, 0.5):
        wide = (count + 1 + round(pulse * 2)) * ball.width * reach
        canvas.oval(middle, floor - ball.height / 2, wide, wide / 3.5, tint(LIGHT, 0.12))
    for number in range(count):
        x = middle + (2 * number - count + 1) * (ball.width + 1) // 2
        canvas.stand(tinted(ball, WHITE, round(pulse * 2) / 8), x, floor - number % 2)


def _draw_dragon(canvas: Canvas, dragon: Dragon, seconds: float) -> None:
    """It climbs as light, and takes its colours from the tail up."""
    risen = _share(seconds - DARKENING, RISING)
    heat = round(1 - _share(seconds - DARKENING - RISING, COOLING), 1)
    slices = dragon_art.body(dragon, canvas.width, canvas.height)
    out = slices[: round(len(slices) * risen)]
    for number, cut in enumerate(out):
        near_tip = 1 - _share(len(out) - number, BURNING * len(slices))
        light = tint(LIGHT, round(heat * near_tip, 1))
        for x, y, colour in cut:
            if 0 <= x < canvas.width and 0 <= y < canvas.height:
                canvas.rows[y][x] = light[colour]
    size = canvas.height * dragon.face_size // 100
    x, y = canvas.width * dragon.face_x // 100, canvas.height * dragon.face_y // 100
    if risen < 1 and out:
        size = round(size * (0.3 + 0.5 * round(risen**3, 1)))
        x, y, _ = out[-1][len(out[-1]) // 2]
    face = tinted(dragon_art.face(dragon, size), LIGHT, 0.7 * heat)
    breath = round(sin((seconds - ARRIVED) * 2))
    canvas.draw(face, x - face.width // 2, y - face.height // 2 + breath)


def _draw_rising_picture(canvas: Canvas, catalogue: Catalogue, id: str, risen: float) -> None:
    """A dragon with no outlines has its scene's picture, which grows from the bottom up."""
    art, room = picture(catalogue, id), canvas.height - GROUND
    scale = max(1, min(canvas.width // max(1, art.width), room // max(1, art.height)))
    whole = picture(catalogue, id, scale)
    canvas.stand(Image(whole.rows[round(whole.height * (1 - risen)) :]), canvas.width // 2, room)
