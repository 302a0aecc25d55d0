"""Shock Wave (6.6). What answers it is the `wave` row of the ruleset's table."""

from game.rules.action import Technique
from game.rules.attacks import blast, declare
from game.rules.commands import Command, Refused
from game.rules.defences import paying_to_answer, score
from game.rules.play import Play


class ShockWave(Technique):
    verb = "wave"
    rule = "6.6"
    takes = "aim"

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        if play.turn.moves_made:
            raise Refused("6.3", "An extra attack is a ki attack or a combo.")
        play.take_attack()
        play.pay(play.cost(move))
        declare(play, blast(play, move, command.number, "wave"))

    def in_count(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        paying_to_answer(play, "wave")
        play.pay(play.cost(move))
        score(play, "wave", stops="waves cancel")
