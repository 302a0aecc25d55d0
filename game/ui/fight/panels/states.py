"""The foot of a sheet: what hangs on the fighter, what they have left, and their signatures."""

import re
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment

from game.play.guidance.uses_left import uses_left
from game.rules.abilities.bearing import kept
from game.rules.abilities.statuses import AddedPower, Status, Stunned
from game.rules.state import Fight
from game.ui.ink import Ink, clip
from game.ui.widgets.abilities import MARK

SHORTEST_NAME = 7  # cells; any shorter, and one status cannot be told from another
_NAME_AND_FIGURE = re.compile(r"(.*?)( \S*\d\S*| ending)?", re.DOTALL)


class Chip(NamedTuple):
    name: str
    figure: str  # such as the turns left, which is never cut
    colour: str

    @property
    def width(self) -> int:
        return cell_len(self.name + self.figure) + 1


def state_rows(ink: Ink, fight: Fight, seat: int, width: int, rows: int) -> list[list[Segment]]:
    """With one row, the signatures have whatever room is left. With two, a row of their own."""
    states = _fitted(ink, _chips(ink, fight, seat), width)
    for name, left in uses_left(fight, seat):
        if _length(states) + cell_len(text := f"{name}×{left} ") > width + 1:
            break
        states.append(ink.faint(text))
    if rows > 1:
        return [states, _signatures(ink, fight, seat, width)]
    return [states + _signatures(ink, fight, seat, width - _length(states))]


def _length(segments: list[Segment]) -> int:
    return sum(segment.cell_length for segment in segments)


def _chips(ink: Ink, fight: Fight, seat: int) -> list[Chip]:
    """The form first, and then the most pressing, since the last are the first to be left out."""
    side, colours = fight.sides[seat], ink.palette
    chips = [Chip(side.form.name, "", colours.gold)] if side.form else []
    order: dict[type, int] = {Stunned: 0, Status: 1, AddedPower: 3}
    paint: dict[type, str] = {Stunned: colours.red, Status: colours.orange}
    for condition in sorted(side.conditions, key=lambda each: order.get(type(each), 2)):
        if label := condition.label(fight.turn.number):
            parts = _NAME_AND_FIGURE.fullmatch(label)
            assert parts
            chips.append(Chip(parts[1], parts[2] or "", paint.get(type(condition), colours.gold)))
    return chips


def _fitted(ink: Ink, chips: list[Chip], width: int) -> list[Segment]:
    """As many as fit with their longest names cut short, then a count of the rest."""
    for shown in range(len(chips), 0, -1):
        more = f"+{len(chips) - shown} " if shown < len(chips) else ""
        for longest in range(width, SHORTEST_NAME - 1, -1):
            cut = [chip._replace(name=clip(chip.name, longest)) for chip in chips[:shown]]
            if sum(chip.width for chip in cut) + len(more) <= width + 1:
                painted = (ink(c.name + c.figure, ink.palette.night, on=c.colour) for c in cut)
                spaced = [part for chip in painted for part in (chip, ink(" "))]
                return [*spaced, ink(more, ink.palette.orange, True)]
    return []


def _signatures(ink: Ink, fight: Fight, seat: int, width: int) -> list[Segment]:
    """As many whole names as fit, then a count of the rest."""
    match, side = fight.match, fight.sides[seat]
    if not match.abilities:
        return []
    ids = (*(side.form.abilities if side.form else ()), *side.kit.sheet.abilities)
    names = [ability.name for ability in kept(match, side, ids)]
    for shown in range(len(names), 0, -1):
        more = f" +{len(names) - shown}" if shown < len(names) else ""
        text = " ".join(MARK + name for name in names[:shown])
        if cell_len(text + more) <= width:
            return [ink(text, (ink.palette.gold, ink.palette.blue)[seat]), ink.faint(more)]
    return []
