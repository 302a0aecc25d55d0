"""A fighter's abilities as a screen lists them, before a fight or during one."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.rules.abilities.bearing import kept, statuses, uses_left
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import describe
from game.rules.definitions import Book, Form, Item, Move, Sheet
from game.rules.match import Match
from game.rules.state import Fight, Side

Source = Literal["character", "form", "item", "move", "status"]


class ListedAbility(NamedTuple):
    ability: Ability  # with its `name`, and its `about` for colour
    description: str
    source: Source
    source_name: str  # of the character, form, item or move; for a status, of the lending ability
    in_force: bool  # False if it is off, taken away, or its form or item is not in hand
    uses_left: int | None = None
    turns_left: int | None = None  # of a status: the bearer's turns yet to begin; None is the match


def sheet_abilities(book: Book, sheet: Sheet) -> list[ListedAbility]:
    """What a fighter brings to any fight, with all of its uses."""
    holders = _holders(
        sheet,
        (book.forms[id] for id in sheet.forms),
        (book.items[id] for id, held in sheet.items.items() if held),
        (book.moves[id] for id in sheet.moves),
    )
    return [
        _listed(book, book.abilities[id], source, holder.name, in_force=source != "form")
        for source, holder in holders
        for id in dict.fromkeys(holder.abilities)
    ]


def fighter_abilities(fight: Fight, seat: int) -> list[ListedAbility]:
    """Statuses first, then all that the fighter has or could turn into, as it now stands."""
    book, side = fight.match.book, fight.sides[seat]
    listed = [
        _listed(book, status.ability, "status", status.lender, in_force=True)._replace(
            turns_left=status.turns_left(fight.turn.number)
        )
        for status in statuses(side)
    ]
    sheet = side.kit.sheet
    forms = {**side.kit.forms, **({side.form.id: side.form} if side.form else {})}
    items = (book.items[id] for id, held in sheet.items.items() if held)
    for source, holder in _holders(sheet, forms.values(), items, side.kit.moves.values()):
        for id in dict.fromkeys(holder.abilities):
            in_force = _in_force(fight.match, side, holder, id)
            listed.append(_listed(book, book.abilities[id], source, holder.name, in_force))
    return [each._replace(uses_left=uses_left(side, each.ability)) for each in listed]


def _holders(
    sheet: Sheet, forms: Iterable[Form], items: Iterable[Item], moves: Iterable[Move]
) -> Iterator[tuple[Source, Sheet | Form | Item | Move]]:
    yield "character", sheet
    yield from (("form", form) for form in forms)
    yield from (("item", item) for item in items)
    yield from (("move", move) for move in moves)


def _in_force(match: Match, side: Side, holder: Sheet | Form | Item | Move, id: str) -> bool:
    if not (match.abilities and kept(match, side, [id])):
        return False
    if isinstance(holder, Form):
        return holder == side.form
    return not isinstance(holder, Item) or side.holds(holder.id) > 0


def _listed(
    book: Book, ability: Ability, source: Source, name: str, in_force: bool
) -> ListedAbility:
    text = describe(ability, book, on_move=source == "move")
    return ListedAbility(ability, text, source, name, in_force, ability.uses)
