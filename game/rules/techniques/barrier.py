"""Ki Barrier (6.4)."""

from dataclasses import dataclass

from game.rules.action import Technique
from game.rules.commands import Command, Refused
from game.rules.defences import paying_to_answer, score
from game.rules.play import Play
from game.rules.state import Condition, Count


@dataclass(frozen=True)
class Shielded(Condition):
    def label(self, turn: int) -> str:
        return "barrier"

    def defending(self, play: Play, count: Count) -> Count:
        return count._replace(halved="barrier" in play.rules.defences.get(count.attack.kind, ()))


class Barrier(Technique):
    verb = "barrier"
    rule = "6.4"
    numbers = ("minimum",)

    def in_count(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        count = paying_to_answer(play, "barrier")
        if play.me.condition(Shielded):
            raise Refused(self.rule, "One barrier covers the whole turn.")
        energy, minimum = play.me.body.energy, move.numbers["minimum"]
        if energy < minimum:
            raise Refused(self.rule, f"A barrier needs {minimum} energy.")
        play.pay(energy - energy // 2)
        play.add(Shielded(play.turn.number))
        play.count = count._replace(halved=True)
        score(play, "barrier", stops=move.name if count.attack.kind == "flare" else "")
