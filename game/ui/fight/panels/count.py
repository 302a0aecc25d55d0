"""The panel under the arena while an attack is in the air, and just after it lands."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from game.play.guidance.hints import Hint, hints
from game.play.guidance.tells import sees
from game.play.guidance.twists import brief_prize, cue
from game.play.timed_fight import Stage, TimedFight
from game.rules.commands import TYPO
from game.rules.damage import damage
from game.rules.state import Count, Fight, Twist
from game.rules.timing import first_number
from game.ui.ink import Ink, clip, wrap

TIMER_ROW = 1


def count_panel(ink: Ink, timed: TimedFight, width: int, height: int, tip: str = "") -> list[Strip]:
    fight = timed.recorded.fight
    count = fight.count
    assert count
    rows = [
        _heading(ink, timed, count, width),
        timer(ink, timed, width),
        _standing(ink, timed, count, width),
    ]
    if count.twist:
        rows += _twist(ink, fight, count, count.twist, width)
    if tip:
        return rows + [ink.row(width, [ink(row, ink.palette.gold)]) for row in wrap(tip, width)]
    gap = [ink.row(width)] if height > 10 else []
    if count.attack.strikes and not count.blind:
        shown = _from_memory(count) if has_vanished(timed) else count
        rows += gap + strike_rows(ink, shown, width, cursor=timed.stage is Stage.COUNT)
    if timed.players_go:
        offered = [
            hint for hint in hints(fight, timed.keys_left) if timed.only_hint in ("", hint.topic)
        ]
        rows += gap + _hints(ink, offered, width, height - len(rows) - len(gap))
    elif timed.count and not count.attack.strikes:
        words = [
            f"{'✗' if w.refusal or w.command == TYPO else '✓'}{w.text}" for w in timed.count.heard
        ]
        rows += [
            ink.row(width, [ink(row, ink.palette.blue)])
            for row in ["", *wrap(" ".join(words), width)]
        ]
    return rows


def has_vanished(timed: TimedFight) -> bool:
    """Whether the player must answer the combo from memory."""
    count = timed.recorded.fight.count
    vanishes = count and count.influence and count.influence.vanish_ms
    return bool(vanishes) and timed.players_go and timed.stage is Stage.COUNT


def _from_memory(count: Count) -> Count:
    strikes, answered = count.attack.strikes, len(count.marks)
    hidden = (*strikes[:answered], *("??" for _ in strikes[answered:]))
    return count._replace(attack=count.attack._replace(strikes=hidden))


def _twist(ink: Ink, fight: Fight, count: Count, twist: Twist, width: int) -> list[Strip]:
    """An opening's prize shows early, to be weighed. Its word, and a feint's trait, come on 3."""
    colours, when = ink.palette, f"on {fight.match.rules.twist_number}"
    if twist.trait and twist.came:
        now = [ink.chip("FEINT", colours.red), ink(f" now {twist.trait}!", colours.red, True)]
        return [ink.row(width, now)]
    if twist.trait:
        known = f"it turns {twist.trait}" if sees(fight, "twist") else cue(fight, twist)
        return [ink.row(width, [ink(f"? {when} ", colours.red, True), ink(known, colours.gold)])]
    lead = ink(f"◇ opening {when}:", colours.green, True)
    # Wrapped for the longest lead, so that the rows below stay put when the word comes.
    prize, room = brief_prize(fight, twist), width - lead.cell_length - 1
    gain, _, price = prize.partition("; ")
    first, *rest = (
        [prize] if cell_len(prize) <= room else [*wrap(gain, room), f"({price})" if price else ""]
    )
    if count.times(twist.word):
        lead = ink(f"✓ {twist.word}:", colours.green, True)
    elif twist.came:
        lead = ink.chip(twist.word, colours.green)
    rows = [ink.row(width, [lead, ink(f" {first}", colours.green)])]
    if rest:
        rows.append(ink.row(width, [ink(clip(f"  {' '.join(rest)}", width), colours.green)]))
    return rows


def _heading(ink: Ink, timed: TimedFight, count: Count, width: int) -> Strip:
    attack, colours = count.attack, ink.palette
    target = timed.recorded.fight.sides[1 - attack.seat]
    origin = "" if attack.origin == "turn" else attack.origin
    aim = f"at body {target.lead + 1}" if target.whole else ""
    notes = [note for note in (*attack.traits, count.hindrance, origin, aim) if note]
    if count.exposed:
        notes.append(f"−{count.exposed}% time")
    said = f" {' · '.join(notes)}" if notes else ""
    name = clip(attack.name.upper(), max(12, width - len(said)))
    return ink.row(width, [ink(name, colours.orange, True), ink(said, colours.gold)])


def timer(ink: Ink, timed: TimedFight, width: int) -> Strip:
    fight, count, colours = timed.recorded.fight, timed.count, ink.palette
    if count is None:
        number, left = first_number(fight.match.rules, fight.sides[fight.actor]), 1.0
    else:
        number, left = count.number(timed.now), 1 - count.progress(timed.now)
    label = f"{count.budget - count.keys:>2} keys" if count and count.budget else f"{number}"
    colour = colours.line if count is None else colours.red if number == 1 else colours.orange
    return ink.row(
        width, [ink.chip(label, colours.gold), ink.bar(left, width - len(label) - 2, colour)]
    )


def _standing(ink: Ink, timed: TimedFight, count: Count, width: int) -> Strip:
    colours, rules = ink.palette, timed.recorded.match.rules
    now = damage(rules, count)
    words = ink.faint(f"{len(count.words) + sum(count.marks)} in")
    if now.stopped:
        return ink.row(width, [ink(f"✓ Stopped: {now.stopped}", colours.green, True)], [words])
    if count.attack.blinds:
        return ink.row(width, [ink("Stop it, or be blinded", colours.red, True)], [words])
    full = damage(rules, count._replace(words=(), marks=(), halved=False)).total
    falling = [ink.faint(f"{full} → ")] if now.total != full else []
    figure = ink(f"{now.total}", colours.red if now.total else colours.green, True)
    return ink.row(width, [ink("Damage "), *falling, figure], [words])


def strike_rows(ink: Ink, count: Count, width: int, cursor: bool) -> list[Strip]:
    colours, strikes = ink.palette, count.attack.strikes
    cell = max(3, min(7, width // len(strikes)))
    shown = width // cell
    first = max(0, min(len(count.marks) - 2, len(strikes) - shown))
    names: list[Segment] = []
    marks: list[Segment] = []
    for index, strike in list(enumerate(strikes))[first : first + shown]:
        if index < len(count.marks):
            mark, colour = ("✓", colours.green) if count.marks[index] else ("✗", colours.red)
            names.append(ink(strike.center(cell - 1), colour, True, on=colours.panel))
        elif cursor and index == len(count.marks):
            mark, colour = "▲", colours.gold
            names.append(ink(strike.center(cell - 1), colours.night, True, on=colours.gold))
        else:
            mark, colour = "", colours.text
            names.append(ink(strike.center(cell - 1), colours.text, True, on=colours.line))
        names.append(ink(" "))
        marks.append(ink(mark.center(cell - 1) + " ", colour, True))
    return [ink.row(width, names), ink.row(width, marks)]


def _hints(ink: Ink, offered: list[Hint], width: int, height: int) -> list[Strip]:
    """One column if they fit, or else two. A struggle's hint is long, and has a row if it can."""
    if len(offered) <= height:
        return _column(ink, offered, width)
    short = [hint for hint in offered if hint.lead is None]
    if len(short) < len(offered) and len(short) <= 2 * (height - 1):
        struggles = [hint for hint in offered if hint.lead is not None]
        return _two_columns(ink, short, width) + _column(ink, struggles, width)
    return _two_columns(ink, offered, width)


def _two_columns(ink: Ink, offered: list[Hint], width: int) -> list[Strip]:
    half = (len(offered) + 1) // 2
    needed = max(len(f"{hint.word} {hint.effect} {_prices(hint)}") for hint in offered[:half]) + 1
    split = max(width // 2, min(needed, width * 3 // 5))
    left = [Strip.join([row, ink.row(1)]) for row in _column(ink, offered[:half], split - 1)]
    right = _column(ink, offered[half:], width - split)
    return [Strip.join(pair) for pair in zip_longest(left, right, fillvalue=Strip([]))]


def _prices(hint: Hint) -> str:
    energy = f"{hint.energy} ki" if hint.energy else ""
    return f"{energy} ×{hint.uses_left}".strip() if hint.uses_left is not None else energy


def _column(ink: Ink, offered: list[Hint], width: int) -> list[Strip]:
    rows = []
    word_width = max((len(hint.word) for hint in offered), default=0)
    for hint in offered:
        colour = ink.palette.red if (hint.lead or 0) < 0 else ink.palette.green
        cells = [ink(hint.effect, colour), ink.faint(f" {_prices(hint)}")]
        # Words line up only while that leaves room for the rest; they are never cut short.
        room = min(word_width, width - 2 - sum(cell.cell_length for cell in cells))
        rows.append(ink.row(width, [ink(hint.word.ljust(room) + " ", bold=True), *cells]))
    return rows
