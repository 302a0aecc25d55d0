"""What is settled before the bell and never changes: the fighters, their kits and the rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.rules.abilities.definitions import Ability, Trigger
from game.rules.abilities.reach import in_and_after, reachable
from game.rules.definitions import Book, Form, Item, Move, Ruleset, Sheet
from game.rules.fields import number
from game.rules.names import plain, typed_names

MatchKind = Literal["battle", "spar"]

PLAYER, FOE = 0, 1  # the seats, wherever a person plays; the rules treat both alike


@dataclass(frozen=True)
class Kit:
    """A sheet with its ids looked up."""

    sheet: Sheet
    moves: Mapping[str, Move]
    forms: Mapping[str, Form]
    learned: tuple[str, ...] = ()  # those of the moves that were copied since the bell

    @cached_property
    def ki_moves(self) -> tuple[Move, ...]:
        """Cheapest first."""
        ki = (move for move in self.moves.values() if not move.technique)
        return tuple(sorted(ki, key=lambda move: move.pl))

    def techniques(self, mechanic: str) -> list[Move]:
        return [move for move in self.moves.values() if move.technique == mechanic]

    def learning(self, move: Move) -> "Kit":
        return Kit(self.sheet, {**self.moves, move.id: move}, self.forms, (*self.learned, move.id))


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

    def kit(self, seat: int, learned: tuple[str, ...]) -> Kit:
        """A fighter's kit once they have copied these moves."""
        kit = self.kits[seat]
        for id in learned:
            kit = kit.learning(self.book.moves[id])
        return kit

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        """Every ability that could act in this fight. Under rules without them there are none."""
        return self._brought if self.rules.abilities else {}

    @property
    def abilities_off(self) -> Mapping[str, Ability]:
        """A pack's that would act, if the rules allowed them. The game's own go without saying."""
        if self.rules.abilities:
            return {}
        built_in = self.book.built_in_abilities
        return {id: ability for id, ability in self._brought.items() if id not in built_in}

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        """The moments at which any of them fires."""
        return frozenset(each.when for each in self.abilities.values() if each.when)

    @cached_property
    def has_twists(self) -> bool:
        return any(ability.twists for ability in self.abilities.values())

    @cached_property
    def has_found_openings(self) -> bool:
        return any(ability.finds_openings for ability in self.abilities.values())

    @cached_property
    def has_gained_traits(self) -> bool:
        return any(ability.traits for ability in self.abilities.values())

    @cached_property
    def ability_words(self) -> tuple[str, ...]:
        """The words that they could add to a count, but for any that names something in a kit."""
        taken = {name for entry in self._in_kits() for name in typed_names(entry)}
        words = (plain(word) for ability in self.abilities.values() for word in ability.count_words)
        return tuple(word for word in dict.fromkeys(words) if word not in taken)

    @cached_property
    def _brought(self) -> Mapping[str, Ability]:
        ids = [id for sheet in self.sheets for id in sheet.abilities]
        for entry in self._in_kits():
            ids += in_and_after(self.book, entry) if isinstance(entry, Form) else entry.abilities
        return reachable(self.book, ids)

    def _in_kits(self) -> Iterator[Move | Form | Item]:
        for kit in self.kits:
            yield from kit.moves.values()
            yield from kit.forms.values()
            yield from (self.book.items[id] for id, held in kit.sheet.items.items() if held)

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
