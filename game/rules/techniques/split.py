"""Split Form (6.9)."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import MappingProxyType

from game.rules.action import Action, Technique
from game.rules.commands import Command, Refused
from game.rules.definitions import Book
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.state import FOREVER, Attack, Body, Condition

RULE = "6.9"
FEWEST = 2


@dataclass(frozen=True)
class Divided(Condition):
    bodies: int
    bonus: int

    def label(self, turn: int) -> str:
        return f"split in {self.bodies}"

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if attack.kind not in ("ki", "wave"):
            return attack
        each = attack.start // self.bodies + self.bonus
        return attack._replace(start=each * len(play.me.standing))


class Split(Technique):
    verb = "split"
    rule = RULE
    takes = "number"
    numbers = ("most", "bonus")
    most = MappingProxyType({"most": 4})

    def on_turn(self, play: Play, command: Command) -> None:
        if play.me.whole:
            raise Refused(RULE, "There is no splitting again while split.")
        move = self.use(play, command)
        bodies, most = command.number, move.numbers["most"]
        if not FEWEST <= bodies <= most:
            raise Refused(RULE, f"Say how many bodies, from {FEWEST} to {most}.")
        if play.me.hp < bodies:
            raise Refused(RULE, "There is too little HP to share.")
        play.take_turn()
        play.pay(play.cost(move))
        whole = play.me.body
        share = Body(whole.hp // bodies, whole.energy // bodies)
        play.me = play.me._replace(bodies=(share,) * bodies, whole=whole)
        play.add(Divided(FOREVER, bodies, move.numbers["bonus"]))
        play.announce(f"{play.me.name} splits into {bodies}!")

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [
            Command(self.verb, move.id, number=bodies)
            for move in kit.techniques(self.verb)
            for bodies in range(FEWEST, move.numbers["most"] + 1)
        ]


class Rejoin(Action):
    verb = "rejoin"
    rule = RULE
    words = ("rejoin",)

    def on_turn(self, play: Play, command: Command) -> None:
        me, divided = play.me, play.me.condition(Divided)
        if not (me.whole and divided):
            raise Refused(RULE, f"{me.name} is not split.")
        bodies = len(me.bodies)
        damage = me.whole.hp // bodies * bodies - me.hp
        burned = me.whole.burned + sum(body.burned for body in me.bodies)
        body = Body(min(me.kit.sheet.hp, me.whole.hp - damage // bodies), me.energy, burned)
        play.me = me._replace(bodies=(body,), whole=None, lead=0)
        play.remove(divided)
        shared = f" The {damage:,} damage is divided by {bodies}." if damage > 0 else ""
        play.announce(f"{me.name} is one again, with {body.hp:,} HP.{shared}")

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb)] if kit.techniques(Split.verb) else []
