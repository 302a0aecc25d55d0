"""What is wrong with a file, said so that its author can fix it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

MOST_SUGGESTIONS = 100  # each is a search, so a file that is all errors would be slow to read
MOST_COMPARED = 1000


class Place(NamedTuple):
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    place: Place
    cause: str
    field: str = ""
    warning: bool = False
    lines: tuple[str, ...] = ()  # to copy into the file, shown below the cause

    def __str__(self) -> str:
        parts = (str(self.place), "warning" if self.warning else "", self.field, self.cause)
        return "\n".join(map(printable, (": ".join(filter(None, parts)), *self.lines)))

    def briefly(self) -> str:
        """On one line, and without the folder, for a screen."""
        place = Place(PurePath(self.place.file).name, self.place.line)
        return printable(": ".join(filter(None, (str(place), self.field, self.cause))))


@dataclass(frozen=True)
class Fault:
    """A problem in an entry's field, before its place in a file is looked up."""

    kind: str
    id: str
    field: str  # dotted, if it is nested; a number is a place in a list
    cause: str
    warning: bool = False
    item: str = ""  # the one at fault in a list or mapping, so that its own line is named
    row: int = 0  # or the line at fault in a block of text, from 1


class BadFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)
        super().__init__("\n".join(map(str, self.problems)))


def bad_file(file: object, cause: str, line: int = 0) -> BadFile:
    return BadFile(Problem(Place(str(file), line), cause))


class UnknownId(Exception):
    pass


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}…'"


def listed(names: Sequence[str], most: int = 6) -> str:
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more:,} more" if more > 0 else "")


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str:
    from difflib import get_close_matches

    short = [choice for choice in choices if len(choice) <= 100]
    if len(short) > MOST_COMPARED:
        short = [choice for choice in short if choice[:2] == word[:2].casefold()][:MOST_COMPARED]
    return "".join(get_close_matches(word[:60].casefold(), short, 1, likeness))


def suggestion(word: str, choices: Iterable[str], names: Mapping[str, str] | None = None) -> str:
    """A sentence to append to a cause: the nearest choice, or all of them if they are few.

    `names` maps other names to the choices that they stand for.
    """
    known, names = list(choices), names or {}
    if close := nearest(word, [*known, *names]):
        return f" Did you mean '{names.get(close, close)}'?"
    return f" Choose from: {', '.join(known)}." if 0 < len(known) <= 24 else ""
