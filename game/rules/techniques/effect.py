"""A move with no count, which is nothing but its `used` abilities (section 9)."""

from game.rules.abilities.words import RULE, refuse_if_off
from game.rules.action import Technique
from game.rules.commands import Command
from game.rules.play import Play


class EffectMove(Technique):
    verb = "effect"
    rule = RULE

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        refuse_if_off(play, move.name)
        play.take_turn()
        play.pay(play.cost(move))
        play.announce(f"{play.me.name} uses {move.name}.")
