"""The map in pixels: the radar's shading and rings over the ground, and everyone who is on it."""

from collections.abc import Set
from functools import lru_cache
from math import atan2, cos, sin, tau

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.dragon_balls.radar import rings
from game.campaign.state.dragon_balls import Cell, Ping
from game.content.catalogue import Catalogue
from game.ui.art.canvas import WHITE, Canvas, Image, mix, tint
from game.ui.campaign.hunt.ground import largest, tides
from game.ui.campaign.hunt.layout import Layout

NIGHT, GOLD, GREEN, RED, EARTH = 0x080C24, 0xFFE040, 0x70FF90, 0xFF5050, 0x40240C
RULED_OUT, LIT = 0.42, (0.62, 0.48)  # lit cells alternate, so that they can be counted
HUNTER = ("map-hunter-small", "map-hunter", "map-hunter-large")
RIVAL, BALL = ("map-rival-small", "map-rival"), ("map-ball-small", "map-ball", "ball")
FIGURE_CELLS, LANDMARK_CELLS = 1.25, 2.25  # the most that each spans
REACH_FROM, NAMED_FROM = 4, 5.5  # scales with room to mark what a hole covers, and for names
AFTERGLOW = 0.12  # of a turn, behind the sweep


@lru_cache(maxsize=16)
def _washed(canvas: Canvas, colour: int, share: float) -> Canvas:
    washed = canvas.copy()
    washed.wash(tint(colour, share))
    return washed


def shaded(
    catalogue: Catalogue, world_id: str, layout: Layout, tide: int, possible: Set[Cell]
) -> Canvas:
    """The ground, bright where the ball could be and dim elsewhere."""
    ground = tides(catalogue, world_id, layout)[tide]
    canvas = (_washed(ground, NIGHT, RULED_OUT) if possible else ground).copy()
    for x, y in possible:
        lit = _washed(ground, GOLD, LIT[(x + y) % 2])
        (left, top), (right, bottom) = layout.point(x, y), layout.point(x + 1, y + 1)
        left, right = max(0, left), max(0, right)
        for row in range(max(0, top), min(layout.height, bottom)):
            canvas.put(left, row, lit.rows[row][left:right])
    return canvas


@lru_cache(maxsize=1)
def _turns(layout: Layout, centre: Cell) -> list[list[float]]:
    """How far round from north each pixel is, from 0 to 1."""
    x, y = layout.centre(centre)
    columns, rows = range(layout.width), range(layout.height)
    return [[atan2(column - x, y - row) / tau % 1 for column in columns] for row in rows]


def swept(before: Canvas, after: Canvas, layout: Layout, centre: Cell, turn: float) -> Canvas:
    """The radar's arm part of the way round, with what it has learned behind it."""

    def pixel(old: int, new: int, at: float) -> int:
        if at > turn:
            return old
        glow = 1 - (turn - at) / AFTERGLOW
        return mix(new, GREEN, round(glow * 4) * 0.18) if glow > 0 else new

    rows = zip(before.rows, after.rows, _turns(layout, centre), strict=True)
    return Canvas([list(map(pixel, *row)) for row in rows])


def draw_reading(canvas: Canvas, layout: Layout, ping: Ping) -> None:
    """The edges of a ping's ring, or of its wedge."""
    points: list[tuple[float, float]] = []  # as an angle and a distance
    for near, far in rings(ping):
        for radius in (near - 0.5, far + 0.5):
            dots = round(tau * radius * layout.scale * 1.5)
            points += [(tau * dot / dots, radius) for dot in range(dots)]
    if ping.bearing in world_map.COMPASS:
        middle, step = world_map.COMPASS.index(ping.bearing), tau / len(world_map.COMPASS)
        lengths = [dot / layout.scale for dot in range(layout.width + layout.height)]
        points += [((middle + side) * step, each) for side in (-0.5, 0.5) for each in lengths]
    x, y = layout.centre(ping.at)
    pixels = {
        (round(x + cos(angle) * far * layout.wide), round(y + sin(angle) * far * layout.tall))
        for angle, far in points
    }
    for x, y in pixels:
        if 0 <= x < canvas.width and 0 <= y < canvas.height:
            canvas.rows[y][x] = mix(canvas.rows[y][x], GREEN, 0.45)


def draw_pieces(canvas: Canvas, catalogue: Catalogue, campaign: Campaign, layout: Layout) -> None:
    """Clues on the ground, then buildings, then balls and people."""
    world, search, scale = campaign.world, hunt.current(campaign), layout.scale
    for cell in search.digs:
        canvas.oval(*layout.centre(cell), scale * 0.6, scale * 0.4, mix(EARTH, WHITE, 0.35))
        canvas.oval(*layout.centre(cell), scale * 0.4, scale * 0.25, EARTH)
    for cells, colour in ((search.tracks, RED), ([ping.at for ping in search.pings], GREEN)):
        for cell in cells:
            dot = max(1, round(scale / 3))
            canvas.box(*layout.centre(cell), dot, dot, colour)
    _draw_landmarks(canvas, catalogue, campaign, layout)
    for ball in hunt.marked(search):
        _stand(canvas, layout, largest(catalogue, BALL, FIGURE_CELLS * scale), ball.at, WHITE)
    if scale >= REACH_FROM:
        _draw_reach(canvas, layout, search.you)
    if hunt.has_rival(campaign, world):
        image = largest(catalogue, world.rival_pictures or RIVAL, FIGURE_CELLS * scale)
        x, top = _stand(canvas, layout, image, search.rival, RED)
        if not world_map.within_dig(search.rival, (search.you[0], search.you[1] + 1)):
            name = hunt.rival_name(campaign, world)[: None if scale >= NAMED_FROM else 1]
            canvas.label(x - len(name) // 2, max(0, top // 2 - 1), name, RED, NIGHT)
    you = largest(catalogue, HUNTER, FIGURE_CELLS * scale, campaign.sheet.look)
    _stand(canvas, layout, you, search.you, WHITE)


def _draw_landmarks(
    canvas: Canvas, catalogue: Catalogue, campaign: Campaign, layout: Layout
) -> None:
    you = hunt.current(campaign).you
    for number, landmark in enumerate(world_map.landmarks(campaign.world), 1):
        image = largest(catalogue, landmark.pictures, LANDMARK_CELLS * layout.scale)
        x, _ = layout.centre(landmark.at)
        _, floor = layout.point(landmark.x, landmark.y + 1)
        canvas.stand(image, x, floor)
        text = f"{number} {landmark.name}" if layout.scale >= NAMED_FROM else str(number)
        # Text would hide the player.
        if not (0 <= you[1] - landmark.y <= 2 and abs(you[0] - landmark.x) <= 1):
            canvas.label(x - len(text) // 2, (floor + 1) // 2, text, WHITE, NIGHT)


def _draw_reach(canvas: Canvas, layout: Layout, cell: Cell) -> None:
    """The corners of what a hole here would cover."""
    left, top = layout.point(cell[0] - 1, cell[1] - 1)
    right, bottom = layout.point(cell[0] + 2, cell[1] + 2)
    arm = max(1, round(layout.scale / 2.2))
    for x, arm_x in ((left, left), (right - 1, right - arm)):
        for y, arm_y in ((top, top), (bottom - 1, bottom - arm)):
            canvas.box(arm_x, y, arm, 1, WHITE)
            canvas.box(x, arm_y, 1, arm, WHITE)


def _stand(canvas: Canvas, layout: Layout, image: Image, cell: Cell, light: int) -> tuple[int, int]:
    """Draws it in a pool of light, to stand out from any ground. Returns the top of its middle."""
    x, y = layout.centre(cell)
    floor = max(image.height, y + 1 + image.height // 3)
    middle, reach = floor - (image.height + 1) / 2, image.height / 2
    canvas.oval(x, middle, reach + 0.9, reach + 1.0, tint(light, 0.5))
    canvas.stand(image, x, floor)
    return x, floor - image.height
