"""The referee's log: the transcript, with each count's words gathered on one line."""

from itertools import groupby

from rich.cells import cell_len
from textual.strip import Strip

from game.rules.events import AbilityFired, Scaled
from game.transcripts.ability_commentary import cause
from game.transcripts.recorded_fight import LogLine, RecordedFight
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK

LOOK_BACK = 300  # lines of transcript, which is more than any panel shows


def log(ink: Ink, recorded: RecordedFight, width: int, height: int) -> list[Strip]:
    lines = recorded.log[-LOOK_BACK:]
    gathered: list[LogLine] = []
    for in_count, run in groupby(lines, key=lambda line: line.kind in ("word", "number")):
        group = list(run)
        if not in_count:
            gathered += group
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
    colour, on = (colours.gold, colours.blue)[event.seat], colours.panel
    band = [[ink(row, colour, True, on)] for row in wrap(title, width - 2)]
    if cell_len(f"{band[-1][0].text} {deed}") <= width - 2:
        band[-1].append(ink(f" {deed}", on=on))
    else:
        band += [[ink(row, on=on)] for row in wrap(deed, width - 2)]
    rows = [
        ink.row(width, [ink("  " if n else f"{MARK} ", colour, on=on), *row], on=on)
        for n, row in enumerate(band)
    ]
    for said in speech:
        rows += _rows(ink, recorded, LogLine(event.seat, said, "taunt"), width)
    return rows


def _rows(ink: Ink, recorded: RecordedFight, line: LogLine, width: int) -> list[Strip]:
    colours = ink.palette
    if isinstance(line.event, AbilityFired | Scaled):
        return _firing(ink, recorded, line.text, line.event, width)
    if line.seat is None:
        if line.text.startswith("Round "):
            return [ink.row(width, [ink(f"{line.text[:-1]} ".ljust(width, "─"), colours.faint)])]
        # The sum is shown in full beside the log, so a narrow log can do without it,
        # unless it is the only line to name an ability.
        brief, _, working = line.text.partition(". (")
        named = any(ability.name in working for ability in recorded.match.abilities.values())
        text = line.text if width > 40 or named else brief
        return [ink.row(width, [ink.faint(row)]) for row in wrap(text, width)]
    name = clip(recorded.match.sheets[line.seat].name, width // 2)
    text = f"“{line.text}”" if line.kind == "taunt" else line.text
    first, *rest = wrap(f"{'x' * cell_len(name)}: {text}", width)
    speaker = ink(f"{name}:", (colours.gold, colours.blue)[line.seat], True)
    colour = colours.orange if line.kind == "taunt" else colours.text
    rows = [
        [speaker, ink(first[cell_len(name) + 1 :], colour)],
        *([ink(row, colour)] for row in rest),
    ]
    return [ink.row(width, row) for row in rows]
