"""Self-Destruct (6.10)."""

from game.rules.action import Technique
from game.rules.attacks import aimed_body
from game.rules.commands import Command, Refused
from game.rules.knockouts import wound
from game.rules.landing import touching
from game.rules.play import Play


class SelfDestruct(Technique):
    verb = "self-destruct"
    rule = "6.10"
    takes = "aim"
    numbers = ("minimum",)

    def on_turn(self, play: Play, command: Command) -> None:
        move, user = self.use(play, command), play.seat
        if play.match.kind == "spar":
            raise Refused(self.rule, f"{move.name} is never used in a spar.")
        if not touching(play):
            raise Refused(self.rule, f"{move.name} needs touching: land a strike first.")
        if play.me.energy < move.numbers["minimum"]:
            raise Refused(self.rule, f"{move.name} needs {move.numbers['minimum']} energy.")
        play.take_turn()
        target, force = aimed_body(play.foe, command.number), play.me.hp
        remains = tuple(body._replace(hp=0) for body in play.me.bodies)
        play.me = play.me._replace(bodies=remains, dead=True)
        play.announce(f"{play.me.name} self-destructs for {force:,}!")

        play.face(1 - user)
        wound(play, target, force)
        play.me = play.me._replace(dead=not play.me.hp)
        play.end(None if play.me.dead else play.seat, "self-destruct", by=user)
