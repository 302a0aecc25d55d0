"""The panel under the arena on the player's turn."""

from statistics import fmean

from rich.cells import cell_len
from textual.strip import Strip

from game.ai.combos import strain
from game.play.chooser import STRIKE_KEYS, Chooser
from game.play.guidance.menu import DECISIVE, DIES, Row
from game.ui.ink import Ink, clip, fit


def window(chooser: Chooser, height: int) -> range:
    """The rows that are on show. The last line is kept for saying that there are more."""
    total = len(chooser.rows)
    if total <= height:
        return range(total)
    first = max(0, min((chooser.cursor or 0) - height + 3, total - height + 1))
    return range(first, first + height - 1)


def menu_panel(ink: Ink, chooser: Chooser, width: int, height: int) -> list[Strip]:
    if chooser.strikes is not None:
        return _combo(ink, chooser, chooser.strikes, width)
    shown = window(chooser, height)
    label_width = min(max(cell_len(chooser.rows[n].label) for n in shown), width * 3 // 10)
    rows = [
        _row(ink, chooser.rows[n], chooser.numbers[n], n == chooser.cursor, label_width, width)
        for n in shown
    ]
    if len(shown) < len(chooser.rows):
        more = _out_of_sight(chooser, shown, width - 3)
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


def _row(ink: Ink, row: Row, number: int, current: bool, label_width: int, width: int) -> Strip:
    colours = ink.palette
    on = colours.line if current else ""
    label_width = min(max(label_width, cell_len(row.label)), width * 2 // 5)
    lead = ink(f"{'▶' if current and number < 10 else ' '}{number}"[-2:] + " ", colours.gold, on=on)
    label = ink(
        fit(row.label, label_width) + " ", colours.faint if row.refusal else "", not row.refusal, on
    )
    left = f" ×{row.uses_left}" if row.uses_left is not None else ""
    if row.refusal:
        reason = clip(f"✗ {row.refusal.reason}", width - label_width - 4)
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
