"""Giving up the turn or the match (1.4, 1.6)."""

from game.rules.action import Action
from game.rules.commands import Command, Refused
from game.rules.play import Play
from game.rules.saga.pushes import push


class Pass(Action):
    verb = "pass"
    rule = "1.6"
    words = ("pass",)

    def on_turn(self, play: Play, command: Command) -> None:
        play.turn = play.turn._replace(moves_left=0)
        play.announce(f"{play.me.name} passes.")

    def as_counter(self, play: Play, command: Command) -> None:
        play.countering = None
        play.announce(f"{play.me.name} lets the counter go.")

    def in_struggle(self, play: Play, command: Command) -> None:
        push(play, 0)


class Forfeit(Action):
    verb = "forfeit"
    rule = "1.4"
    words = ("forfeit",)
    any_time = True

    def on_turn(self, play: Play, command: Command) -> None:
        play.end(1 - play.seat, "forfeit", by=play.seat)


class OfferTie(Action):
    verb = "offer"
    rule = "1.4"
    words = ("offer tie",)
    any_time = True

    def on_turn(self, play: Play, command: Command) -> None:
        if play.tie_offer is not None:
            raise Refused(self.rule, "A tie is already on offer.")
        play.tie_offer = play.seat
        play.announce(f"{play.me.name} offers a tie.")


def answer_offer(play: Play) -> None:
    if play.tie_offer != 1 - play.seat:
        raise Refused("1.4", f"{play.foe.name} has not offered a tie.")
    play.tie_offer = None


class Accept(Action):
    verb = "accept"
    rule = "1.4"
    words = ("accept",)
    any_time = True

    def on_turn(self, play: Play, command: Command) -> None:
        answer_offer(play)
        play.end(None, "agreed")


class Decline(Action):
    verb = "decline"
    rule = "1.4"
    words = ("decline",)
    any_time = True

    def on_turn(self, play: Play, command: Command) -> None:
        answer_offer(play)
        play.announce(f"{play.me.name} declines. Fight on!")
