"""The panel under the arena while the player shouts, and while two beams struggle."""

from rich.segment import Segment
from textual.strip import Strip

from game.play.guidance.tells import Tell
from game.play.shout import RunningShout
from game.play.struggle import Pusher, RunningStruggle
from game.play.timed_fight import TimedFight
from game.rules.engine import step_together
from game.rules.match import PLAYER
from game.rules.saga.shouts import Exposed
from game.rules.saga.struggles import at_stake, figures_of, head_start
from game.rules.state import Fight
from game.ui.ink import Ink, clip

LABEL = 11  # cells for the name of each row of figures


def time_bar(ink: Ink, timed: TimedFight, width: int) -> Strip:
    colours, struggle = ink.palette, timed.struggle
    if struggle is None:
        left = (timed.until - timed.now) / (timed.until - timed.since)
        return ink.row(width, [ink.bar(left, width, colours.gold)])
    label = f"{struggle.budget - struggle.keys:>2} keys " if struggle.budget else ""
    colour = colours.line if timed.now < struggle.began else colours.orange
    bar = ink.bar(1 - struggle.progress(timed.now), width - len(label), colour)
    return ink.row(width, [ink(label, colours.gold, True), bar])


def shout_panel(
    ink: Ink, timed: TimedFight, shout: RunningShout, tell: Tell | None, width: int
) -> list[Strip]:
    colours = ink.palette
    rows = [ink.row(width, [ink(shout.title.upper(), colours.orange, True)])]
    rows += [time_bar(ink, timed, width), ink.row(width)]
    indent = LABEL if shout.counts else 0
    cell = max(5, min(9, (width - indent) // len(shout.syllables)))
    chips = [_chip(ink, shout, n, cell) for n in range(len(shout.syllables))]
    rows.append(ink.row(width, [ink(" " * indent), *(part for chip in chips for part in chip)]))
    if not shout.counts:
        return [*rows, ink.row(width), ink.row(width, [ink.faint("Let it out. It cannot fail.")])]

    # Each column is the whole price and prize of stopping after that syllable.
    figures = [_figures(timed.recorded.fight, shout, n) for n in range(1, shout.most + 1)]
    harmless = tell is not None and not tell.attacks
    names = {"damage": colours.green, "ki": colours.blue, "next count": colours.red}
    for row, (name, colour) in enumerate(names.items()):
        colour = colours.faint if harmless and name == "next count" else colour
        cells = [
            ink(each[row].center(cell - 1) + " ", colour, n == shout.done)
            for n, each in enumerate(figures, 1)
        ]
        rows.append(ink.row(width, [ink.faint(name.ljust(LABEL)), *cells]))
    return rows


def _chip(ink: Ink, shout: RunningShout, index: int, cell: int) -> list[Segment]:
    colours, text = ink.palette, shout.syllables[index].center(cell - 1)
    if index < shout.done:
        return [ink(text.upper(), colours.night, True, colours.green), ink(" ")]
    if index == shout.done and not shout.finished:
        on = colours.red if shout.slipped else colours.gold
        return [ink(text, colours.night, True, on), ink(" ")]
    affordable = index < shout.most or not shout.counts
    return [ink(text, "" if affordable else colours.line, affordable, colours.panel), ink(" ")]


def _figures(fight: Fight, shout: RunningShout, shouted: int) -> tuple[str, str, str]:
    silent, _ = step_together(fight, PLAYER, shout.with_syllables(0))
    after, _ = step_together(fight, PLAYER, shout.with_syllables(shouted))
    added = sum(term.amount * term.times for term in after.count.attack.shout) if after.count else 0
    you = after.sides[PLAYER]
    exposed = you.condition(Exposed)
    return (
        f"{added:+}",
        f"−{silent.sides[PLAYER].energy - you.energy}",
        f"−{exposed.percent if exposed else 0}%",
    )


def struggle_panel(
    ink: Ink, timed: TimedFight, struggle: RunningStruggle, width: int
) -> list[Strip]:
    colours, mine = ink.palette, struggle.pushers[PLAYER]
    price = ink.faint(f"{figures_of(struggle.rules).energy} ki a syllable")
    rows = [ink.row(width, [ink("BEAM STRUGGLE", colours.orange, True)], [price])]
    rows += [time_bar(ink, timed, width), _stakes(ink, struggle, width), ink.row(width)]
    return [*rows, ink.row(width, _coming(ink, mine, width)), *_race(ink, struggle, width)]


def _race(ink: Ink, struggle: RunningStruggle, width: int) -> list[Strip]:
    """A pip for each syllable. The heavier beam starts with some, so the longer row is winning."""
    colours, fight = ink.palette, struggle.fight
    assert fight.struggle
    start = head_start(struggle.rules, fight.struggle, PLAYER)
    room = min(9, max(len(side.name) for side in fight.sides))
    longest = abs(start) + figures_of(struggle.rules).most
    space = " " if room + 2 * longest < width else ""
    note = f"◆ the heavier beam starts {abs(start)} ahead" if start else ""
    rows = [ink.row(width, [ink.faint(note)])]
    for seat, colour in enumerate((colours.gold, colours.blue)):
        pusher, given = struggle.pushers[seat], max(0, -start if seat else start)
        name = ink(clip(fight.sides[seat].name, room).ljust(room + 1), colour, True)
        pips = ink(f"◆{space}" * given + f"●{space}" * pusher.pushed, colour)
        left = ink.faint(f"·{space}" * (pusher.most - pusher.pushed))
        rows.append(ink.row(width, [name, pips, left]))
    return rows


def _stakes(ink: Ink, struggle: RunningStruggle, width: int) -> Strip:
    points, colours = struggle.lead, ink.palette
    dealt = at_stake(struggle.rules, struggle.state, PLAYER, points)
    loser = struggle.fight.sides[int(points > 0)]
    if not dealt:
        return ink.row(width, [ink("= Even: both beams would burst", colours.gold, True)])
    sign, colour = ("▶", colours.green) if points > 0 else ("◀", colours.red)
    text = f"{sign} {clip(loser.name, width - 20)} would take {dealt}"
    return ink.row(width, [ink(text, colour, True)])


def _coming(ink: Ink, pusher: Pusher, width: int) -> list[Segment]:
    """The syllable that is due, and those after it."""
    if pusher.spent:
        return [ink.faint("Nothing left to push with.")]
    due, *rest = pusher.heard.coming(width // 4)
    return [ink.chip(due, ink.palette.gold), ink(f" {'  '.join(rest)}", bold=True)]
