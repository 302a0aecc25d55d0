"""The panel under the arena just after an attack lands: the damage, its sum, and what followed."""

import re

from rich.cells import cell_len
from textual.strip import Strip

from game.play.timed_fight import TimedFight
from game.rules.events import AbilityFired, CountClosed
from game.transcripts.ability_commentary import firing
from game.ui.fight.panels.count import strike_rows
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK

SHORT_SUM = 2  # rows; a longer one takes the blank row too


def result_panel(ink: Ink, timed: TimedFight, hit: CountClosed, width: int) -> list[Strip]:
    colours, count, dealt = ink.palette, hit.count, hit.damage
    name = clip(timed.recorded.match.sheets[hit.seat].name, width - 16)
    if count.attack.blinds:
        verdict = ink(
            f"{name} {'keeps their sight' if dealt.stopped else 'is blinded'}", colours.gold, True
        )
    elif dealt.total:
        verdict = ink(f"{name} takes {dealt.total}", colours.red, True)
    else:
        verdict = ink(f"{name} is untouched!", colours.green, True)
    words = ink.faint(f"{len(count.words) + sum(count.marks)} in")
    working = [] if count.attack.blinds else by_terms(str(dealt), width)
    rows = [ink.row(width, [ink(clip(count.attack.name.upper(), width), colours.orange, True)])]
    if len(working) <= SHORT_SUM:
        rows.append(ink.row(width))
    rows.append(ink.row(width, [verdict], [] if count.attack.origin == "struggle" else [words]))
    if count.attack.strikes and not count.blind and not count.stopped:
        missed = (False,) * (len(count.attack.strikes) - len(count.marks))
        rows += strike_rows(ink, count._replace(marks=count.marks + missed), width, cursor=False)
    rows += [ink.row(width, [ink(row)]) for row in working]
    for event in timed.happened:
        if isinstance(event, AbilityFired) and (text := firing(timed.recorded.match, event)):
            colour = (colours.gold, colours.blue)[event.seat]
            rows += [ink.row(width, [ink(row, colour)]) for row in wrap(f"{MARK} {text}", width)]
    return rows


def terms_of(working: str) -> list[str]:
    """Such as `300`, `+ 55 Full Tank`, `= 355`."""
    return re.split(r" (?=[+−÷=] )", working)


def by_terms(working: str, width: int) -> list[str]:
    """The sum in rows, with no figure parted from its name."""
    rows: list[str] = []
    for term in terms_of(working):
        if rows and cell_len(f"{rows[-1]} {term}") <= width:
            rows[-1] += f" {term}"
        else:
            rows += wrap(term, width)
    return rows
