"""The foot of a sheet: what hangs on the fighter, what they have left, and their signatures."""

from rich.cells import cell_len
from rich.segment import Segment

from game.play.guidance.abilities import acting_abilities
from game.play.guidance.uses_left import uses_left
from game.rules.abilities.statuses import AddedPower, Status, Stunned
from game.rules.gathering import Gathering
from game.rules.state import Condition, Fight
from game.ui.ink import Ink, clip
from game.ui.widgets.abilities import MARK

MORE = 3  # cells for a count of what is left out


def state_rows(ink: Ink, fight: Fight, seat: int, width: int, rows: int) -> list[list[Segment]]:
    """Names are never cut: the most pressing that fit are shown, and F2 has the rest.

    With one row, the signatures have whatever room is left. With two, a row of their own.
    """
    states = _fitted(ink, _chips(ink, fight, seat, width - MORE), width)
    for name, left in uses_left(fight, seat):
        if _length(states) + cell_len(text := f"{name}×{left} ") <= width + 1:
            states.append(ink.faint(text))
    signatures = _signatures(ink, fight, seat)
    if rows > 1:
        return [states, _fitted(ink, signatures, width)]
    return [states + _fitted(ink, signatures, width - _length(states))]


def _length(segments: list[Segment]) -> int:
    return sum(segment.cell_length for segment in segments)


def _fitted(ink: Ink, names: list[Segment], width: int) -> list[Segment]:
    for shown in range(len(names), 0, -1):
        more = f"+{len(names) - shown} " if shown < len(names) else ""
        spaced = [part for name in names[:shown] for part in (name, ink(" "))]
        if _length(spaced) + len(more) <= width + 1:
            return [*spaced, ink(more, ink.palette.orange, True)]
    return []


def _chips(ink: Ink, fight: Fight, seat: int, longest: int) -> list[Segment]:
    """The form comes last, since the arena and the PL show it too."""
    side, colours = fight.sides[seat], ink.palette
    order: dict[type, int] = {Stunned: 0, Status: 1, AddedPower: 3}
    paint: dict[type, str] = {Stunned: colours.red, Status: colours.orange}
    chips = [
        (label, paint.get(type(condition), colours.gold))
        for condition in sorted(side.conditions, key=lambda each: order.get(type(each), 2))
        if (label := _label(condition, fight.turn.number))
    ]
    if side.form:
        chips.append((side.form.name, colours.gold))
    return [ink(clip(label, longest), colours.night, on=colour) for label, colour in chips]


def _label(condition: Condition, turn: int) -> str:
    if isinstance(condition, Gathering):
        return "gathering"
    if isinstance(condition, Status) and not condition.turns_left(turn):
        return condition.ability.name
    return condition.label(turn)


def _signatures(ink: Ink, fight: Fight, seat: int) -> list[Segment]:
    own = (each for each in acting_abilities(fight, seat) if each.source in ("character", "form"))
    names = dict.fromkeys(each.ability.name for each in own)
    return [ink(MARK + name, (ink.palette.gold, ink.palette.blue)[seat]) for name in names]
