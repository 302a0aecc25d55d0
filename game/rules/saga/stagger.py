"""Spoiling a fighter's plan: wrong-footing them, or breaking what they gather (9.1, 9.2)."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.action import Action
from game.rules.commands import Command, Refused
from game.rules.definitions import Book
from game.rules.events import PlanBroken
from game.rules.gathering import Gathering
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.state import Attack, Condition, Term

RULE = "9.1"
STUMBLE = Command("stumble")


@dataclass(frozen=True)
class Staggered(Condition):
    """For one turn the fighter's attacks are weaker, with no shout, opening or feint."""

    def label(self, turn: int) -> str:
        return "wrong-footed"

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if not (play.rules.tells and attack.feels_gap):
            return attack
        weaker = Term("wrong-footed", -play.rules.tells.stagger)
        return attack._replace(extras=(*attack.extras, weaker))


def break_gathering(play: Play) -> None:
    if gathering := play.me.condition(Gathering):
        play.remove(gathering)
        text = f"{play.me.name}'s {gathering.move.name} is broken before it can be fired!"
        play.events.append(PlanBroken(play.seat, text))


def stagger(play: Play) -> None:
    """Spoil the coming turn of `play.me`."""
    break_gathering(play)
    play.add(Staggered(play.own_turn(1)))


class Stumble(Action):
    """A foe says this when the move that it had committed to has been made impossible."""

    verb = STUMBLE.verb
    rule = RULE
    words = ("*stumbles*",)

    def on_turn(self, play: Play, command: Command) -> None:
        if not play.rules.tells or play.me.condition(Staggered):
            raise Refused(RULE, f"{play.me.name} has no plan to lose.")
        play.add(Staggered(play.turn.number))
        play.events.append(PlanBroken(play.seat, f"{play.me.name} is wrong-footed!"))

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return []
