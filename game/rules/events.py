"""What a command made happen, for the log and the arena to tell."""

from dataclasses import dataclass

from game.rules.damage import Damage
from game.rules.definitions import Form, Move
from game.rules.state import Attack, Count, Outcome


@dataclass(slots=True)
class Event:
    seat: int  # whom it is about


@dataclass(slots=True)
class TurnBegan(Event):
    round: int


@dataclass(slots=True)
class Attacked(Event):
    attack: Attack


@dataclass(slots=True)
class CountClosed(Event):
    count: Count
    damage: Damage


@dataclass(slots=True)
class Burned(Event):
    pl: int


@dataclass(slots=True)
class Transformed(Event):
    form: Form | None


@dataclass(slots=True)
class Finished(Event):
    move: Move


@dataclass(slots=True)
class Announced(Event):
    """Anything else that the referee calls out."""

    text: str


@dataclass(slots=True)
class Flew(Announced):
    """A take-off, or a landing by choice."""


@dataclass(slots=True)
class Ended(Event):
    outcome: Outcome
