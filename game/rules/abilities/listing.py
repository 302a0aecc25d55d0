"""A fighter's abilities as a screen lists them, before a fight or during one."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.abilities.bearing import kept, statuses, uses_left
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import describe
from game.rules.abilities.reach import in_and_after, reachable
from game.rules.definitions import Book, Form, Item, Move, Sheet
from game.rules.match import Kit, Match
from game.rules.state import Fight, Side

Source = Literal["character", "form", "item", "move", "status"]
Holder = Sheet | Form | Item | Move

_SOURCES: dict[type, Source] = {Sheet: "character", Form: "form", Item: "item", Move: "move"}


class ListedAbility(NamedTuple):
    ability: Ability  # with its `name`, and its `about` for colour
    description: str
    source: Source
    source_name: str  # of the character, form, item or move; for a status, of the lending ability
    in_force: bool  # False if it is off, taken away, or its form or item is not in hand
    uses_left: int | None = None
    turns_left: int | None = None  # of a status: the bearer's turns yet to begin; None is the match


def held_abilities(book: Book, holder: Holder) -> list[ListedAbility]:
    """Those that one character, form, item or move lists, with all of their uses."""
    source = _SOURCES[type(holder)]
    return [
        _listed(book, book.abilities[id], source, holder.name, in_force=source != "form")
        for id in dict.fromkeys(holder.abilities)
    ]


def sheet_abilities(book: Book, sheet: Sheet) -> list[ListedAbility]:
    """What a fighter brings to any fight."""
    moves = {id: book.moves[id] for id in sheet.moves}
    return kit_abilities(book, Kit(sheet, moves, {id: book.forms[id] for id in sheet.forms}))


def kit_abilities(book: Book, kit: Kit) -> list[ListedAbility]:
    """What they bring to one match, with the forms of their race and the moves that they copy."""
    return [each for holder in _holders(book, kit) for each in held_abilities(book, holder)]


def fighter_abilities(fight: Fight, seat: int) -> list[ListedAbility]:
    """Statuses first, then all that the fighter has or could turn into, as it now stands."""
    book, side = fight.match.book, fight.sides[seat]
    listed = [
        _listed(book, status.ability, "status", status.lender, in_force=True)._replace(
            turns_left=status.turns_left(fight.turn.number)
        )
        for status in statuses(side)
    ]
    listed += [
        each._replace(in_force=_in_force(fight.match, side, holder, each.ability.id))
        for holder in _holders(book, side.kit, side.form)
        for each in held_abilities(book, holder)
    ]
    return [each._replace(uses_left=uses_left(side, each.ability)) for each in listed]


def lent_by(book: Book, ability: Ability) -> list[Ability]:
    """The statuses that it leads to, and the abilities of a form that it forces on the foe.

    Its own description only names them.
    """
    found, waiting = {ability.id: ability}, [ability]
    for lender in waiting:
        for effect in lender.effects:
            ids = [effect.give] if effect.give else []
            if effect.form and effect.to == "foe":
                ids += in_and_after(book, book.forms[effect.form])
            new = {id: book.abilities[id] for id in ids if id not in found}
            found |= new
            waiting += new.values()
    return waiting[1:]


def _holders(book: Book, kit: Kit, worn: Form | None = None) -> list[Holder]:
    items = [book.items[id] for id, held in kit.sheet.items.items() if held]
    forms = {**kit.forms, **({worn.id: worn} if worn else {})}
    phases = _forms_entered(book, [kit.sheet, *forms.values(), *items, *kit.moves.values()])
    return [kit.sheet, *(phases | forms).values(), *items, *kit.moves.values()]


def _forms_entered(book: Book, holders: Iterable[Holder]) -> dict[str, Form]:
    """The forms that their abilities put the bearer in, such as a boss's later phases."""
    abilities = reachable(book, (id for holder in holders for id in holder.abilities))
    return {
        effect.form: book.forms[effect.form]
        for ability in abilities.values()
        for effect in ability.effects
        if effect.form and effect.to == "self"
    }


def _in_force(match: Match, side: Side, holder: Holder, id: str) -> bool:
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
