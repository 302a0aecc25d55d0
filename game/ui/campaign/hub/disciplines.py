"""The disciplines side by side: how far each has come, and what its next breakthrough needs."""

from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.definitions.training import Discipline
from game.campaign.training import progress
from game.campaign.wording import plural
from game.ui.campaign.training.cards import boxed
from game.ui.ink import Ink, clip, wrap


def discipline_rows(ink: Ink, campaign: Campaign, width: int, inner_rows: int) -> list[Strip]:
    """Tiles with this many rows inside, or with none, a single row."""
    disciplines = progress.disciplines(campaign)
    if not disciplines:
        return []
    each, odd = divmod(width, len(disciplines))
    tiles = [
        _tile(ink, campaign, discipline, each + (place < odd), inner_rows)
        if inner_rows
        else [_brief(ink, campaign, discipline, each + (place < odd))]
        for place, discipline in enumerate(disciplines)
    ]
    return [Strip.join(row) for row in zip(*tiles, strict=True)]


def _pips(ink: Ink, campaign: Campaign, discipline: Discipline, width: int) -> Strip:
    """A bar that reads without colour."""
    share = min(1, progress.made(campaign, discipline) / progress.needed(campaign, discipline))
    full = round(share * width)
    return Strip([ink("▰" * full, discipline.colour), ink.faint("▱" * (width - full))])


def _brief(ink: Ink, campaign: Campaign, discipline: Discipline, width: int) -> Strip:
    days = plural(progress.days_to_go(campaign, discipline), "day")
    name = clip(discipline.name, max(3, width - 13))
    if discipline is progress.focus(campaign):
        label = ink(f"▶{name} ", ink.palette.night, True, discipline.colour)
    else:
        label = ink(f" {name} ", discipline.colour, True)
    bar = _pips(ink, campaign, discipline, max(0, min(6, width - label.cell_length - 9)))
    return ink.row(width, [label, *bar, ink(f" {days}")])


def _tile(
    ink: Ink, campaign: Campaign, discipline: Discipline, width: int, inner_rows: int
) -> list[Strip]:
    inner, chosen = width - 2, discipline is progress.focus(campaign)
    figures = f" {progress.made(campaign, discipline)}/{progress.needed(campaign, discipline)} "
    bar = _pips(ink, campaign, discipline, max(0, inner - len(figures) - 1))
    days = plural(progress.days_to_go(campaign, discipline), "day")
    outlook = f" Breakthrough in {days}" if inner > 23 else f" Talent in {days}"
    rows = [ink.row(inner, [ink(" "), *bar], [ink(figures)]), ink.row(inner, [ink(outlook)])]
    rows += [ink.row(inner, [ink.faint(f" {line}")]) for line in wrap(discipline.about, inner - 2)]
    rows += [ink.row(inner) for _ in range(inner_rows)]
    stars = "★" * min(5, campaign.you.breakthroughs.get(discipline.id, 0))
    title, foot = f"{discipline.name} {stars}".strip(), "← training →" if chosen else ""
    return boxed(ink, rows[:inner_rows], width, title, foot, discipline.colour, chosen)
