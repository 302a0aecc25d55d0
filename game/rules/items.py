"""Senzu beans (1.6), scouters (6.2), and items that are played for their abilities (section 9)."""

from collections.abc import Iterable

from game.rules.abilities.words import RULE, refuse_if_off
from game.rules.action import Action, names
from game.rules.commands import Command, Refused
from game.rules.defences import answering, score
from game.rules.definitions import Book, Item
from game.rules.match import Kit
from game.rules.names import plain
from game.rules.play import Play


def is_used_up(book: Book, item: Item) -> bool:
    """Whether the item is played on a turn, rather than held for what it does."""
    return item.effect == "heal" or any(book.abilities[id].when == "used" for id in item.abilities)


class UseItem(Action):
    verb = "item"
    rule = "1.6"

    def on_turn(self, play: Play, command: Command) -> None:
        item = self._held(play, command)
        if not is_used_up(play.match.book, item):
            if item.effect == "see":
                return super().on_turn(play, command)
            raise Refused(RULE, f"{item.name} works by being held, and is not played.")
        if item.effect != "heal":
            refuse_if_off(play, item.name)
        play.take_turn()
        play.me = play.me._replace(used=(*play.me.used, f"item {item.id}"))
        play.plays(item)
        if item.effect == "heal":
            return self._restore(play, item)
        return play.announce(f"{play.me.name} uses {item.name}.")

    def _restore(self, play: Play, item: Item) -> None:
        me, sheet = play.me, play.me.kit.sheet
        for index in me.standing:
            full = me.bodies[index]._replace(hp=me.body_max_hp, energy=me.body_max_energy)
            me = me.with_body(index, full)
        whole = me.whole and me.whole._replace(hp=sheet.hp)
        play.me = me._replace(whole=whole)
        play.announce(f"{me.name} eats a {item.name}: HP and energy are restored.")

    def in_count(self, play: Play, command: Command) -> None:
        item = self._held(play, command)
        if item.effect != "see":
            return super().in_count(play, command)
        answering(play, "scouter")
        return score(play, "scouter", stops=item.name)

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb, id) for id, held in kit.sheet.items.items() if held]

    def uses_left(self, play: Play, command: Command) -> int | None:
        book = play.match.book
        used_up = is_used_up(book, book.items[command.subject])
        return play.me.holds(command.subject) if used_up else None

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        items = book.items.values()
        return [(name, Command(self.verb, item.id)) for item in items for name in names(item)]

    def title(self, book: Book, command: Command) -> str:
        return book.items[command.subject].name

    def spelling(self, book: Book, command: Command) -> str:
        """The id, where that is short for the name or is typed against the clock."""
        item = book.items[command.subject]
        return item.id if item.effect == "see" or plain(item.id) in plain(item.name) else item.name

    def _held(self, play: Play, command: Command) -> Item:
        item = play.match.book.items[command.subject]
        if play.me.holds(item.id) <= 0:
            raise Refused(self.rule, f"{play.me.name} has no {item.name}.")
        return item
