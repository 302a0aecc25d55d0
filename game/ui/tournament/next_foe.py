"""The next opponent in rows of text: their figures as scaled, and their signature."""

from collections.abc import Iterator

from rich.segment import Segment

from game.rules.abilities.listing import ListedAbility, sheet_abilities
from game.rules.match import FOE
from game.tournament.scaling import HANDICAP, handicap
from game.tournament.tournament import Tournament
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK


def figures(ink: Ink, tournament: Tournament) -> list[Segment]:
    match = tournament.match()
    foe = match.sheets[FOE]
    row = [ink.faint("PL "), ink(f"{foe.pl:,}  "), ink.faint("HP "), ink(f"{foe.hp:,}  ")]
    if extra := handicap(match):
        name = match.book.abilities[HANDICAP].name
        colour = ink.palette.red if extra > 0 else ink.palette.green
        row += [ink.faint(f"{name} "), ink(f"{extra:+} damage".replace("-", "−"), colour)]
    return row


def signature(ink: Ink, tournament: Tournament, width: int, height: int) -> list[list[Segment]]:
    """As many of their abilities as fit whole, or else the start of the first."""
    foe, rows = tournament.opponent(), list[list[Segment]]()
    if foe.about:
        rows += [[ink(line)] for line in wrap(foe.about, width)]
    for listed in sheet_abilities(tournament.content.book, foe):
        more = list(_ability(ink, listed, width))
        if len(rows) + len(more) > height:
            if not rows:
                rows = [*more[: height - 1], [*more[height - 1], ink.faint("…")]]
            break
        rows += more
    return rows[:height]


def _ability(ink: Ink, listed: ListedAbility, width: int) -> Iterator[list[Segment]]:
    label = clip(f"{MARK} {listed.ability.name}:", width - 2)
    first, *rest = wrap(f"{label} {listed.description.replace('`', '')}", width - 2)
    yield [ink(first[: len(label)], ink.palette.gold, True), ink(first[len(label) :])]
    yield from ([ink(f"  {line}")] for line in rest)
