"""What is wrong with a file, said so that its author can fix it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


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

    def __str__(self) -> str:
        parts = (str(self.place), "warning" if self.warning else "", self.field, self.cause)
        return printable(": ".join(filter(None, parts)))


@dataclass(frozen=True)
class Fault:
    """A problem in an entry's field, before its place in a file is looked up."""

    kind: str
    id: str
    field: str
    cause: str
    warning: bool = False


class BadFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)
        super().__init__("\n".join(map(str, self.problems)))


class UnknownId(Exception):
    pass


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}…'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a cause: the nearest choice, or all of them if they are few."""
    known = list(choices)
    if close := difflib.get_close_matches(word[:60].casefold(), known, n=1):
        return f" Did you mean '{close[0]}'?"
    return f" Choose from: {', '.join(known)}." if 0 < len(known) <= 24 else ""
