"""A talent in words and rows, for its card, the hub and the sheet."""

import re
from collections.abc import Iterator, Sequence

from rich.segment import Segment

from game.campaign.definitions.training import Talent
from game.campaign.saiyan.synergy import combinations
from game.play.guidance.talent_words import talent_words
from game.rules.definitions import Book
from game.ui.ink import Ink, wrap

_FIGURE = re.compile(r"[+−]?\d")


def effect_rows(
    ink: Ink, book: Book, talent: Talent, width: int, on: str = ""
) -> list[list[Segment]]:
    """What it does. Words for the count and figures stand out."""
    # A word to type keeps one backtick while it is wrapped, as a mark.
    marked = re.sub(r"`([^`]*)`", r"`\1", talent_words(book, talent))
    return [list(_styled(ink, line, on)) for line in wrap(marked, width)]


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
