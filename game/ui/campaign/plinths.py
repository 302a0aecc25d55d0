"""Saiyans in a row on plinths, with the chosen one lit."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.rules.definitions import Form, Sheet
from game.ui.art.actors import actor_of, frame, glow, size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, rgb, tint
from game.ui.art.gallery import tinted
from game.ui.ink import clip
from game.ui.widgets.demonstration import stage

PLACE, DUSK = "tournament", 0.55
STONE, SHADE, GOLD, DARK_GOLD = 0x8A8698, 0x4F4C60, 0xF2C230, 0xA8781C
PLINTH = 4  # pixels tall: two rows, of which one is the name


class Statue(NamedTuple):
    name: str
    look: Look
    form: Form | None = None


def plinths(
    catalogue: Catalogue,
    statues: Sequence[Statue],
    chosen: int,
    width: int,
    height: int,
    seconds: float,
) -> Canvas:
    """As many as fit around the chosen one, who is in the middle. Spare plinths stand empty."""
    size = size_for(height - PLINTH, width, figures=3)
    canvas, _ = stage(catalogue, PLACE, width, height, size, DUSK)
    spacing, top = max(16, size * 9 // 10), height - PLINTH
    each_side = max(0, (width - spacing) // (2 * spacing))
    _spotlight(canvas, width // 2, spacing // 2, top)
    for offset in sorted(range(-each_side, each_side + 1), key=abs, reverse=True):
        x, number = width // 2 + offset * spacing, chosen + offset
        statue = statues[number] if 0 <= number < len(statues) else None
        _plinth(canvas, x, spacing - 4, statue.name if statue else "", lit=not offset)
        if statue:
            _figure(canvas, catalogue, statue, (x, top), size, None if offset else seconds)
    return canvas


def _spotlight(canvas: Canvas, x: int, reach: int, floor: int) -> None:
    corners = [(x - reach / 3, 0), (x + reach / 3, 0), (x + reach, floor), (x - reach, floor)]
    canvas.polygon(corners, tint(WHITE, 0.2))


def _plinth(canvas: Canvas, x: int, width: int, name: str, lit: bool) -> None:
    face, side = (GOLD, DARK_GOLD) if lit else (STONE, SHADE)
    left, top = x - width // 2, canvas.height - PLINTH
    canvas.box(left, top, width, PLINTH, side)
    canvas.box(left - 1, top, width + 2, 1, face)
    plaque = clip(name, width - 2)
    if plaque:
        canvas.label(x - len(plaque) // 2, canvas.height // 2 - 1, plaque, WHITE, side)


def _figure(
    canvas: Canvas,
    catalogue: Catalogue,
    statue: Statue,
    feet: tuple[int, int],
    size: int,
    seconds: float | None,
) -> None:
    """With no `seconds` they stand still, out of the light and in no form."""
    sheet = Sheet(
        id="you", name=statue.name, pl=0, hp=1, energy=0, speed=0, intellect=0, look=statue.look
    )
    if seconds is None:
        still = frame(catalogue, actor_of(sheet, tail=True), "idle", 0, size).at(*feet)
        still.showing(tinted(still.image, BLACK, 0.3)).draw(canvas)
        return
    actor = actor_of(sheet, statue.form, tail=True)
    figure = frame(catalogue, actor, "victory", seconds, size).at(*feet)
    if statue.form and statue.form.aura:
        glow(canvas, figure, rgb(statue.form.aura), seconds)
    figure.draw(canvas)
