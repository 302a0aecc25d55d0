"""The referee's log: the transcript, with each count's words gathered on one line."""

import re
from itertools import groupby, zip_longest

from rich.cells import cell_len
from textual.strip import Strip

from game.rules.events import AbilityFired, Announced, CountClosed, Scaled, StatusEnded, Transformed
from game.rules.match import PLAYER
from game.transcripts.ability_commentary import cause
from game.transcripts.recorded_fight import LogLine, RecordedFight
from game.ui.fight.panels.result import by_terms, terms_of
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK

LOOK_BACK = 300  # lines of transcript, which is more than any panel shows
NARROW = 50  # cells; such a log leaves out what the sheets and the panel beside it show


def log(ink: Ink, recorded: RecordedFight, width: int, height: int) -> list[Strip]:
    lines = recorded.log[-LOOK_BACK:]
    gathered: list[LogLine] = []
    for in_count, run in groupby(lines, key=lambda line: line.kind in ("word", "number")):
        group = list(run)
        if not in_count:
            pairs = zip_longest(group, group[1:])
            gathered += [line for line, following in pairs if not _is_retold(line, following)]
        elif words := [line for line in group if line.kind == "word"]:
            gathered.append(words[0]._replace(text=_tally([word.text for word in words])))
    rows: list[Strip] = []
    for line in reversed(gathered):
        rows[:0] = _rows(ink, recorded, line, width - 3)
        if len(rows) >= height:
            break
    edge = Strip([ink(" │ ", ink.palette.line)])
    rows = rows[-height:] + [ink.row(width - 3)] * (height - len(rows))
    return [Strip.join([edge, row]) for row in rows]


def _is_retold(line: LogLine, following: LogLine | None) -> bool:
    """Whether the referee's next words say the same, as `Cell splits into 2!` does of `split 2`."""
    event = following.event if following else None
    told = isinstance(event, Announced | Transformed) and event.seat == line.seat
    return told and line.kind == "move" and "!" not in line.text


def _tally(words: list[str]) -> str:
    runs = [(word, len(list(run))) for word, run in groupby(words)]
    return " ".join(
        f"{word}×{times}" if times > 1 and len(word) > 2 else " ".join([word] * times)
        for word, times in runs
    )


def _firing(
    ink: Ink, recorded: RecordedFight, text: str, event: AbilityFired | Scaled, width: int
) -> list[Strip]:
    """A band with the ability's name in its bearer's colour, then what they say as speech."""
    colours = ink.palette
    changes = event.changes if isinstance(event, AbilityFired) else []
    speech = [change.text for change in changes if change.kind == "say"]
    for said in reversed(speech):
        text = text.removesuffix(f" “{said}”")
    title = f"{cause(recorded.match, event)}:"
    deed = text.removeprefix(title).strip()
    if width <= NARROW:
        deed = re.sub(r" for (\d+ turns?|the match)| until their next turn", "", deed)
        if event.seat == PLAYER and not (isinstance(event, AbilityFired) and event.prize):
            title = f"{event.ability.name}:"  # the foe's alone keep their owner's name
    colour, on = (colours.gold, colours.blue)[event.seat], colours.panel
    band = [[ink(row, colour, True, on)] for row in wrap(title, width - 2)]
    taken = cell_len(band[-1][0].text)
    first, *rest = wrap(f"{'x' * taken} {deed}", width - 2)
    band[-1].append(ink(first[taken:], on=on))
    band += [[ink(row, on=on)] for row in rest]
    rows = [
        ink.row(width, [ink("  " if n else f"{MARK} ", colour, on=on), *row], on=on)
        for n, row in enumerate(band)
    ]
    for said in speech:
        speaker, colon, words = said.partition(": ")
        if colon and speaker.istitle() and len(speaker.split()) <= 2:  # an ally's line
            rows += _said(ink, speaker, LogLine(event.seat, words, "taunt"), width)
        else:
            rows += _rows(ink, recorded, LogLine(event.seat, said, "taunt"), width)
    return rows


def _briefly(recorded: RecordedFight, line: LogLine) -> str:
    """Of a sum, only the terms that name an ability."""
    if isinstance(line.event, StatusEnded):
        return ""
    if not isinstance(line.event, CountClosed):
        return line.text
    names = [ability.name for ability in recorded.match.abilities.values()]
    terms = terms_of(str(line.event.damage))
    named = [term for term in terms if any(name in term for name in names)]
    brief = line.text.partition(". (")[0]
    return f"{brief}, with {' '.join(named)}" if named else brief


def _rows(ink: Ink, recorded: RecordedFight, line: LogLine, width: int) -> list[Strip]:
    colours = ink.palette
    if isinstance(line.event, AbilityFired | Scaled):
        return _firing(ink, recorded, line.text, line.event, width)
    if line.seat is None:
        if line.text.startswith("Round "):
            return [ink.row(width, [ink(f"{line.text[:-1]} ".ljust(width, "─"), colours.faint)])]
        text = line.text if width > NARROW else _briefly(recorded, line)
        rows = by_terms(text, width) if isinstance(line.event, CountClosed) else wrap(text, width)
        return [ink.row(width, [ink.faint(row)]) for row in rows]
    return _said(ink, recorded.match.sheets[line.seat].name, line, width)


def _said(ink: Ink, who: str, line: LogLine, width: int) -> list[Strip]:
    assert line.seat is not None
    name, colours = clip(who, width // 2), ink.palette
    text = f"“{line.text}”" if line.kind == "taunt" else line.text
    first, *rest = wrap(f"{'x' * cell_len(name)}: {text}", width)
    speaker = ink(f"{name}:", (colours.gold, colours.blue)[line.seat], True)
    colour = colours.orange if line.kind == "taunt" else colours.text
    rows = [
        [speaker, ink(first[cell_len(name) + 1 :], colour)],
        *([ink(row, colour)] for row in rest),
    ]
    return [ink.row(width, row) for row in rows]
