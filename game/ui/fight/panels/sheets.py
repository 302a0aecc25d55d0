"""The two sheets across the top: name, speed, PL, HP, energy, states and what is left."""

from rich.segment import Segment
from textual.strip import Strip

from game.rules.attacks import finisher_line
from game.rules.state import Fight, Side
from game.ui.fight.panels.states import state_rows
from game.ui.ink import Ink, clip

MIDDLE = 4
FIGURE_ROWS = 3  # the name, HP and energy
ROOM_FOR_A_BAR = 17  # cells for one body of a split fighter


def sheets(ink: Ink, fight: Fight, width: int, height: int = 4) -> list[Strip]:
    half = (width - MIDDLE - 2) // 2
    left, right = (_sheet(ink, fight, seat, half, height) for seat in (0, 1))
    between = width - 2 * half - 2
    marks = [
        ink("VS".center(between), ink.palette.orange, True),
        ink.faint(f"{'R' if fight.round < 10 else ''}{fight.round}".center(between)),
    ]
    marks += [ink(" " * between)] * (len(left) - len(marks))
    edge = Strip([ink(" ")])
    return [
        Strip.join([edge, one, Strip([mark]), two, edge])
        for one, mark, two in zip(left, marks, right, strict=True)
    ]


def _sheet(ink: Ink, fight: Fight, seat: int, width: int, height: int) -> list[Strip]:
    side, colours = fight.sides[seat], ink.palette
    power = f"PL {side.pl:,}"
    burned = side.body.burned + (side.whole.burned if side.whole else 0)
    speed = f"SPD {side.speed:,} "
    name_room = width - len(power) - len(speed) - 7
    title = [
        ink(clip(side.name, name_room), (colours.gold, colours.blue)[seat], True),
        ink.faint(" tail" if side.tail else ""),
    ]
    mark = "▼" if burned else "▲" if side.pl > side.kit.sheet.pl else ""
    power_colour = colours.red if burned else colours.text
    energy = f" {side.energy:>5,}"
    share = side.energy / max(1, side.kit.sheet.energy)
    return [
        ink.row(width, title, [ink.faint(speed), ink(mark + power, power_colour, True)]),
        ink.row(width, [ink.faint("HP "), *_health(ink, fight, side, width - 3)]),
        ink.row(
            width,
            [ink.faint("KI "), *_thin_bar(ink, share, width - 3 - len(energy))],
            [ink(energy, colours.blue)],
        ),
        *(ink.row(width, row) for row in state_rows(ink, fight, seat, width, height - FIGURE_ROWS)),
    ]


def _thin_bar(ink: Ink, share: float, width: int) -> list[Segment]:
    filled = max(share > 0, round(min(1, share) * width))
    return [ink("━" * filled, ink.palette.blue), ink("─" * (width - filled), ink.palette.line)]


def _health(ink: Ink, fight: Fight, side: Side, width: int) -> list[Segment]:
    line, colours = finisher_line(fight.match.rules, side), ink.palette
    if not side.whole:
        figure = f"{'!' if 0 < side.hp <= line else ' '}{side.hp:>5,}"
        bar = _marked_bar(ink, side.hp, side.body_max_hp, line, width - len(figure))
        return [*bar, ink(figure, colours.red if side.hp <= line else colours.green, True)]
    return _bodies(ink, side, line, width)


def _bodies(ink: Ink, side: Side, line: int, width: int) -> list[Segment]:
    """A bar each if there is room for its notch. Otherwise the line is given once, at the end."""
    colours, with_bars = ink.palette, width // len(side.bodies) >= ROOM_FOR_A_BAR
    mark = "" if with_bars else f"{line}▕"
    room, cells = (width - len(mark)) // len(side.bodies) - 1, []
    for number, body in enumerate(side.bodies, 1):
        text = f"{number}:{body.hp or 'KO'}{'!' if 0 < body.hp <= line else ''}"
        colour = colours.line if not body.hp else colours.red if body.hp <= line else colours.green
        if with_bars and body.hp:
            bar = _marked_bar(ink, body.hp, side.body_max_hp, line, room - len(text) - 1)
            cells += [ink(f"{text} ", colour, True), *bar]
        else:
            cells.append(ink(text.center(room), colours.night if body.hp else "", True, on=colour))
        cells.append(ink(" "))
    return [*cells, ink(mark, colours.red, True)]


def _marked_bar(ink: Ink, hp: int, full: int, line: int, width: int) -> list[Segment]:
    """The finisher line is a notch in the bar, with its figure beside it."""
    colours = ink.palette
    colour = colours.red if hp <= line else colours.green
    bar = ink.bar(hp / full, width, colour)
    if line >= full:
        return [bar]
    at, label = int(line / full * width), f"{line}"
    mark = f"{label}▕" if at > len(label) else f"▏{label}"
    start = at - len(mark) if at > len(label) else at
    notch = [
        ink(char, colours.night, on=colour) if under in "█▉▊▋▌" else ink.faint(char, colours.panel)
        for char, under in zip(mark, bar.text[start:], strict=False)
    ]
    return [
        Segment(bar.text[:start], bar.style),
        *notch,
        Segment(bar.text[start + len(notch) :], bar.style),
    ]
