"""Which abilities a fight can come to, through all that they give and turn into."""

from collections.abc import Iterable

from game.rules.abilities.definitions import Ability
from game.rules.definitions import Book, Form


def reachable(book: Book, ids: Iterable[str]) -> dict[str, Ability]:
    """These abilities, those that they give, and those of the forms and moves that they use."""
    found: dict[str, Ability] = {}
    waiting = list(ids)
    for id in waiting:
        if id in found or id not in book.abilities:  # a book may be built without any
            continue
        found[id] = book.abilities[id]
        for effect in found[id].effects:
            if effect.give:
                waiting.append(effect.give)
            for move in filter(None, (effect.struggle, effect.learn)):
                waiting += book.moves[move].abilities
            if effect.form:
                waiting += in_and_after(book, book.forms[effect.form])
    return found


def in_and_after(book: Book, form: Form) -> list[str]:
    """A form's abilities, and those of its parts, one of which is left when a tail is cut (7.3)."""
    return [*form.abilities, *(id for part in form.made_of for id in book.forms[part].abilities)]
