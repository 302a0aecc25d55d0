"""Naming a blast in a count by a few of its letters, since `chasing bullet` is half a count.

They are spelled out before the referee hears them, so a recording holds only whole names.
"""

from collections.abc import Sequence

from game.rules.abilities.words import AbilityWord
from game.rules.attacks import Fire
from game.rules.commands import Command
from game.rules.names import plain
from game.rules.parser import lexicon, spell
from game.rules.state import Fight

FEWEST_LETTERS = 4  # any fewer, and a slip could fire a blast


def short_names(fight: Fight) -> dict[str, Command]:
    """Each beginning of a word that could only mean one of the defender's blasts."""
    kit, phrases = fight.sides[fight.actor].kit, lexicon(fight.match, fight.actor).phrases
    own = {"", *kit.moves, *kit.forms, *kit.sheet.items}
    meanings: dict[str, set[Command]] = {}
    for phrase, command in phrases.items():
        if command.subject in own or command.verb == AbilityWord.verb:
            for word in phrase.split():
                for length in range(FEWEST_LETTERS, len(word) + 1):
                    meanings.setdefault(word[:length], set()).add(command)
    return {
        letters: command
        for letters, (command, *others) in meanings.items()
        if command.verb == Fire.verb and not others and phrases.get(letters, command) == command
    }


def shortest_name(fight: Fight, blast: Command) -> str:
    """The fewest keys that name it, and of those a whole word if there is one."""
    phrases = lexicon(fight.match, fight.actor).phrases
    names = [phrase for phrase, meant in phrases.items() if meant == blast]
    whole_words = {word for name in names for word in name.split()}
    names += [letters for letters, meant in short_names(fight).items() if meant == blast]
    return min(names, key=lambda name: (len(name), name not in whole_words), default="")


class Speller:
    """Spells out the short names of one count."""

    def __init__(self, fight: Fight) -> None:
        self._match, self._seat = fight.match, fight.actor
        self._short = short_names(fight)
        self._spelled: Command | None = None  # by the last word

    def in_full(self, word: str, waiting: Sequence[str]) -> str:
        """What the referee should hear, after the words that are `waiting` to be finished."""
        known, typed, earlier = lexicon(self._match, self._seat), plain(word), self._spelled
        names = (phrase for phrase, meant in known.phrases.items() if meant == earlier)
        if earlier and any(typed in name.split()[1:] for name in names):
            return ""  # the rest of a name that is already in
        longer = (known.text([*waiting[start:], word]) for start in range(len(waiting)))
        goes_on = any(text in known.phrases or text in known.beginnings for text in longer)
        self._spelled = None if goes_on else self._short.get(typed)
        return spell(self._match, self._seat, self._spelled) if self._spelled else word
