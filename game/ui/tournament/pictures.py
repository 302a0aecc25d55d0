"""The ring, before a fight and after the last."""

from collections.abc import Sequence
from random import Random

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.actors import Motion, actor_of, frame, glow, portrait, size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, tint
from game.ui.art.gallery import picture, tinted
from game.ui.widgets.demonstration import stage
from game.ui.widgets.picture import SETTLED

BELT = "champions-belt"
BELT_SIZE = 26  # of the smallest figure whose face it would not hide
GOLD, RED = 0xFFD23F, 0xB02A30
CONFETTI = (GOLD, 0xFF8C1A, 0x5CC8FF, 0x62E07A, 0xFF5C5C, WHITE)
SPOTLIGHT = tint(WHITE, 0.2)
PIXELS_A_SCRAP = 45  # of confetti
ROOM_FOR_TWO = 48  # pixels across
STRIKES: Sequence[Motion] = ("lp", "rp", "lk", "rk")
STRIKE_SECONDS = 0.4


def face_off(
    catalogue: Catalogue,
    place: str,
    you: Sheet,
    foe: Sheet,
    known: bool,
    width: int,
    height: int,
    seconds: float,
) -> Canvas:
    """A narrow ring has only the foe. One who is not yet `known` is a shadow."""
    both = width >= ROOM_FOR_TWO
    size = size_for(height - 4, width, 2 if both else 1)
    canvas, floor = stage(catalogue, place, width, height, size, 0.25)
    if both:
        frame(catalogue, actor_of(you), "idle", seconds, size).at(width // 4, floor).draw(canvas)
    drawn = frame(catalogue, actor_of(foe), "idle", seconds + 0.5, size, -1)
    drawn = drawn.at(width * 3 // 4 if both else width // 2, floor)
    (drawn if known else drawn.showing(tinted(drawn.image, BLACK, 1))).draw(canvas)
    canvas.centred_label(width / 2, 0, f" vs {foe.name if known else '…'} ", WHITE, RED)
    return canvas


def alone(
    catalogue: Catalogue,
    place: str,
    sheet: Sheet,
    motion: Motion,
    width: int,
    height: int,
    seconds: float,
) -> Canvas:
    size = size_for(height - 4, width)
    canvas, floor = stage(catalogue, place, width, height, size)
    frame(catalogue, actor_of(sheet), motion, seconds, size).at(width // 2, floor).draw(canvas)
    return canvas


def practising(
    catalogue: Catalogue, place: str, sheet: Sheet, width: int, height: int, seconds: float
) -> Canvas:
    thrown, into = divmod(seconds, STRIKE_SECONDS)
    return alone(catalogue, place, sheet, STRIKES[int(thrown) % len(STRIKES)], width, height, into)


def face(catalogue: Catalogue, place: str, sheet: Sheet, rows: int) -> Canvas:
    side = 2 * rows
    canvas, _ = stage(catalogue, place, side, side, 0, 0.5)
    canvas.stand(portrait(catalogue, actor_of(sheet), side), side // 2, side)
    return canvas


def empty_ring(catalogue: Catalogue, place: str, width: int, height: int) -> Canvas:
    return stage(catalogue, place, width, height, size_for(height - 4, width), 0.35)[0]


def last_standing(
    catalogue: Catalogue,
    place: str,
    winner: Sheet,
    fallen: Sequence[Sheet],
    champion: bool,
    width: int,
    height: int,
    seconds: float,
) -> Canvas:
    """The `fallen` lie to either side, the last of them nearest."""
    size = size_for(height - 4, width, 3) if fallen else size_for(height * 4 // 5, width)
    canvas, floor = stage(catalogue, place, width, height, size, 0.35)
    middle = width // 2
    beam = [(middle - size / 4, 0), (middle + size / 4, 0)]
    canvas.polygon([*beam, (middle + size * 0.6, floor), (middle - size * 0.6, floor)], SPOTLIGHT)
    for number, sheet in reversed(list(enumerate(reversed(fallen)))):
        side, out = (1 if number % 2 else -1), number // 2
        x = middle + side * width * (0.17 + 0.1 * out)
        lying = frame(catalogue, actor_of(sheet), "down", SETTLED, size * 3 // 4, -side)
        lying.at(x, floor - out).draw(canvas)
    standing = frame(catalogue, actor_of(winner), "victory", seconds, size).at(middle, floor)
    glow(canvas, standing, GOLD, seconds, 1 if champion else 0)
    standing.draw(canvas)
    if champion and size >= BELT_SIZE:
        belt, (x, chest) = picture(catalogue, BELT, size // BELT_SIZE), standing.chest
        canvas.stand(belt, x, chest + (floor - chest) * 2 // 5)
    if champion:
        _confetti(canvas, seconds)
    return canvas


def _confetti(canvas: Canvas, seconds: float) -> None:
    dice = Random(0)
    for number in range(canvas.width * canvas.height // PIXELS_A_SCRAP):
        x, y, speed = (
            dice.random() * canvas.width,
            dice.random() * canvas.height,
            dice.uniform(4, 9),
        )
        sway = int(seconds * 2 + number) % 2
        canvas.dot(
            x + sway, (y + speed * seconds) % canvas.height, CONFETTI[number % len(CONFETTI)]
        )
