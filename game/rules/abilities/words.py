"""Typing a word that an ability has added to the count."""

from collections.abc import Iterable

from game.rules.action import Action
from game.rules.commands import Command, Refused
from game.rules.defences import score
from game.rules.definitions import Book
from game.rules.match import Kit, Match
from game.rules.names import plain
from game.rules.play import Play

RULE = "9"


class AbilityWord(Action):
    """The command's subject is the word."""

    verb = "word"
    rule = RULE

    def in_count(self, play: Play, command: Command) -> None:
        count = play.count
        assert count
        if count.blind:
            raise Refused("6.2", f"{play.me.name} is blind, and can only block.")
        offer = dict(count.influence.words).get(command.subject) if count.influence else None
        if offer is None:
            title = self.title(play.match.book, command)
            raise Refused(RULE, f"{title} does not work for {play.me.name} against this attack.")
        score(play, command.subject, offer.amount)

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return []

    def match_candidates(self, match: Match) -> Iterable[Command]:
        return [Command(self.verb, word) for word in match.ability_words]

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        words = (plain(word) for ability in book.abilities.values() for word in ability.words)
        return [(word, Command(self.verb, word)) for word in words]

    def title(self, book: Book, command: Command) -> str:
        return command.subject.capitalize()

    def spelling(self, book: Book, command: Command) -> str:
        return command.subject


def refuse_if_off(play: Play, name: str) -> None:
    """For a move or an item that is nothing but its abilities."""
    if not play.rules.abilities:
        raise Refused(RULE, f"{name} needs abilities, which are off under {play.rules.name}.")
