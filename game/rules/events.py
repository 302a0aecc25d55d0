"""What a command made happen, for the log and the arena to tell."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.abilities.definitions import Ability
from game.rules.damage import Damage
from game.rules.definitions import Form, Move
from game.rules.state import Attack, Count, Outcome, Struggle, Twist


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
class Blinded(Announced):
    pass


@dataclass(slots=True)
class TurnSkipped(Announced):
    """A stunned fighter's."""


@dataclass(slots=True)
class StatusEnded(Announced):
    ability: Ability


@dataclass(slots=True)
class AbilitiesOff(Announced):
    """At the bell: the fighters have abilities, and the rules do not allow them."""


@dataclass(slots=True)
class PlanBroken(Announced):
    """A fighter is wrong-footed, or what they were gathering is broken."""


@dataclass(slots=True)
class TwistCame(Event):
    twist: Twist


@dataclass(slots=True)
class StruggleBegan(Event):
    struggle: Struggle


@dataclass(slots=True)
class StruggleEnded(Event):
    """`seat` won, unless there is no damage. A `CountClosed` follows for the hit."""

    struggle: Struggle
    pushes: tuple[int, int]  # syllables, by seat
    damage: int


class Change(NamedTuple):
    """One thing that an effect really did."""

    seat: int  # to whom
    kind: Literal[
        "hp", "energy", "pl", "remove", "give", "form", "stun", "copy", "say",
        "forget", "stagger", "assist", "struggle",
    ]  # fmt: skip
    amount: int | None = None  # points added, or turns; None for a `give` that lasts the match
    text: str = ""  # the name of the ability, form or move, or the line said


@dataclass(slots=True)
class AbilityFired(Event):
    ability: Ability
    changes: list[Change]  # empty if it found nothing to do, as healing does at full HP
    prize: bool = False  # it is the other fighter's, and `seat` took its opening


@dataclass(slots=True)
class Scaled(Event):
    """An ability changed a move's cost or a count's beat. The damage sum shows other modifiers."""

    ability: Ability
    figure: Literal["cost", "beat"]
    target: int  # whose cost or beat


@dataclass(slots=True)
class Ended(Event):
    outcome: Outcome
