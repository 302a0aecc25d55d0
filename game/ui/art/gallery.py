"""The content's art as images, each made once."""

from colorsys import hsv_to_rgb
from dataclasses import replace
from functools import lru_cache
from random import Random

from game.content.catalogue import Catalogue
from game.content.definitions.art import Sprite
from game.rules.character import Look
from game.rules.definitions import Form, Sheet
from game.rules.parser import plain
from game.ui.art.canvas import BLACK, WHITE, Image, mix

TAIL = "q"
BODIES = ("spiky", "swept", "ponytail", "bob", "mohawk")


def _default_look(id: str) -> Look:
    """A fighter with no look still gets one of their own, the same every time."""
    dice = Random(id)
    hue = dice.random()

    def colour(turn: float, saturation: float, value: float) -> str:
        parts = hsv_to_rgb((hue + turn) % 1, saturation, value)
        return "#" + "".join(f"{round(part * 255):02x}" for part in parts)

    return Look(sprite=dice.choice(BODIES), clothes=colour(0, 0.7, 0.9), trim=colour(0.5, 0.4, 1))


def look_of(sheet: Sheet, form: Form | None = None) -> Look:
    look = _default_look(sheet.id) if sheet.look == Look() else sheet.look
    if form is None:
        return look
    if form.sprite and (form.moonlit or form.made_of):
        look = Look()  # a beast has its own fur and hide; anything else keeps its clothes
    return replace(look, sprite=form.sprite or look.sprite, hair=form.hair or look.hair)


def _sprite(catalogue: Catalogue, look: Look) -> Sprite:
    """A look that names no sprite, or one that is gone, gets the first body type."""
    sprites = {plain(id): sprite for id, sprite in catalogue.sprites.items()}
    return sprites.get(plain(look.sprite)) or sprites.get("spiky") or next(iter(sprites.values()))


def _palette(catalogue: Catalogue, look: Look) -> dict[str, str]:
    chosen = {"h": look.hair, "s": look.skin, "c": look.clothes, "t": look.trim}
    own = {letter: colour for letter, colour in chosen.items() if colour}
    return {**_sprite(catalogue, look).palette, **own}


@lru_cache(maxsize=128)
def figure(
    catalogue: Catalogue,
    look: Look,
    pose: str = "idle",
    tail: bool = False,
    scale: int = 1,
    mirrored: bool = False,
) -> Image:
    palette = _palette(catalogue, look)
    if not tail:
        palette.pop(TAIL, None)
    image = Image.from_text(_sprite(catalogue, look).pose(pose), palette).scaled(scale)
    return image.mirrored() if mirrored else image


@lru_cache(maxsize=64)
def picture(catalogue: Catalogue, id: str, scale: int = 1, look: Look | None = None) -> Image:
    """With a `look`, it is drawn in that fighter's colours."""
    if not (art := catalogue.pictures.get(id)):
        return Image(())
    palette = {**art.palette, **(_palette(catalogue, look) if look else {})}
    return Image.from_text(art.pixels, palette).scaled(scale)


@lru_cache(maxsize=64)
def tinted(image: Image, colour: int, share: float) -> Image:
    return image.tinted(colour, share)


@lru_cache(maxsize=32)
def aura(image: Image, colour: int, scale: int, phase: int) -> Image:
    """Flames around a figure, to be drawn `2 * scale` up and to the left of it."""
    margin = 2 * scale
    width, height = image.width + 2 * margin, image.height + margin
    rows: list[list[int | None]] = [[None] * width for _ in range(height)]
    for reach, shade in ((2, mix(colour, WHITE, 0.3)), (1, mix(colour, BLACK, 0.5))):
        spread = reach * scale
        for x, y, run in image.runs:
            for top in range(y + margin - spread, y + margin + 1):
                for left in range(x + margin - spread, x + margin + len(run) + spread):
                    if reach == 1 or (left // scale + top // scale // 2 + phase) % 2:
                        rows[top][left] = shade
    return Image(tuple(map(tuple, rows)))
