"""The talents that are held, marked where they work with the one being looked at."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual.strip import Strip

from game.campaign.definitions.training import Talent
from game.campaign.saiyan.synergy import combinations
from game.ui.campaign.training.cards import Cards
from game.ui.campaign.training.talent_text import effect_rows
from game.ui.ink import fit, wrap

NAME_WIDTH = 22
ROWS_FOR_A_PICTURE = 6


@dataclass(frozen=True)
class HeldTalents:
    cards: Cards
    held: Sequence[Talent]
    most: int
    candidate: Talent

    def by_name(self, width: int) -> list[list[Segment]]:
        names = [self._label(talent, width // 3) for talent in self.held]
        free = self.cards.ink.faint(fit(" ◇ free", width // 3))
        names += [free for _ in range(self.most - len(names))]
        return [names[start : start + 3] for start in range(0, len(names), 3)]

    def in_full(self, width: int) -> list[list[Segment]]:
        ink, book, rows = self.cards.ink, self.cards.catalogue.book, []
        for talent in self.held:
            first, *rest = effect_rows(ink, book, talent, width - NAME_WIDTH - 1)
            rows.append([self._label(talent, NAME_WIDTH), *first])
            rows += [[ink(" " * NAME_WIDTH), *line] for line in rest[:1]]
        if (free := self.most - len(self.held)) > 0:
            rows.append([ink.faint(" ◇ free" * free)])
        return rows

    def to_give_up(self, width: int, rows_each: int, cursor: int) -> list[Strip]:
        rows = []
        for place, talent in enumerate(self.held):
            picture = 2 * rows_each + 2 if rows_each >= ROWS_FOR_A_PICTURE else 0
            words = self._entry(place, width - picture, rows_each, place == cursor)
            if picture:
                art = self.cards.thumbnail(talent, picture, rows_each)
                words = [Strip.join(row) for row in zip(art, words, strict=True)]
            rows += words
        return rows

    def _works(self, talent: Talent) -> bool:
        return bool(combinations(self.cards.catalogue.book, self.candidate, [talent]))

    def _label(self, talent: Talent, width: int) -> Segment:
        works = self._works(talent)
        text = fit(f" {'+' if works else '◆'} {talent.name}", width)
        return self.cards.ink(text, self.cards.style_of(talent).colour, works)

    def _entry(self, place: int, width: int, height: int, chosen: bool) -> list[Strip]:
        ink, talent = self.cards.ink, self.held[place]
        style, on = self.cards.style_of(talent), ink.palette.panel if chosen else ""
        name = ink(f"{'▶' if chosen else ' '} {place + 1} {talent.name}", style.colour, True, on)
        note = f"+ works with {self.candidate.name}" if self._works(talent) else style.name
        lines = effect_rows(ink, self.cards.catalogue.book, talent, width - 3, on)
        if len(lines) + len(about := wrap(talent.about, width - 3)) < height:
            lines += [[ink.faint(line, on)] for line in about]
        lines += [[] for _ in range(height)]
        below = (ink.row(width, [ink("  ", on=on), *line], on=on) for line in lines[: height - 1])
        return [ink.row(width, [name], [ink.faint(f"{note} ", on)], on), *below]
