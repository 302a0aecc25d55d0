"""Senzu beans (1.6) and scouters (6.2)."""

from collections.abc import Iterable

from game.rules.action import Action, names
from game.rules.commands import Command, Refused
from game.rules.defences import answering, score
from game.rules.definitions import Book, Item
from game.rules.match import Kit
from game.rules.play import Play


class UseItem(Action):
    verb = "item"
    rule = "1.6"

    def on_turn(self, play: Play, command: Command) -> None:
        item = self._held(play, command)
        if item.effect != "heal":
            return super().on_turn(play, command)
        play.take_turn()
        me, sheet = play.me, play.me.kit.sheet
        for index in me.standing:
            full = me.bodies[index]._replace(hp=me.body_max_hp, energy=me.body_max_energy)
            me = me.with_body(index, full)
        whole = me.whole and me.whole._replace(hp=sheet.hp)
        play.me = me._replace(whole=whole, used=(*me.used, f"item {item.id}"))
        return play.announce(f"{me.name} eats a {item.name}: HP and energy are restored.")

    def in_count(self, play: Play, command: Command) -> None:
        item = self._held(play, command)
        if item.effect != "see":
            return super().in_count(play, command)
        answering(play, "scouter")
        return score(play, "scouter", stops=item.name)

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb, id) for id, held in kit.sheet.items.items() if held]

    def uses_left(self, play: Play, command: Command) -> int | None:
        used_up = play.match.book.items[command.subject].effect == "heal"
        return play.me.holds(command.subject) if used_up else None

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        items = book.items.values()
        return [(name, Command(self.verb, item.id)) for item in items for name in names(item)]

    def title(self, book: Book, command: Command) -> str:
        return book.items[command.subject].name

    def spelling(self, book: Book, command: Command) -> str:
        return command.subject

    def _held(self, play: Play, command: Command) -> Item:
        item = play.match.book.items[command.subject]
        if play.me.holds(item.id) <= 0:
            raise Refused(self.rule, f"{play.me.name} has no {item.name}.")
        return item
