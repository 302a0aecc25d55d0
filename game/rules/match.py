"""What is settled before the bell and never changes: the fighters, their kits and the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.rules.definitions import Book, Form, Move, Ruleset, Sheet
from game.rules.fields import number

MatchKind = Literal["battle", "spar"]

PLAYER, FOE = 0, 1  # the seats, wherever a person plays; the rules treat both alike


@dataclass(frozen=True)
class Kit:
    """A sheet with its ids looked up."""

    sheet: Sheet
    moves: Mapping[str, Move]
    forms: Mapping[str, Form]

    @cached_property
    def ki_moves(self) -> tuple[Move, ...]:
        """Cheapest first."""
        ki = (move for move in self.moves.values() if not move.technique)
        return tuple(sorted(ki, key=lambda move: move.pl))

    def techniques(self, mechanic: str) -> list[Move]:
        return [move for move in self.moves.values() if move.technique == mechanic]


@dataclass(frozen=True)
class Start:
    """HP and energy for a fighter who begins hurt."""

    hp: int | None = number("HP at the bell.", None, least=1)
    energy: int | None = number("Energy at the bell.", None)


@dataclass(frozen=True, eq=False)
class Match:
    book: Book
    rules: Ruleset
    sheets: tuple[Sheet, Sheet]
    kind: MatchKind = "battle"
    full_moon: bool = False
    first: int | None = None  # a seat, 0 or 1; otherwise the faster goes first
    starts: tuple[Start, Start] = (Start(), Start())

    @cached_property
    def kits(self) -> tuple[Kit, Kit]:
        one, two = self.sheets
        return self._kit(one, two), self._kit(two, one)

    @property
    def opener(self) -> int:
        if self.first is not None:
            return self.first
        return int(self.sheets[1].speed > self.sheets[0].speed)

    def _kit(self, sheet: Sheet, opponent: Sheet) -> Kit:
        book = self.book
        theirs = [book.moves[id] for id in opponent.moves if id not in sheet.moves]
        best = sorted((move for move in theirs if not move.technique), key=lambda move: -move.pl)
        moves = {id: book.moves[id] for id in sheet.moves}
        moves |= {move.id: move for move in best[: sheet.copies]}

        race = sheet.race.casefold()
        forms = {id: book.forms[id] for id in sheet.forms}
        forms |= {
            id: form for id, form in book.forms.items() if race and form.race.casefold() == race
        }
        for id, form in book.forms.items():
            if form.made_of and all(part in forms for part in form.made_of):
                forms[id] = form
        return Kit(sheet, moves, forms)
