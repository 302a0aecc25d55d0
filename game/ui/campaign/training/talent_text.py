"""A talent in words and rows, for its card, the hub and the sheet."""

import re
from collections.abc import Iterator, Sequence

from rich.segment import Segment

from game.campaign.saiyan.synergy import combinations
from game.campaign.training.definitions import Talent
from game.rules.abilities.description import describe
from game.rules.abilities.listing import lent_by
from game.rules.definitions import Book
from game.ui.ink import Ink, wrap

_FIGURE = re.compile(r"[+−]?\d")


def effect_of(book: Book, talent: Talent) -> list[str]:
    """What it does, and then what each status that it lends does. All of it is from its data."""
    own = [book.abilities[id] for id in talent.abilities]
    sentences = [describe(ability, book) for ability in own]
    sentences += [f"Comes with {book.moves[id].name}." for id in talent.moves]
    lent = (each for ability in own for each in lent_by(book, ability))
    return [" ".join(sentences), *(f"{each.name}: {describe(each, book)}" for each in lent)]


def effect_rows(
    ink: Ink, paragraphs: Sequence[str], width: int, on: str = ""
) -> list[list[Segment]]:
    """Words for the count and figures stand out."""
    # A word to type keeps one backtick while it is wrapped, as a mark.
    marked = (re.sub(r"`([^`]*)`", r"`\1", each) for each in paragraphs)
    return [list(_styled(ink, line, on)) for each in marked for line in wrap(each, width)]


def _styled(ink: Ink, line: str, on: str) -> Iterator[Segment]:
    for word in line.split():
        if word.startswith("`"):
            yield ink(f"{word[1:]} ", ink.palette.green, True, on)
        elif _FIGURE.match(word):
            yield ink(f"{word} ", ink.palette.gold, True, on)
        else:
            yield ink(f"{word} ", on=on)


def works_with(book: Book, talent: Talent, held: Sequence[Talent]) -> str:
    """Such as `Iron Skin (blocks), Zenkai (low HP)`."""
    found = combinations(book, talent, held)
    return ", ".join(f"{other.name} ({subject})" for other, subject in found)
