"""Zanzoken and Instant Transmission: one pool of charges, for evading or attacking (6.3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import MappingProxyType

from game.rules.action import MoveAction, Technique
from game.rules.commands import Command, Refused
from game.rules.defences import paying_to_answer, score
from game.rules.definitions import Book, Move
from game.rules.play import Play
from game.rules.state import Attack, Condition

RULE = "6.3"


def charges(play: Play) -> int | None:
    limits = [play.limit(move) for move in play.me.kit.techniques(Zanzoken.verb)]
    return None if None in limits else sum(filter(None, limits))


def spend_charge(play: Play, command: Command) -> Move:
    move = play.usable(command.subject)
    play.use_up("charge", charges(play), RULE, f"{move.name} charges")
    play.plays(move)
    return move


def before_attacking(play: Play) -> None:
    if play.turn.moves_made:
        raise Refused(RULE, "A charge is spent before the turn's first attack.")


class Zanzoken(Technique):
    verb = "zanzoken"
    rule = RULE
    numbers = ("strikes",)
    most = MappingProxyType({"strikes": 4})

    def on_turn(self, play: Play, command: Command) -> None:
        move = spend_charge(play, command)
        before_attacking(play)
        play.turn = play.turn._replace(moves_left=play.turn.moves_left + 1)
        play.announce(f"{move.name}! {play.me.name} has {play.turn.moves_left} attacks this turn.")

    def in_count(self, play: Play, command: Command) -> None:
        move = spend_charge(play, command)
        paying_to_answer(play, "zanzoken")
        score(play, "zanzoken", stops=move.name)

    def uses_left(self, play: Play, command: Command) -> int | None:
        return play.left("charge", charges(play))


@dataclass(frozen=True)
class Afterimages(Condition):
    strikes: int

    def label(self, turn: int) -> str:
        return f"+{self.strikes} strikes"

    def extra_strikes(self) -> int:
        return self.strikes

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if attack.strikes:
            play.remove(self)
        return attack


class Combined(MoveAction):
    verb = "combined"
    rule = RULE
    mechanic = Zanzoken.verb

    def on_turn(self, play: Play, command: Command) -> None:
        move = spend_charge(play, command)
        before_attacking(play)
        earlier = play.me.condition(Afterimages)
        strikes = move.numbers["strikes"] + (earlier.strikes if earlier else 0)
        play.add(Afterimages(play.turn.number, strikes))
        play.announce(f"{move.name}! {play.me.name}'s combo has {strikes} more strikes.")

    def uses_left(self, play: Play, command: Command) -> int | None:
        return play.left("charge", charges(play))

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return [(f"{name} combined", command) for name, command in super().phrases(book) if name]

    def title(self, book: Book, command: Command) -> str:
        return self.spelling(book, command).capitalize()

    def spelling(self, book: Book, command: Command) -> str:
        return f"{super().spelling(book, command)} combined"
