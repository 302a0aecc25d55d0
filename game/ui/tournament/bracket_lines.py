"""One half of the bracket: names at the edge, and each winner's path lit toward the middle."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from game.tournament.definitions import PLACES, ROUNDS
from game.ui.ink import Ink, clip

HALF = PLACES // 2
STRUCK_OUT = Style(strike=True, dim=True)
Cell = tuple[int, int]  # columns inward from the names, and rows down

# Light and heavy, by the sides that a line touches: toward the Edge, the Middle, Up and Down.
_GLYPHS = {
    "EM": "─━", "DU": "│┃", "DE": "┐┓", "EU": "┘┛", "DM": "┌┏", "MU": "└┗",
    "DEM": "┬┳", "EMU": "┴┻", "DMU": "├┣",
}  # fmt: skip
_MIRRORED = str.maketrans("┐┓┘┛┌┏└┗├┣", "┌┏└┗┐┓┘┛┤┫")
_SIDES = {(-1, 0): "E", (1, 0): "M", (0, -1): "U", (0, 1): "D"}


@dataclass(frozen=True)
class Standing:
    """One fighter, as far as the results have been shown."""

    name: str
    wins: int
    out: bool
    colour: str = ""  # if they are picked out


@dataclass(frozen=True)
class HalfBracket:
    names: int  # columns for them
    step: int  # columns for each round
    spacing: int  # rows from one name to the next

    @property
    def width(self) -> int:
        return self.names + self._reach

    @property
    def height(self) -> int:
        return (HALF - 1) * self.spacing + 1

    def rows(self, ink: Ink, standings: Sequence[Standing], mirrored: bool) -> list[Strip]:
        cells = {cell: ink(glyph[0], ink.palette.line) for cell, glyph in self._all_lines.items()}
        for place, standing in sorted(enumerate(standings), key=lambda each: each[1].wins):
            if standing.wins or standing.colour:
                path = _glyphs([list(self._path(place, standing.wins))])
                colour = standing.colour or (
                    ink.palette.faint if standing.out else ink.palette.blue
                )
                heavy = bool(standing.colour) or not standing.out
                cells |= {cell: ink(glyph[heavy], colour) for cell, glyph in path.items()}
        rows = []
        for y in range(self.height):
            lines = [cells.get((x, y), ink(" ")) for x in range(self._reach)]
            place, between = divmod(y, self.spacing)
            name = [ink(" " * self.names)] if between else self._entrant(ink, standings[place])
            row = [*name, *lines]
            if mirrored:
                turned = [Segment(each.text.translate(_MIRRORED), each.style) for each in lines]
                row = [*reversed(turned), *reversed(name)]
            rows.append(Strip(row).simplify())
        return rows

    def _entrant(self, ink: Ink, standing: Standing) -> list[Segment]:
        """Padded on the side of the edge."""
        text, palette = clip(standing.name, self.names - 2), ink.palette
        if standing.colour and not standing.out:
            name = ink.chip(text, standing.colour)
        else:
            colour = standing.colour or (palette.faint if standing.out else palette.text)
            name = ink(f" {text} ", colour, bold=not standing.out)
            if standing.out and name.style:
                name = Segment(name.text, name.style + STRUCK_OUT)
        return [ink(" " * (self.names - cell_len(name.text))), name]

    @property
    def _reach(self) -> int:
        return (ROUNDS - 1) * self.step + 1

    @cached_property
    def _all_lines(self) -> dict[Cell, str]:
        return _glyphs([list(self._path(place, ROUNDS)) for place in range(HALF)])

    def _row_after(self, place: int, wins: int) -> int:
        """Midway between the fighters of that part of the draw, rounded toward the middle."""
        first = place >> wins << wins
        twice = (2 * first + (1 << wins) - 1) * self.spacing
        return (twice + (twice < self.height - 1)) // 2

    def _path(self, place: int, wins: int) -> Iterator[Cell]:
        """From just outside the lines, up to and into the match that they have not won."""
        x, y = -1, self._row_after(place, 0)
        for round in range(ROUNDS - 1):
            join = (round + 1) * self.step - 1
            yield from ((column, y) for column in range(x, join + 1))
            if round == wins:
                return
            below = self._row_after(place, round + 1)
            way = 1 if below > y else -1
            yield from ((join, row) for row in range(y + way, below + way, way))
            x, y = join + 1, below
        yield from ((x, y), (x + 1, y))


def _glyphs(paths: Collection[Sequence[Cell]]) -> dict[Cell, str]:
    """For every cell that a path passes through, but not those in which it starts or ends."""
    sides = defaultdict[Cell, set[str]](set)
    for path in paths:
        for (x0, y0), (x1, y1) in pairwise(path):
            sides[x0, y0].add(_SIDES[x1 - x0, y1 - y0])
            sides[x1, y1].add(_SIDES[x0 - x1, y0 - y1])
    touched = {cell: "".join(sorted(each)) for cell, each in sides.items()}
    return {cell: _GLYPHS.get(each, "┼╋") for cell, each in touched.items() if len(each) > 1}
