"""Multi Attack: the same ki move twice (6.5)."""

from collections.abc import Iterable
from types import MappingProxyType

from game.rules.action import Technique
from game.rules.attacks import Fire, blast, declare, ki_move_named
from game.rules.commands import Command, Refused
from game.rules.definitions import Book
from game.rules.match import Kit
from game.rules.play import Play


class Multi(Technique):
    verb = "multi"
    rule = "6.5"
    takes = "attack"
    numbers = ("times",)
    most = MappingProxyType({"times": 9})

    def on_turn(self, play: Play, command: Command) -> None:
        multi = self.use(play, command)
        named = ki_move_named(play, command.attack, self.rule, multi.name)
        move, times = play.usable(named.subject), multi.numbers["times"]
        if "charged" in move.traits:
            raise Refused(self.rule, "A charged move cannot be doubled.")
        if named.shout:
            raise Refused("9.3", f"There is no time to shout in a {multi.name}.")
        play.take_attack()
        play.pay_real(times * play.cost(move), self.rule, f"{move.name} × {times}")
        play.plays(move)
        for _ in range(times):
            play.spend_ki_use(move)
            declare(play, blast(play, move, named.number))

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [
            multi._replace(attack=Command(Fire.verb, move.id))
            for multi in super().candidates(kit, book)
            for move in kit.ki_moves
            if "charged" not in move.traits
        ]
