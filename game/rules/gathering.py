"""A charged move, between the turn that gathers it and the turn that fires it (3.5)."""

from dataclasses import dataclass

from game.rules.definitions import Move
from game.rules.play import Play
from game.rules.state import Condition


@dataclass(frozen=True)
class Gathering(Condition):
    move: Move

    def label(self, turn: int) -> str:
        return f"gathering {self.move.name}"

    def wears_off(self, play: Play) -> None:
        play.announce(f"{play.me.name}'s {self.move.name} fizzles out.")
