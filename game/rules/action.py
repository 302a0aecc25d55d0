"""The shape of everything that a fighter can do."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Literal

from game.rules.commands import Command, Refused
from game.rules.definitions import Book, Move, Named
from game.rules.match import Kit, Match
from game.rules.play import Play


def names(entry: Named) -> tuple[str, ...]:
    return (entry.id, *entry.aliases, entry.name)


class Action:
    """Override the moments at which it may be played. The others refuse."""

    verb: ClassVar[str]
    rule: ClassVar[str]
    words: ClassVar[tuple[str, ...]] = ()  # what is typed for it; the first is how it is written
    takes: ClassVar[Literal["", "attack", "number", "aim"]] = ""
    any_time: ClassVar[bool] = False  # may be said on the other fighter's turn, and in a wind-up

    def on_turn(self, play: Play, command: Command) -> None:
        raise Refused(self.rule, f"{self.title(play.match.book, command)} is typed in a count.")

    def in_count(self, play: Play, command: Command) -> None:
        raise Refused("2.1", f"{self.title(play.match.book, command)} is not a defence.")

    def as_counter(self, play: Play, command: Command) -> None:
        raise Refused("5.1", "A counter is a ki move or a combo.")

    @property
    def defends(self) -> bool:
        return type(self).in_count is not Action.in_count

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        """The commands worth listing for a fighter with this kit, legal now or not."""
        return [Command(self.verb)]

    def match_candidates(self, match: Match) -> Iterable[Command]:
        """More of them, which come from the match's abilities and not from a kit."""
        return []

    def uses_left(self, play: Play, command: Command) -> int | None:
        return None

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return [(word, Command(self.verb)) for word in self.words]

    def title(self, book: Book, command: Command) -> str:
        return self.words[0].capitalize()

    def spelling(self, book: Book, command: Command) -> str:
        return self.words[0]


class MoveAction(Action):
    """An action that is typed as the name of a move, which becomes the command's subject."""

    mechanic: ClassVar[str] = ""

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb, move.id) for move in kit.techniques(self.mechanic)]

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return [
            (name, Command(self.verb, move.id))
            for move in book.moves.values()
            if move.technique == self.mechanic
            for name in (*names(move), move.word)
        ]

    def title(self, book: Book, command: Command) -> str:
        return book.moves[command.subject].name

    def spelling(self, book: Book, command: Command) -> str:
        move = book.moves[command.subject]
        return move.word or move.name


class Technique(MoveAction):
    """A mechanic that a move picks with `technique: VERB`, giving it the `numbers` it needs."""

    numbers: ClassVar[tuple[str, ...]] = ()
    most: ClassVar[Mapping[str, int]] = {}  # for numbers that the screen cannot show more of

    def __init_subclass__(cls) -> None:
        cls.mechanic = cls.verb

    def uses_left(self, play: Play, command: Command) -> int | None:
        return play.left(command.subject, play.limit(play.match.book.moves[command.subject]))

    def use(self, play: Play, command: Command) -> Move:
        """Check that the fighter has the move and a use of it left, and spend that use."""
        move = play.usable(command.subject)
        if (limit := play.limit(move)) is not None:
            play.use_up(move.id, limit, self.rule, move.name)
        play.plays(move)
        return move
