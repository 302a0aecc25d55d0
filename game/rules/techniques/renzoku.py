"""Renzoku Energy Dan: one attack, then rounds that ride on the next turns' attacks (6.8)."""

from dataclasses import dataclass

from game.rules.action import Technique
from game.rules.attacks import blast, declare
from game.rules.commands import Command, Refused
from game.rules.play import Play
from game.rules.state import Attack, Condition, Term


@dataclass(frozen=True)
class Barrage(Condition):
    began: int

    def round(self, turn: int) -> int:
        """The round that belongs to this turn, or to the bearer's next."""
        return (turn - self.began + 1) // 2 + 1

    def label(self, turn: int) -> str:
        return f"renzoku round {self.round(turn)}"


@dataclass(frozen=True)
class Round(Condition):
    number: int
    damage: int
    thrown: bool = False

    def label(self, turn: int) -> str:
        return "" if self.thrown else f"+{self.damage}"

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if self.thrown or attack.origin != "turn" or attack.kind in ("flare", "fall"):
            return attack
        play.add(Round(self.until, self.number, self.damage, thrown=True))
        return attack._replace(extras=(*attack.extras, Term(f"round {self.number}", self.damage)))


class Renzoku(Technique):
    verb = "renzoku"
    rule = "6.8"
    takes = "aim"
    numbers = ("rounds", "round_damage")

    def on_turn(self, play: Play, command: Command) -> None:
        if barrage := play.me.condition(Barrage):
            self._call_round(play, barrage, play.known(command.subject).numbers["round_damage"])
            return
        move = self.use(play, command)
        play.take_attack()
        play.pay(play.cost(move))
        play.add(Barrage(play.own_turn(move.numbers["rounds"] - 1), play.turn.number))
        declare(play, blast(play, move, command.number)._replace(name=f"{move.name}, round 1"))

    def as_counter(self, play: Play, command: Command) -> None:
        raise Refused(self.rule, "A round cannot ride on a counter.")

    def uses_left(self, play: Play, command: Command) -> int | None:
        if barrage := play.me.condition(Barrage):
            return (barrage.until - play.turn.number) // 2 + (not play.me.condition(Round))
        return super().uses_left(play, command)

    def _call_round(self, play: Play, barrage: Barrage, damage: int) -> None:
        if play.turn.moves_made or play.me.condition(Round):
            raise Refused(self.rule, "One round a turn, called before its first attack.")
        number = barrage.round(play.turn.number)
        play.add(Round(play.turn.number, number, damage))
        play.announce(f"Renzoku round {number}: {damage} more on {play.me.name}'s attack.")
