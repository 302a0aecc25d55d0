"""A figure's parts gathered into one list of shapes and one palette."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_lowercase

from game.content.catalogue import Catalogue
from game.content.definitions.figures import Build, Part
from game.content.shapes import BadShape, Shape, parse, parts_used
from game.ui.art.canvas import rgb
from game.ui.art.rig.heads import HEAD_INK, Rows, crown_of

REPLACED = ("eyes", "shut", "mouth", "shout")  # a later part's take the place of an earlier one's
# Cyrillic, since a worn part needs letters of its own that have capitals for their shadows.
WORN = {letter: chr(0x430 + number) for number, letter in enumerate(ascii_lowercase)}
RISEN_EYES = "#18a890"


@dataclass(frozen=True)
class Costume:
    """A figure as one fighter wears it."""

    figure: str
    colours: tuple[tuple[str, str], ...] = ()
    tail: bool = False
    risen: bool = False  # a form has changed the hair's colour, and so it stands up
    head: Rows = ()  # drawn in place of the figure's own
    head_colours: tuple[tuple[str, str], ...] = ()
    worn: str = ""  # a form's parts, over the figure's own


@dataclass(frozen=True, eq=False)
class Outfit:
    build: Build
    stance: str
    crown: float  # how far hair, horns or a hat reach above the middle of the head
    shapes: tuple[Shape, ...]
    palette: Mapping[str, int]
    head: Rows = ()


@lru_cache(maxsize=64)
def outfit_of(catalogue: Catalogue, costume: Costume) -> Outfit:
    figure = catalogue.figures[costume.figure]
    uses = f"{figure.uses} {figure.tail}" if costume.tail else figure.uses
    shapes: list[Shape] = []
    palette: dict[str, str] = {}
    coloured: list[Part] = []
    for part, colours in (*parts_used(catalogue.parts, uses), (figure, {"x": "c", "y": "t"})):
        own = [_recoloured(shape, colours) for shape in parse(part.shapes)]
        replaced = {shape.slot for shape in own}.intersection(REPLACED)
        shapes = [shape for shape in shapes if shape.slot not in replaced] + own
        if not any(part is each for each in coloured):  # used again, it undoes nobody's colours
            palette |= part.palette
            coloured.append(part)
    palette |= dict(costume.colours)
    if costume.risen:
        palette |= {"e": RISEN_EYES, "q": palette["h"]}
    worn, worn_colours = _worn(catalogue, costume.worn)
    covered = {shape.slot for shape in worn}.intersection(REPLACED)
    if any(shape.slot == "hair" for shape in worn):
        covered |= {"hair", "risen", "mane"}
    shapes = [shape for shape in shapes if shape.slot not in covered] + worn
    palette |= worn_colours
    on_head = (shape for shape in shapes if shape.slot in ("head", "hair", "hat", "mane"))
    crown = max((-point.imag for shape in on_head for point in shape.points), default=0)
    shapes = swapped(shapes, "hair", "risen", costume.risen)
    if costume.head:
        crown, shapes = crown_of(costume.head), [each for each in shapes if each.slot != "mane"]
        given = dict(costume.colours)
        palette |= {HEAD_INK + key: given.get(key, own) for key, own in costume.head_colours}
    inks = {letter: rgb(colour) for letter, colour in palette.items()}
    build = catalogue.builds[figure.build]
    return Outfit(build, figure.stance, crown, tuple(shapes), inks, costume.head)


def _worn(catalogue: Catalogue, uses: str) -> tuple[list[Shape], dict[str, str]]:
    """Their shapes and colours, under letters that no figure has. A replay may have lost them."""
    shapes: list[Shape] = []
    palette: dict[str, str] = {}
    with suppress(BadShape):
        for part, colours in parts_used(catalogue.parts, uses):
            shapes += [_recoloured(_recoloured(each, colours), WORN) for each in parse(part.shapes)]
            palette |= {WORN[letter]: colour for letter, colour in part.palette.items()}
    return shapes, palette


def swapped(shapes: list[Shape], usual: str, other: str, swap: bool) -> list[Shape]:
    """With the shapes of only one of two slots, under the usual one's name."""
    if swap and any(shape.slot == other for shape in shapes):
        kept = (shape for shape in shapes if shape.slot != usual)
        return [replace(shape, slot=usual) if shape.slot == other else shape for shape in kept]
    return [shape for shape in shapes if shape.slot != other]


def _recoloured(shape: Shape, colours: dict[str, str]) -> Shape:
    letters = colours | {key.upper(): letter.upper() for key, letter in colours.items()}
    dots = tuple(row.translate(str.maketrans(letters)) for row in shape.dots)
    return replace(shape, paint=colours.get(shape.paint, shape.paint), dots=dots)
