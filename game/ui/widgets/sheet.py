"""The parts of a fighter's sheet, for each screen to lay out in the room that it has."""

from textual.content import Content

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet


def stat_figures(sheet: Sheet) -> list[Content]:
    """PL, HP, energy, speed and int, then the tail."""
    stats = {"PL": sheet.pl, "HP": sheet.hp, "Energy": sheet.energy, "Speed": sheet.speed}
    figures = [
        Content.assemble((f"{name} ", "$faint"), (f"{value:,}", "bold"))
        for name, value in (stats | {"Int": sheet.intellect}).items()
    ]
    return [*figures, Content.styled("Tail" if sheet.tail else "", "$faint")]


def kit_names(catalogue: Catalogue, sheet: Sheet) -> str:
    kit = [catalogue.moves[id].name for id in sheet.moves]
    kit += [catalogue.forms[id].name for id in sheet.forms]
    kit += [f"{held}×{catalogue.items[id].name}" for id, held in sheet.items.items() if held]
    return ", ".join(kit)
