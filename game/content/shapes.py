"""The little language that parts are drawn in: `hair: h poly 0,-9 4,-20 8,-9; +h oval 2,-8 3,1`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.content.definitions.figures import Part
from game.content.problems import quoted, suggestion

SLOTS = (
    *("head", "eyes", "shut", "mouth", "shout", "beard", "hair", "risen", "hat", "mane"),
    *("torso", "skirt", "back", "cape", "tail", "shoulder"),
    *("arm", "forearm", "hand", "held", "thigh", "shin", "foot"),
)
POINTS_NEEDED = {"poly": (3, 60), "oval": (2, 2), "box": (2, 2), "line": (1, 20), "dots": (1, 1)}
MOST_PARTS = 60  # in one figure, which also ends a part that uses itself

_NUMBER = r"-?[0-9]{0,2}\.?[0-9]{1,2}"
_SHAPE = re.compile(
    rf"(?:(?P<tone>[-+=]?)(?P<paint>[A-Za-z]) )?(?P<kind>[a-z]+)"
    rf"(?P<points>(?: {_NUMBER},{_NUMBER}(?:,{_NUMBER})?)+)"
    r"(?P<inside> in)?(?: (?P<dots>[A-Za-z./]{1,400}))?(?: @(?P<details>[0-3]+))?"
)


class BadShape(ValueError):
    def __init__(self, cause: str, row: int = 0) -> None:
        super().__init__(cause)
        self.row = row


@dataclass(frozen=True, slots=True)
class Shape:
    slot: str
    kind: str
    paint: str  # a letter of the palette
    tone: str  # "" is shaded. Flat ones are "+" light, "=" plain, "_" shadow and "-" darkest
    points: tuple[complex, ...]
    radii: tuple[float, ...]
    inside: bool  # clipped to what is already drawn there
    details: str  # the levels of detail that it shows at
    dots: tuple[str, ...]


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Shape, ...]:
    """A line with no slot goes on with the one above. Raises `BadShape`."""
    shapes, slot = [], ""
    for row, line in enumerate(text.splitlines(), 1):
        named, _, drawn = line.rpartition(":")
        slot = named.strip() or slot
        if drawn.strip() and slot not in SLOTS:
            raise BadShape(f"{quoted(slot)} is not a slot.{suggestion(slot, SLOTS)}", row)
        shapes += [_shape(slot, each, row) for each in drawn.split(";") if each.strip()]
    return tuple(shapes)


def _shape(slot: str, text: str, row: int) -> Shape:
    found = _SHAPE.fullmatch(" ".join(text.split()))
    is_dots = bool(found) and text.split()[0] == "dots"
    if not found or is_dots != bool(found["dots"]) or is_dots != (found["kind"] == "dots"):
        raise BadShape(f"{quoted(text.strip())} is not a shape, such as 's oval 0,0 9,9'.", row)
    kind, paint = found["kind"], found["paint"] or ""
    if kind not in POINTS_NEEDED or not (paint or is_dots):
        raise BadShape(f"A shape is a colour's letter and one of {', '.join(POINTS_NEEDED)}.", row)
    numbers = [[*map(float, point.split(",")), 0] for point in found["points"].split()]
    least, most = POINTS_NEEDED[kind]
    if not least <= len(numbers) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise BadShape(f"'{kind}' takes {wanted} points, not {len(numbers)}.", row)
    return Shape(
        slot,
        kind,
        paint.lower(),
        "_" if paint.isupper() else found["tone"] or "",
        tuple(complex(x, y) for x, y, *_ in numbers),
        tuple(each[2] for each in numbers),
        bool(found["inside"]),
        found["details"] or "0123",
        tuple(found["dots"].split("/")) if is_dots else (),
    )


def parts_used(parts: Mapping[str, Part], uses: str) -> Iterator[tuple[Part, dict[str, str]]]:
    """Each part in drawing order, with the colours that its x and y stand for.

    Raises `BadShape`.
    """
    count = 0

    def visit(uses: str, outer: dict[str, str]) -> Iterator[tuple[Part, dict[str, str]]]:
        nonlocal count
        for use in uses.lower().replace(",", " ").split():
            id, _, letters = use.partition(":")
            if id not in parts:
                raise BadShape(f"{quoted(id)} is not in parts.{suggestion(id, parts)}")
            if (count := count + 1) > MOST_PARTS:
                raise BadShape(f"This comes to over {MOST_PARTS} parts. Does one use itself?")
            given = {key: outer.get(each, each) for key, each in zip("xy", letters, strict=False)}
            colours = {"x": "c", "y": "t"} | given
            yield from visit(parts[id].uses, colours)
            yield parts[id], colours

    return visit(uses, {"x": "c", "y": "t"})
