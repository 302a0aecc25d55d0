"""What effects leave hanging on a fighter."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.abilities.definitions import Ability
from game.rules.definitions import Move
from game.rules.events import StatusEnded, TurnSkipped
from game.rules.state import FOREVER, Condition

if TYPE_CHECKING:
    from game.rules.play import Play


@dataclass(frozen=True)
class Status(Condition):
    """A lent ability. It lasts through the opponent's turn that follows its bearer's last."""

    ability: Ability
    lender: str = ""  # the name of the ability that gave it

    @property
    def key(self) -> object:
        return Status, self.ability.id

    def turns_left(self, turn: int) -> int | None:
        """The bearer's turns that it will yet see begin. None is the whole match."""
        return None if self.until == FOREVER else (self.until - turn) // 2

    def label(self, turn: int) -> str:
        left = self.turns_left(turn)
        return self.ability.name if left is None else f"{self.ability.name} {left or 'ending'}"

    def wears_off(self, play: Play) -> None:
        text = f"{play.me.name}'s {self.ability.name} wears off."
        play.events.append(StatusEnded(play.seat, text, self.ability))


@dataclass(frozen=True)
class Removed(Condition):
    """Marks an ability of the fighter's own as taken away."""

    ability_id: str

    @property
    def key(self) -> object:
        return Removed, self.ability_id


@dataclass(frozen=True)
class Stunned(Condition):
    def turns_left(self, turn: int) -> int:
        return (self.until - turn + 1) // 2

    def label(self, turn: int) -> str:
        return f"stunned {self.turns_left(turn)}"

    def turn_begins(self, play: Play) -> None:
        play.turn = play.turn._replace(moves_left=0)
        play.events.append(TurnSkipped(play.seat, f"{play.me.name} is stunned, and loses a turn."))


@dataclass(frozen=True)
class AddedPower(Condition):
    """All the PL that effects have added or taken."""

    pl: int

    def label(self, turn: int) -> str:
        return f"PL {self.pl:+,}".replace("-", "−") if self.pl else ""

    def extra_pl(self) -> int:
        return self.pl


@dataclass(frozen=True)
class LastFired(Condition):
    """The fighter's latest ki attack, for `copy: last`."""

    move: Move
