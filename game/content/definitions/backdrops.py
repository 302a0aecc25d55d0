"""The places that fights and scenes are drawn in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.content.definitions.art import PALETTE
from game.rules.definitions import Entry
from game.rules.fields import SIGNED, about, number

Signed = Annotated[float, SIGNED]

_NUMBER = r"-?\d{1,3}(?:\.\d{1,2})?"
_PART = re.compile(
    rf"(?:box|oval) \S(?: {_NUMBER},{_NUMBER}){{2}}|poly \S(?: {_NUMBER},{_NUMBER}){{3,40}}"
)


class Part(NamedTuple):
    """One line of a drawing."""

    shape: str
    letter: str
    points: list[tuple[float, float]]


def read_part(line: str) -> Part | None:
    if not _PART.fullmatch(" ".join(line.split())):
        return None
    shape, letter, *pairs = line.split()
    points = [pair.split(",") for pair in pairs]
    return Part(shape, letter, [(float(x), float(y)) for x, y in points])


@dataclass(frozen=True, kw_only=True)
class Layer:
    """One depth of a backdrop, drawn to suit any size. Lengths are percent of the sky's height."""

    shape: Literal["drawing", "hills", "peaks", "clouds", "sea", "stars"] = about(
        "What it is.", "drawing"
    )
    colour: str = about("A letter of the palette, for all but a drawing.", "a", max_length=1)
    drawing: tuple[str, ...] = about(
        "Lines of `box LETTER x,y width,height`, `oval LETTER x,y across,up` or"
        " `poly LETTER x,y x,y x,y…`. Up is positive, and any scale will do.",
        (),
        max_length=40,
    )
    height: float = number("How tall it is.", 30, least=1, most=200)
    base: Signed = number("How far above the horizon it stands.", 0, least=-50, most=100)
    at: tuple[float, ...] = about("Where each copy is, in percent across.", (), max_length=20)
    every: float = number("Without `at`, the usual gap between copies or crests.", 60, least=5)
    haze: float = number("How far it has faded into the sky, from 0 to 1.", 0, most=1)
    drift: float = number("Pixels that it moves in a second.", 0, most=4)


@dataclass(frozen=True, kw_only=True)
class Backdrop(Entry):
    sky: tuple[str, ...] = about("Colours from the top down to the horizon.", min_length=1)
    ground: tuple[str, ...] = about("Colours from the horizon down.", min_length=1)
    palette: Mapping[str, str] = about(PALETTE, {})
    skyline: str = about("Pixels that stand on the ground, and repeat sideways.", "")
    layers: tuple[Layer, ...] = about("From the farthest to the nearest.", (), max_length=12)
    floor: Literal["earth", "tiles", "boards"] = about("The pattern of the ground.", "earth")
    motes: str = about("A letter of the palette, for snow, ash or fireflies.", "", max_length=1)
