"""A dragon as outlines, so that it can be drawn at any size."""

from dataclasses import dataclass
from typing import Literal

from game.rules.definitions import Entry
from game.rules.fields import COLOUR, about, number

_FIGURE = r"(100|\d\d?)"
_PAIR, _TRIPLE = rf"{_FIGURE} {_FIGURE}", rf"{_FIGURE} {_FIGURE} [12]?\d"
MOST_TEXT = 600


@dataclass(frozen=True, kw_only=True)
class Shape:
    """Drawn on the left of the face, and mirrored on the right."""

    points: str = about(
        "'x y, x y, ...', from 0 to 100. The middle of the face is at x 50.",
        pattern=rf"^{_PAIR}(,\s+{_PAIR})+$",
        max_length=MOST_TEXT,
    )
    colour: str = about("As '#rrggbb'.", pattern=COLOUR, min_length=7)
    style: Literal["solid", "round", "flat", "line"] = about(
        "`solid` is lit from above, `round` is curved too, and `flat` is one colour.", "solid"
    )


@dataclass(frozen=True, kw_only=True)
class Dragon(Entry):
    """It rises from the balls, which lie at the middle of the bottom of the screen."""

    hide: str = about("Its colour, as '#rrggbb'.", pattern=COLOUR, min_length=7)
    belly: str = about("Its belly's.", pattern=COLOUR, min_length=7)
    coils: str = about(
        "'x y girth, ...' from tail to face, in percent of the screen. A girth is under 30.",
        pattern=rf"^{_TRIPLE}(,\s+{_TRIPLE})+$",
        max_length=MOST_TEXT,
    )
    face: tuple[Shape, ...] = about("From the back to the front.", min_length=1, max_length=80)
    face_size: int = number("In percent of the screen's height.", 60, least=10, most=150)
    face_x: int = number("Where its middle is, in percent across.", 50, most=100)
    face_y: int = number("And down.", 35, most=100)
    eyes: int = number(
        "How far down the screen to look, if only a strip of it shows.", 35, most=100
    )


def figures(points: str) -> list[tuple[int, ...]]:
    return [tuple(map(int, point.split())) for point in points.split(",")]
