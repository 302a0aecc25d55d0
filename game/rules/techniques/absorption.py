"""Energy Absorption (6.7)."""

from dataclasses import dataclass

from game.rules.action import Technique
from game.rules.commands import Command, Refused
from game.rules.defences import paying_to_answer, score
from game.rules.play import Play
from game.rules.state import FOREVER, Condition


@dataclass(frozen=True)
class Absorbed(Condition):
    pl: int
    capacity: int

    def label(self, turn: int) -> str:
        return f"absorbed {100 * self.pl // max(1, self.capacity)}%"


class Absorption(Technique):
    verb = "absorb"
    rule = "6.7"
    numbers = ("each", "capacity")

    def in_count(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        count = paying_to_answer(play, "absorb")
        if count.attack.move and not count.times("absorb"):
            so_far, capacity = play.me.condition(Absorbed), move.numbers["capacity"]
            total = count.attack.move.pl + (so_far.pl if so_far else 0)
            if total > capacity:
                raise Refused(self.rule, f"That would pass {capacity:,} absorbed in one battle.")
            play.add(Absorbed(FOREVER, total, capacity))
        each = move.numbers["each"]
        play.gain(each)
        score(play, "absorb", each, stops=move.name if count.attack.kind == "flare" else "")
