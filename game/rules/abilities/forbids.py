"""Refusing what an ability forbids.

`pass` and the ways of leaving a match cannot be forbidden, so there is always something to say.
"""

from game.rules.abilities.bearing import borne
from game.rules.abilities.modifiers import forbidden_by
from game.rules.abilities.requirements import holding
from game.rules.abilities.words import RULE, AbilityWord
from game.rules.commands import Command, Refused
from game.rules.definitions import Book, Named
from game.rules.names import typed_names
from game.rules.play import Play

# The game's own words that `forbids` may name, besides any move, form, item or ability's word.
GAME_WORDS = (
    *("dodge", "block", "deflect", "match", "blast", "counter"),
    *("combo", "finisher", "jump", "drop", "land", "revert", "rejoin"),
)


def refuse_if_forbidden(play: Play, command: Command) -> None:
    count = play.count
    if count and count.attack.seat != play.seat:
        forbids = count.influence.forbids if count.influence else ()
    else:
        forbidding = [each for each in borne(play.match, play.me) if each.forbids]
        forbids = forbidden_by(holding(play, forbidding, None)) if forbidding else ()
    if not forbids:
        return
    names = _names_of(play.match.book, command, in_count=bool(count))
    for name, ability in forbids:
        if name in names:
            raise Refused(RULE, f"{ability} forbids {play.me.name} to use {name}.")
    # A finisher may name any move that is known (5.2), and a counter is checked as it is thrown.
    if command.attack and command.verb not in ("finisher", "counter"):
        refuse_if_forbidden(play, command.attack)


def _names_of(book: Book, command: Command, in_count: bool) -> set[str]:
    if command.verb == AbilityWord.verb:
        return {command.subject}
    if not command.subject:
        return {"match" if command.verb == "strike" else command.verb}.intersection(GAME_WORDS)
    names = typed_names(_entry_of(book, command))
    return names | {"blast"} if in_count and command.verb == "fire" else names


def _entry_of(book: Book, command: Command) -> Named:
    if command.verb == "transform":
        return book.forms[command.subject]
    return book.items[command.subject] if command.verb == "item" else book.moves[command.subject]
