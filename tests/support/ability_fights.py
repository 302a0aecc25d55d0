"""Fights with abilities in a line or two. Scripts are those of tests/support/ring.py."""

from textwrap import dedent, indent

from game.content.checking.validate import Validator
from game.content.layers import Layer, stack
from game.rules.definitions import Book
from tests.support.ring import BLASTS, TECHNIQUES, Ring, house


def book_with(abilities, **sections):
    """The house book with more entries. Each argument is the YAML under that top-level key."""
    own, patches = Layer("abilities"), Layer("patches", knows_newer_ids=True)
    for kind, text in {"abilities": abilities, **sections}.items():
        layer = own if kind == "abilities" else patches  # so that no built-in ability is patched
        layer.add_text(f"{kind}:\n{indent(dedent(text), '  ')}", "test")
    validator = Validator(stack([own, patches], house().stack), own.problems + patches.problems)
    kinds = ("moves", "forms", "items", "characters", "abilities")
    book = Book(*(validator.entries(kind, house()) for kind in kinds))
    assert not validator.problems, list(map(str, validator.problems))
    return book


def spar(abilities, script="", a="", b="", ann=(), bo=(), rules="saga", starts=None, **sections):
    """`a` and `b` list each fighter's abilities, and `ann` and `bo` change their other fields.

    Both know every move in `moves`.
    """
    book = book_with(abilities, **sections)
    moves = (*BLASTS, *TECHNIQUES, *(id for id in book.moves if id not in house().moves))
    one, two = (
        {"moves": moves, "abilities": tuple(ids.split()), **dict(fields)}
        for ids, fields in ((a, ann), (b, bo))
    )
    hurt = {"starts": starts} if starts else {}
    return Ring(one, two, rules, book, **hurt).then(script)


def labels(side, ring):
    return list(filter(None, (each.label(ring.now.turn.number) for each in side.conditions)))
