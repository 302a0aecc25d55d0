"""All that some abilities name, so that they can be written out and read back on their own."""

from collections.abc import Iterable, Iterator

from game.rules.abilities.definitions import Ability
from game.rules.definitions import Book, Form, Item, Move
from game.rules.names import plain, typed_names


def with_references(
    book: Book, entries: Iterable[str], abilities: Iterable[str]
) -> tuple[set[str], set[str]]:
    """The ids of moves, forms and items, and the ids of abilities, with all that they refer to."""
    tables = (book.moves, book.forms, book.items)
    waiting: list[Move | Form | Item | Ability] = [book.abilities[id] for id in abilities]
    waiting += [table[id] for id in entries for table in tables if id in table]
    entry_ids, ability_ids, seen = set(), set(), set()
    for entry in waiting:
        if (type(entry), entry.id) in seen:
            continue
        seen.add((type(entry), entry.id))
        if isinstance(entry, Ability):
            ability_ids.add(entry.id)
            waiting += _named_by(book, entry)
            continue
        entry_ids.add(entry.id)
        waiting += [book.abilities[id] for id in entry.abilities]
        waiting += [table[entry.id] for table in tables if entry.id in table]
        if isinstance(entry, Form):
            waiting += [book.forms[id] for id in (*entry.made_of, entry.needs) if id]
            waiting += [book.moves[id] for id in entry.favourites]
    return entry_ids, ability_ids


def _named_by(book: Book, ability: Ability) -> Iterator[Move | Form | Item | Ability]:
    for effect in ability.effects:
        yield from (book.abilities[id] for id in (effect.give, effect.remove) if id)
        if effect.form:
            yield book.forms[effect.form]
        moves = (effect.learn, effect.forget, effect.struggle, effect.assist and effect.assist.move)
        yield from (book.moves[id] for id in moves if id)
    if ability.only_if and ability.only_if.move:
        yield book.moves[ability.only_if.move]
    for test in filter(None, (ability.only_if, ability.only_if and ability.only_if.foe)):
        for id in (*test.has, *test.lacks):
            yield book.abilities[id] if id in book.abilities else book.forms[id]
    if forbidden := set(map(plain, ability.forbids)):
        for entries in (book.moves.values(), book.forms.values(), book.items.values()):
            yield from (each for each in entries if forbidden & typed_names(each))
        yield from (
            each
            for each in book.abilities.values()
            if forbidden & set(map(plain, each.count_words))
        )
