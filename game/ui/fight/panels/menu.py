"""The panel under the arena on the player's turn."""

from statistics import fmean

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from game.ai.combos import strain
from game.play.chooser import STRIKE_KEYS, Chooser
from game.play.guidance.menu import DECISIVE, DIES, Row
from game.ui.ink import Ink, clip, fit

NARROWEST_CELL = 23  # columns of a row that shares its line
PACKED_FROM = 3 * NARROWEST_CELL  # columns of a panel in which rows may share lines
WHOLE_ROWS = 3  # at least, which are the first attacks


def lines(chooser: Chooser, width: int, height: int) -> list[range]:
    """The rows on each line. If there are too many, the last ones stand in columns.

    Where even that will not do, they scroll, and the last line is kept for naming the rest.
    """
    total = len(chooser.rows)
    if total <= height:
        return [range(n, n + 1) for n in range(total)]
    for columns in (2, 3) if width >= PACKED_FROM else ():
        shared = -(-(total - height) // (columns - 1))
        if (whole := height - shared) >= WHOLE_ROWS:
            return [range(n, total if n >= whole else n + 1, shared) for n in range(height)]
    first = max(0, min((chooser.cursor or 0) - height + 3, total - height + 1))
    return [range(n, n + 1) for n in range(first, first + height - 1)]


def row_at(chooser: Chooser, width: int, height: int, x: int, y: int) -> int | None:
    """For a click. The line that names the rest has none."""
    shown = lines(chooser, width, height)
    if not 0 <= y < len(shown):
        return None
    column = x * max(map(len, shown)) // width
    return shown[y][max(0, min(len(shown[y]) - 1, column))]


def shares_a_line(chooser: Chooser, width: int, height: int) -> bool:
    """Whether the cursor is on a row that may be cut short."""
    return any(len(line) > 1 and chooser.cursor in line for line in lines(chooser, width, height))


def menu_panel(ink: Ink, chooser: Chooser, width: int, height: int) -> list[Strip]:
    if chooser.strikes is not None:
        return _combo(ink, chooser, chooser.strikes, width)
    shown = lines(chooser, width, height)
    cell = width // max(map(len, shown), default=1)
    labels = (cell_len(chooser.rows[line[0]].label) for line in shown if len(line) == 1)
    label_width, rows = min(max(labels, default=0), width * 3 // 10), []
    for line in shown:
        entries = [(chooser.rows[n], chooser.numbers[n], n == chooser.cursor) for n in line]
        if len(line) == 1:
            rows.append(_row(ink, *entries[0], label_width, width))
        else:
            rows.append(Strip.join(_cell(ink, *entry, cell) for entry in entries))
    if sum(map(len, shown)) < len(chooser.rows):
        more = _out_of_sight(chooser, range(shown[0][0], shown[-1][0] + 1), width - 3)
        rows.append(ink.row(width, [ink(" ↓ ", ink.palette.gold), ink.faint(more)]))
    return rows


def _out_of_sight(chooser: Chooser, shown: range, width: int) -> str:
    """As many whole names as fit, then a count of the rest."""
    rest = [*range(shown.stop, len(chooser.rows)), *range(shown.start)]
    rows = chooser.rows
    rest.sort(key=lambda n: (bool(rows[n].refusal), rows[n].command.verb not in DECISIVE))
    names = [f"{chooser.numbers[n]} {rows[n].label}" for n in rest]
    for fitting in range(len(names), 0, -1):
        more = [f"+{len(names) - fitting}"] if fitting < len(names) else []
        if cell_len(text := "  ".join(names[:fitting] + more)) <= width:
            return text
    return f"{len(names)} more"


def figures_of(row: Row) -> str:
    """All that a whole line would say of it."""
    left = "" if row.uses_left is None else f"{row.uses_left} left"
    parts = (row.effect, f"{row.energy:,} ki" if row.energy else "", "free" * row.free, left)
    figures = ", ".join(filter(None, parts))
    return f"({figures})" if figures and not row.refusal else ""


def _number(ink: Ink, number: int, current: bool) -> Segment:
    text = f"{'▶' if current and number < 10 else ' '}{number}"[-2:]
    return ink(f"{text} ", ink.palette.gold, on=ink.palette.line if current else "")


def _cell(ink: Ink, row: Row, number: int, current: bool, width: int) -> Strip:
    """Its name, and its effect if all of that fits."""
    colours, room = ink.palette, width - 4
    on, name = colours.line if current else "", clip(row.label, room)
    label = ink(name, colours.faint if row.refusal else "", not row.refusal, on)
    alarm = "✗" if row.refusal else "!" if row.caution or row.burn or row.effect == DIES else ""
    effect = alarm or (row.effect if cell_len(f"{name} {row.effect}") <= room else "")
    colour = colours.faint if row.refusal else colours.red if alarm else colours.green
    parts = [_number(ink, number, current), label, ink(f" {effect}", colour, on=on)]
    return ink.row(width, parts, on=on)


def _row(ink: Ink, row: Row, number: int, current: bool, label_width: int, width: int) -> Strip:
    colours = ink.palette
    on = colours.line if current else ""
    label_width = min(max(label_width, cell_len(row.label)), width * 2 // 5)
    lead = _number(ink, number, current)
    label = ink(
        fit(row.label, label_width) + " ", colours.faint if row.refusal else "", not row.refusal, on
    )
    left = f" ×{row.uses_left}" if row.uses_left is not None else ""
    if row.refusal:
        why = row.refusal.reason.removeprefix(f"{row.label} ")
        reason = clip(f"✗ {why}", width - label_width - 4)
        return ink.row(width, [lead, label, ink.faint(reason, on)], on=on)
    if row.burn:
        cost = ink(f" burns {row.burn:,} PL", colours.red, True, on)
    else:
        words = (f"{row.energy:,} ki" if row.energy else "", "free" if row.free else "")
        cost = ink(f" {', '.join(filter(None, words))}", colours.blue, on=on)
    room = width - label_width - 4 - len(cost.text) - len(left)
    text = f"! {row.effect}" if row.caution else row.effect
    unwise = row.caution or row.effect == DIES
    effect = ink(clip(text, room), colours.red if unwise else colours.green, on=on)
    return ink.row(width, [lead, label, effect], [ink.faint(left, on), cost], on)


def _combo(ink: Ink, chooser: Chooser, strikes: list[str], width: int) -> list[Strip]:
    colours, length = ink.palette, chooser.combo_length
    cell = max(3, min(7, width // length))
    slots = [*strikes, *["··"] * (length - len(strikes))]
    chips = [ink(slot.center(cell - 1), colours.gold, True, colours.panel) for slot in slots]
    keys = [
        (ink(f"{key} ", colours.gold), ink(f"{strike}   ", bold=True))
        for key, strike in STRIKE_KEYS.items()
    ]
    send = "Enter throws it." if len(strikes) == length else "Enter rolls the rest at random."
    return [
        ink.row(
            width,
            [ink("COMBO", colours.orange, True), ink.faint("  left and right, punch and kick")],
        ),
        ink.row(width),
        ink.row(width, [part for chip in chips for part in (chip, ink(" "))]),
        _readability(ink, strikes, width),
        ink.row(width, [*(part for pair in keys for part in pair), ink.faint("or type them")]),
        ink.row(width),
        ink.row(width, [ink(send, colours.green)]),
    ]


def _readability(ink: Ink, strikes: list[str], width: int) -> Strip:
    if len(strikes) < 2:
        return ink.row(width)
    share = fmean(strain(tuple(strikes))[1:])
    filled = max(1, round(share * 5))
    word = "hard" if share > 0.8 else "fair" if share > 0.55 else "easy"
    pips = [ink("● " * filled, ink.palette.gold), ink.faint("· " * (5 - filled))]
    return ink.row(width, [*pips, ink(f"{word} to read")])
