"""What a fighter can say, and how the rules say no."""

from typing import NamedTuple

STRIKES = ("LP", "RP", "LK", "RK")


class Command(NamedTuple):
    verb: str
    subject: str = ""  # the id of the move, form or item named
    strikes: tuple[str, ...] = ()
    number: int = 0  # bodies to split into, or the body aimed at, from 1
    attack: "Command | None" = None  # what a counter, finisher or multi attack throws
    shout: int = 0  # syllables shouted after a ki move


# Time is a command too: the referee opens a count after the wind-up, and closes it.
OPEN = Command("open")
TWIST = Command("twist")  # the count has come down to where an opening or a feint arrives
CLOSE = Command("close")
TYPO = Command("typo")
PASS = Command("pass")


class Refused(Exception):
    """A command that the rules turn down. It costs nothing."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})"
