"""Fake Moon (7.2). Without a tail it wastes the turn, but it is never refused for that."""

from game.rules.action import Technique
from game.rules.commands import Command
from game.rules.forms import see_moon
from game.rules.play import Play


class FakeMoon(Technique):
    verb = "moon"
    rule = "7.2"

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        play.take_turn()
        play.pay(play.cost(move))
        play.moon = True
        wasted = "" if play.me.tail else f" But {play.me.name} has no tail."
        play.announce(f"{play.me.name} hangs a {move.name} in the sky.{wasted}")
        see_moon(play)
