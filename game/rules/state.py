"""A fight at one instant. Everything here is frozen, so looking ahead never disturbs it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from game.rules.commands import Command
from game.rules.definitions import AttackKind, Form, Move, Trait
from game.rules.match import Kit, Match

if TYPE_CHECKING:
    from game.rules.play import Play

FOREVER = 1 << 30


@dataclass(frozen=True)
class Condition:
    """Something that hangs on a fighter until the end of turn `until`.

    Techniques subclass it and override the hooks, which is all that the turn loop knows of them.
    """

    until: int

    @property
    def key(self) -> object:
        """A fighter has one condition of each key. Unless a class says more, it is its own key."""
        return type(self)

    def label(self, turn: int) -> str:
        """What the sheet shows for it, if anything."""
        return ""

    def extra_pl(self) -> int:
        return 0

    def extra_strikes(self) -> int:
        return 0

    def turn_begins(self, play: Play) -> None:
        """At the start of its bearer's turn."""

    def attacking(self, play: Play, attack: Attack) -> Attack:
        """As its bearer declares an attack."""
        return attack

    def defending(self, play: Play, count: Count) -> Count:
        """As an attack comes at its bearer."""
        return count

    def wears_off(self, play: Play) -> None:
        """As its time runs out."""


C = TypeVar("C", bound=Condition)


class Body(NamedTuple):
    hp: int
    energy: int
    burned: int = 0


class Side(NamedTuple):
    """One fighter: one to four bodies, which share everything else."""

    kit: Kit
    bodies: tuple[Body, ...]
    tail: bool
    lead: int = 0  # the body that acts, or that the current attack is aimed at
    form: Form | None = None
    flying: bool = False
    dead: bool = False
    whole: Body | None = None  # the fighter as they were before splitting
    used: tuple[str, ...] = ()  # one entry for each limited use spent
    conditions: tuple[Condition, ...] = ()

    @property
    def name(self) -> str:
        return self.kit.sheet.name

    @property
    def body(self) -> Body:
        return self.bodies[self.lead]

    @property
    def standing(self) -> list[int]:
        return [index for index, body in enumerate(self.bodies) if body.hp]

    @property
    def hp(self) -> int:
        return sum([body.hp for body in self.bodies]) if self.whole else self.bodies[0].hp

    @property
    def energy(self) -> int:
        return sum([body.energy for body in self.bodies]) if self.whole else self.bodies[0].energy

    @property
    def pl(self) -> int:
        """One body's current PL (3.4)."""
        pl = self.kit.sheet.pl
        if self.form:
            pl = pl * round(self.form.multiplier * 1000) // 1000
        for condition in self.conditions:
            pl += condition.extra_pl()
        if self.whole:
            pl = (pl - self.whole.burned) // len(self.bodies)
        return max(0, pl - self.bodies[self.lead].burned)

    @property
    def speed(self) -> int:
        percent = self.form.speed_percent if self.form else 100
        return self.kit.sheet.speed * percent // 100 // len(self.bodies)

    @property
    def body_max_hp(self) -> int:
        return self.kit.sheet.hp // len(self.bodies)

    @property
    def body_max_energy(self) -> int:
        return self.kit.sheet.energy // len(self.bodies)

    def holds(self, item: str) -> int:
        return self.kit.sheet.items.get(item, 0) - self.used.count(f"item {item}")

    def condition(self, kind: type[C]) -> C | None:
        for condition in self.conditions:
            if isinstance(condition, kind):
                return condition
        return None

    def with_body(self, index: int, body: Body) -> Side:
        # The commonest change of all, and `_replace` takes three times as long.
        return Side(self.kit, (*self.bodies[:index], body, *self.bodies[index + 1 :]), *self[2:])


class Term(NamedTuple):
    """One item of a damage sum: `times` × `amount`, for the reason `label`."""

    label: str
    amount: int
    times: int = 1


class Attack(NamedTuple):
    seat: int
    kind: AttackKind
    name: str
    start: int = 0
    move: Move | None = None
    traits: tuple[Trait, ...] = ()
    strikes: tuple[str, ...] = ()
    aim: int = 0  # a body, from 1; 0 takes the weakest
    extras: tuple[Term, ...] = ()
    origin: Literal["turn", "counter", "returned", "assist", "struggle"] = "turn"
    effect: Callable[[Play], None] | None = None  # run as it lands, unless it was stopped
    shout: tuple[Term, ...] = ()  # added after the gap

    @property
    def blinds(self) -> bool:
        """Whether it does that in place of damage (6.2)."""
        return self.kind == "flare"

    @property
    def feels_gap(self) -> bool:
        return self.kind not in ("fall", "flare")


class Influence(NamedTuple):
    """What abilities do to one count. Each term is labelled with its ability's name."""

    damage: tuple[Term, ...] = ()  # added with the gap
    bonuses: tuple[tuple[str, Term], ...] = ()  # added to what one of the game's words takes off
    words: tuple[tuple[str, Term], ...] = ()  # new words, and what they take off
    forbids: tuple[tuple[str, str], ...] = ()  # each name refused, and the ability that refuses it
    beat: int = 100  # percent
    vanish_ms: int = 0  # how much longer a combo is shown, before it vanishes for the count

    def bonuses_of(self, word: str) -> list[Term]:
        return [term for each, term in self.bonuses if each == word]


class Twist(NamedTuple):
    """An opening, which has a word, or a feint, which has a trait."""

    ability: str  # its id
    word: str = ""
    trait: Literal[Trait, "southpaw"] | None = None
    came: bool = False


class Struggle(NamedTuple):
    """Two beams that have met. The attacker's shouting goes on record first."""

    attacker: int
    moves: tuple[Move, Move]  # by seat
    weights: tuple[Term, ...]  # the attacker's points before anyone shouts
    excess: int = 0  # of the blast over a usual one, which a defender who loses also takes
    first_push: int | None = None
    counter: tuple[int, Command] | None = None  # called in the count before it, and by whom


class Count(NamedTuple):
    """The attack being defended, from its wind-up until the count closes."""

    attack: Attack
    gap: int
    first: int = 0  # the number that the count opened on; 0 during the wind-up
    words: tuple[tuple[str, int], ...] = ()  # each defence that is in, and what it took off
    marks: tuple[bool, ...] = ()  # for each strike answered, whether it matched
    stopped: str = ""  # what cancelled the whole attack
    halved: bool = False
    blind: bool = False  # the defender can only block
    counter: Command | None = None
    influence: Influence | None = None
    played: tuple[tuple[int, str], ...] = ()  # seats and moves whose abilities wait for the close
    distracted: bool = False  # and that is Saurken's doing, not a flare's
    exposed: int = 0  # percent taken off its length, for the defender's own shout
    twist: Twist | None = None
    met_by: str = ""  # the id of the blast that will struggle with it

    @property
    def hindrance(self) -> str:
        """Why the defender can only block, if so."""
        if not self.blind:
            return ""
        return "distracted" if self.distracted else "blind"

    def times(self, defence: str) -> int:
        return sum([name == defence for name, _ in self.words])

    def worth(self, word: str, usual: int) -> int:
        """What a word takes off here, with any ability's bonus."""
        if not self.influence:
            return usual
        return max(0, usual + sum([term.amount for term in self.influence.bonuses_of(word)]))


class Turn(NamedTuple):
    seat: int
    number: int = 0  # from 0, counting both fighters' turns
    moves_left: int = 1
    moves_made: int = 0


Ending = Literal["knockout", "finisher", "self-destruct", "forfeit", "agreed", "round limit"]


class Outcome(NamedTuple):
    winner: int | None
    reason: Ending
    by: int | None = None  # who forfeited or blew themselves up


class Phase(Enum):
    TURN = "turn"
    WINDUP = "wind-up"
    COUNT = "count"
    COUNTER = "counter"  # a reserved counter is being chosen
    STRUGGLE = "struggle"
    OVER = "over"


class Fight(NamedTuple):
    match: Match
    sides: tuple[Side, Side]
    turn: Turn
    moon: bool
    count: Count | None = None  # type: ignore[assignment]  # hides tuple.count
    queue: tuple[Attack, ...] = ()
    countering: int | None = None
    tie_offer: int | None = None
    outcome: Outcome | None = None
    struggle: Struggle | None = None

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        if self.count:
            return Phase.COUNT if self.count.first else Phase.WINDUP
        if self.struggle:
            return Phase.STRUGGLE
        return Phase.TURN if self.countering is None else Phase.COUNTER

    @property
    def actor(self) -> int:
        """Whom the fight is waiting for."""
        if self.count:
            return 1 - self.count.attack.seat
        if self.struggle:
            attacker = self.struggle.attacker
            return attacker if self.struggle.first_push is None else 1 - attacker
        return self.turn.seat if self.countering is None else self.countering

    @property
    def round(self) -> int:
        return self.turn.number // 2 + 1
