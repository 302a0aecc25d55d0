"""Bukujutsu, and what the grounded can do about it (6.1)."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.action import Action, Technique
from game.rules.attacks import Airborne, declare
from game.rules.commands import Command, Refused
from game.rules.defences import answering, dodge_value, score
from game.rules.definitions import Book
from game.rules.events import Flew
from game.rules.landing import touching
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.state import FOREVER, Attack, Condition


@dataclass(frozen=True)
class Aloft(Condition):
    upkeep: int

    def label(self, turn: int) -> str:
        return "flying"

    def turn_begins(self, play: Play) -> None:
        if play.can_pay(self.upkeep):
            play.pay(self.upkeep)
        else:
            self.end(play)
            play.announce(f"{play.me.name} has no energy to stay up, and lands.")

    def end(self, play: Play) -> None:
        play.remove(self)
        play.me = play.me._replace(flying=False)


class Flight(Technique):
    verb = "flight"
    rule = "6.1"
    numbers = ("upkeep", "fall")
    any_time = True

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        if play.me.flying:
            raise Refused(self.rule, f"{play.me.name} is already flying.")
        play.me = play.me._replace(flying=True)
        play.add(Aloft(FOREVER, move.numbers["upkeep"]))
        play.events.append(Flew(play.seat, f"{play.me.name} takes to the air."))
        if play.rules.paid_takeoff:
            play.pay(move.numbers["upkeep"])

    def as_counter(self, play: Play, command: Command) -> None:
        self.on_turn(play, command)

    def in_count(self, play: Play, command: Command) -> None:
        count = answering(play, "fly")
        self.on_turn(play, command)
        if "dodge" in play.rules.defences[count.attack.kind]:
            score(play, "dodge", dodge_value(play, count))


class Land(Action):
    verb = "land"
    rule = "6.1"
    words = ("land",)

    def on_turn(self, play: Play, command: Command) -> None:
        aloft = play.me.condition(Aloft)
        if not aloft:
            raise Refused(self.rule, f"{play.me.name} is on the ground.")
        aloft.end(play)
        play.events.append(Flew(play.seat, f"{play.me.name} lands."))

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb)] if kit.techniques(Flight.verb) else []


class Jump(Action):
    verb = "jump"
    rule = "6.1"
    words = ("jump",)

    def on_turn(self, play: Play, command: Command) -> None:
        me = play.me
        if me.flying or me.condition(Airborne):
            raise Refused(self.rule, f"{me.name} is already in the air.")
        if not play.foe.flying:
            raise Refused(self.rule, f"{play.foe.name} is on the ground.")
        if not me.kit.ki_moves:
            raise Refused(self.rule, "A jump needs a ki move to fire at the ground.")
        play.pay(2 * play.cost(play.usable(me.kit.ki_moves[0].id)))
        play.add(Airborne(play.turn.number))
        play.announce(f"{me.name} blasts off the ground.")

    def as_counter(self, play: Play, command: Command) -> None:
        self.on_turn(play, command)


class Drop(Action):
    verb = "drop"
    rule = "6.1"
    words = ("drop",)
    takes = "aim"

    def on_turn(self, play: Play, command: Command) -> None:
        flights = play.me.kit.techniques(Flight.verb)
        if not flights:
            raise Refused(self.rule, f"{play.me.name} cannot fly.")
        fall = play.usable(flights[0].id).numbers["fall"]
        if play.foe.kit.techniques(Flight.verb):
            raise Refused(self.rule, f"{play.foe.name} can fly, and cannot be dropped.")
        if not touching(play):
            raise Refused(self.rule, "A drop needs touching: land a strike first.")
        play.take_turn()
        declare(play, Attack(play.seat, "fall", "Drop", fall, aim=command.number))

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb)] if kit.techniques(Flight.verb) else []
