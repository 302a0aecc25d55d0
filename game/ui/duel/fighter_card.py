"""One fighter's figures and signature, with as much more as the panel has room for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from textual.content import Content
from textual.widgets import Static

from game.content.catalogue import Catalogue
from game.play.guidance.glossary import filled
from game.rules.abilities.listing import ListedAbility, sheet_abilities
from game.rules.definitions import Ruleset, Sheet
from game.ui.widgets.abilities import MARK, ability_names, described
from game.ui.widgets.sheet import kit_names

ROOM_FOR_BARS = 14  # rows
STATS = {"PL": "pl", "HP": "hp", "Ki": "energy", "Speed": "speed", "Int": "intellect"}


class FighterCard(Static):
    DEFAULT_CLASSES = "panel"

    def __init__(self, catalogue: Catalogue, id: str) -> None:
        super().__init__(id=id)
        self.catalogue = catalogue
        self._shown: tuple[Sheet, Ruleset, Sequence[Sheet]] | None = None

    def describe(self, sheet: Sheet, rules: Ruleset, cast: Sequence[Sheet]) -> None:
        """The bars are measured against the best of `cast`."""
        self._shown = sheet, rules, cast
        self.on_resize()

    def on_resize(self) -> None:
        if not (self._shown and self.size.area):
            return
        sheet, rules, cast = self._shown
        figures = self._bars(sheet, cast) if self.size.height >= ROOM_FOR_BARS else _figures(sheet)
        for parts in self._layouts(sheet, rules):
            text = Content("\n").join([figures, *parts])
            if text.get_height({}, self.size.width) <= self.size.height:
                break
        self.update(text)

    def _layouts(self, sheet: Sheet, rules: Ruleset) -> Iterator[list[Content]]:
        """From the fullest to the barest."""
        about, gap = Content(sheet.about), Content("")
        kit = Content.styled(kit_names(self.catalogue, sheet), "$secondary")
        listed = sheet_abilities(self.catalogue.book, sheet) if rules.abilities else []
        own = list({each.ability.name: each for each in listed}.values())
        told = [_told(each) for each in own]
        off = [] if rules.abilities else [Content.styled("Abilities are off.", "$faint")]

        spaced = [part for line in (*told, *off) for part in (gap, line)]
        for explained in (True, False):
            yield [gap, about, gap, *self._moves(sheet, rules, explained), *spaced]
        yield [gap, about, gap, kit, *spaced]
        for first in range(len(own), 0, -1):
            yield [gap, about, kit, gap, *told[:first], *_names(own[first:], len(own))]
            yield [gap, about, kit, gap, *told[:first], *_names(own[first:], 1)]
        yield [*_names(own, len(own)), *off, about, kit]
        for shown in range(max(1, len(own)), 0, -1):
            yield [*_names(own, shown), *off, about]

    def _moves(self, sheet: Sheet, rules: Ruleset, explained: bool) -> Iterator[Content]:
        """A row for each, with a blast's traits and price."""
        moves = [self.catalogue.moves[id] for id in sheet.moves]
        for move in (each for each in moves if not each.technique):
            facts = ", ".join((*move.traits, f"{move.pl // rules.pl_per_energy:,} ki"))
            yield Content.assemble((f"{move.name}  ", "$secondary"), facts)
            if explained and move.about:
                yield Content.styled(filled(move, rules), "$faint")
        techniques = tuple(move.id for move in moves if move.technique)
        if rest := kit_names(self.catalogue, replace(sheet, moves=techniques)):
            yield Content.styled(rest, "$secondary")

    def _bars(self, sheet: Sheet, cast: Sequence[Sheet]) -> Content:
        figures = {name: f"{getattr(sheet, stat):,}" for name, stat in STATS.items()}
        digits = max(6, *map(len, figures.values()))
        room, rows = max(0, self.size.width - digits - 8), []
        for name, stat in STATS.items():
            best = max(
                1, *(getattr(each, stat) for each in (sheet, *cast) if each.roster or each is sheet)
            )
            full = min(room, max(1, round(room * getattr(sheet, stat) / best)))
            colour = "$accent" if self.id == "you" else "$secondary"
            rows.append(
                Content.assemble(
                    (f"{name:<7}", "$faint"),
                    (f"{figures[name]:>{digits}} ", "bold"),
                    ("━" * full, colour),
                    ("─" * (room - full), "$line"),
                )
            )
        return Content("\n").join(rows)


def _figures(sheet: Sheet) -> Content:
    def figure(name: str, value: int) -> Content:
        return Content.assemble((f"{name} ", "$faint"), (f"{value:,}", "bold"))

    top = figure("PL", sheet.pl), "  ", figure("HP", sheet.hp)
    return Content.assemble(
        *top, "\n", figure("Ki", sheet.energy), "  ", figure("Speed", sheet.speed)
    )


def _told(listed: ListedAbility) -> Content:
    name = (f"{MARK} {listed.ability.name}: ", "$accent")
    return Content.assemble(name, described(listed.description))


def _names(listed: Sequence[ListedAbility], most: int) -> list[Content]:
    """One line or none, with a count of those past `most`."""
    more = f" +{len(listed) - most}" if most < len(listed) else ""
    return [ability_names(listed[:most]) + Content.styled(more, "$faint")] if listed else []
