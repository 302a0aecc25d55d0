"""Fusion (6.11)."""

from dataclasses import dataclass

from game.rules.action import Technique
from game.rules.commands import Command, Refused
from game.rules.play import Play
from game.rules.state import Condition


@dataclass(frozen=True)
class Fused(Condition):
    pl: int

    def label(self, turn: int) -> str:
        return f"fused {(self.until - turn) // 2 + 1}"

    def extra_pl(self) -> int:
        return self.pl

    def wears_off(self, play: Play) -> None:
        play.announce(f"{play.me.name}'s fusion comes apart.")


class Fusion(Technique):
    verb = "fusion"
    rule = "6.11"
    numbers = ("turns",)

    def on_turn(self, play: Play, command: Command) -> None:
        if play.me.whole:
            raise Refused(self.rule, "There is no fusing while split.")
        move, sheet = self.use(play, command), play.me.kit.sheet
        if sheet.partner in (None, sheet.id):
            raise Refused(self.rule, f"{sheet.name} has no partner to fuse with.")
        partner = play.match.book.characters[str(sheet.partner)]
        play.take_turn()
        play.pay(play.cost(move))
        turns = move.numbers["turns"]
        play.add(Fused(play.own_turn(turns), partner.pl))
        play.announce(
            f"{sheet.name} fuses with {partner.name}: PL {play.me.pl:,} for {turns} turns."
        )
