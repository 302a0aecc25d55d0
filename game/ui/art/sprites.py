"""A sprite's six stills, stretched to a size and leant or squashed so that they move."""

from game.content.catalogue import Catalogue
from game.content.definitions.art import Sprite
from game.rules.character import Look
from game.rules.parser import plain
from game.ui.art.canvas import Image
from game.ui.art.casting import BODIES, colours_of
from game.ui.art.frames import Frame
from game.ui.art.rig.timing import Posture

DRAWN_AT = 16  # the size that a sprite's pixels are meant for
MOST_LEAN = 3  # pixels
TAIL = "q"
STILLS = {
    **dict.fromkeys(("fire", "lp", "rp", "lk", "rk", "deflect", "trick"), "attack"),
    **dict.fromkeys(("block", "dodge", "wind-up", "fists", "meditate"), "guard"),
    **dict.fromkeys(("hit", "fall"), "hit"),
    **dict.fromkeys(("down", "push-ups"), "down"),
    "fly": "flying",
}


def _sprite(catalogue: Catalogue, look: Look) -> Sprite:
    sprites = {plain(id): sprite for id, sprite in catalogue.sprites.items()}
    return sprites.get(plain(look.sprite)) or sprites.get(BODIES[0]) or next(iter(sprites.values()))


def palette_of(catalogue: Catalogue, look: Look) -> dict[str, str]:
    return {**_sprite(catalogue, look).palette, **colours_of(look)}


def still(catalogue: Catalogue, look: Look, pose: str, tail: bool) -> Image:
    palette = palette_of(catalogue, look)
    if not tail:
        palette.pop(TAIL, None)
    return Image.from_text(_sprite(catalogue, look).pose(pose), palette)


def moving(image: Image, size: int, posture: Posture, rest: Posture) -> Frame:
    """It leans and sinks as far as the rig's `posture` does from `rest`."""
    # By halves, which keeps it fairly crisp. One that is drawn large already is enlarged less.
    times = max(1, min(2 * size // DRAWN_AT, 3 * size // max(1, image.height)) / 2)
    moved = sum(posture.joints[:2]) - sum(rest.joints[:2])
    lean = max(-MOST_LEAN, min(MOST_LEAN, moved.real * 0.6))
    rows = list(image.rows)
    waist = len(rows) * 2 // 3
    sunk = min(2, waist, round(max(0, moved.imag + posture.sunk + 0.2)), len(rows) - 1)
    del rows[waist - sunk : waist]
    leant = []
    for y, row in enumerate(rows):
        shift = round(lean * (1 - (y + 1) / len(rows)))
        leant.append((None,) * (MOST_LEAN + shift) + row + (None,) * (MOST_LEAN - shift))
    across = [int(x / times) for x in range(int(len(leant[0]) * times))]
    wide = [tuple(row[x] for x in across) for row in leant]
    drawn = Image(tuple(wide[int(y / times)] for y in range(int(len(wide) * times))))
    half, top = int(image.width * times) // 2, -drawn.height
    hands, mouth, chest = (half, top * 7 // 16), (half // 4, top // 2), (0, top * 3 // 8)
    return Frame(drawn, (-(drawn.width // 2), top), hands, mouth, chest, (0, top))


def bust(image: Image, height: int) -> Image:
    """Its upper three quarters, in a square."""
    side = max(1, image.height * 3 // 4)
    left = (image.width - side) // 2
    steps = [step * side // height for step in range(height)]
    rows = (dict(enumerate(image.rows[y], -left)) for y in steps)
    return Image(tuple(tuple(map(row.get, steps)) for row in rows))
