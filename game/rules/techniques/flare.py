"""Solar Flare and Saurken, and Energy Sense, which answers the first (6.2)."""

from contextlib import suppress
from dataclasses import dataclass

from game.rules.action import Technique
from game.rules.attacks import declare
from game.rules.commands import Command, Refused
from game.rules.defences import answering, score
from game.rules.definitions import Move
from game.rules.play import Play
from game.rules.state import Attack, Condition, Count


@dataclass(frozen=True)
class Blind(Condition):
    def label(self, turn: int) -> str:
        return "blind"

    def turn_begins(self, play: Play) -> None:
        play.turn = play.turn._replace(moves_left=0)

    def defending(self, play: Play, count: Count) -> Count:
        if count.attack.kind == "flare":
            return count
        play.remove(self)
        return count._replace(blind=True)


@dataclass(frozen=True)
class JustFlared(Condition):
    pass


def blind(play: Play) -> None:
    user, until = play.seat, play.own_turn(1)
    play.face(1 - user)
    play.add(Blind(until))
    play.announce(f"{play.me.name} is blind: a turn lost, and only blocks against the next attack.")
    play.face(user)


class Distraction(Technique):
    """Saurken: nothing stops it."""

    verb = "distraction"
    rule = "6.2"

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        play.take_turn()
        play.pay(play.cost(move))
        self.dazzle(play, move)

    def dazzle(self, play: Play, move: Move) -> None:
        play.announce(f"{play.me.name} uses {move.name}!")
        blind(play)


class Flare(Distraction):
    verb = "flare"

    def dazzle(self, play: Play, move: Move) -> None:
        if play.me.condition(JustFlared):
            raise Refused(self.rule, f"{move.name} is never used two turns in a row.")
        play.add(JustFlared(play.own_turn(1)))
        attack = Attack(play.seat, "flare", move.name, move=move, effect=blind)
        if _can_be_stopped(play, attack):
            declare(play, attack)
        else:
            super().dazzle(play, move)


def _can_be_stopped(play: Play, attack: Attack) -> bool:
    # Imported here because the table of actions holds this file's techniques too.
    from game.rules.actions import ACTIONS

    facing = play.frozen()._replace(count=Count(attack, gap=0, first=1))
    for action in ACTIONS.values():
        for command in action.candidates(play.foe.kit, play.match.book) if action.defends else ():
            trial = Play(facing, 1 - play.seat)
            with suppress(Refused):
                action.in_count(trial, command)
                if trial.count and trial.count.stopped:
                    return True
    return False


class Sense(Technique):
    verb = "sense"
    rule = "6.2"

    def in_count(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        answering(play, "sense")
        score(play, "sense", stops=move.name)
