"""Typed words to commands, and back. The game and `ref` read with this same parser."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, combo_length
from game.rules.commands import TYPO, Command
from game.rules.counters import Counter
from game.rules.defences import Strike
from game.rules.match import Match
from game.rules.state import Fight


class Unknown(Exception):
    """Text that means nothing, as opposed to a command that is not legal now."""

    def __init__(self, word: str) -> None:
        super().__init__(f"'{word}' is not a move or a word of the game.")
        self.word = word


def plain(name: str) -> str:
    """A name as it is compared: any case, and spaces, hyphens and underscores alike."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(re.sub(r"[-_:,+!.\"“”–—]", " ", folded).split())


def split_words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s:,+]+", text) if word]


class Lexicon:
    """Every phrase that one fighter could type in one match."""

    def __init__(self, match: Match, seat: int) -> None:
        book, kit = match.book, match.kits[seat]
        order = {id: n for n, id in enumerate([*book.moves, *book.forms, *book.items])}
        own = {*kit.moves, *kit.forms, *kit.sheet.items}

        def precedence(entry: tuple[str, Command]) -> tuple[bool, bool, int]:
            subject = entry[1].subject
            return not subject, subject in own, order.get(subject, 0)

        entries = [entry for action in ACTIONS.values() for entry in action.phrases(book)]
        self.phrases = {plain(text): command for text, command in sorted(entries, key=precedence)}
        self.phrases.pop("", None)
        self.foe = plain(match.sheets[1 - seat].name), plain(match.sheets[1 - seat].id)
        # A defence must not wait for the rest of a phrase that is no use in a count.
        self.beginnings = {
            start
            for phrase, command in self.phrases.items()
            for start in _beginnings(phrase)
            if not self._extends(start, command)
        }
        self.longest = max(phrase.count(" ") for phrase in self.phrases) + 1

    def _extends(self, start: str, command: Command) -> bool:
        shorter = self.phrases.get(start)
        return shorter is not None and shorter.subject == command.subject and shorter != command


def _beginnings(phrase: str) -> list[str]:
    words = phrase.split()
    return [" ".join(words[:n]) for n in range(1, len(words))]


@lru_cache(maxsize=8)
def lexicon(match: Match, seat: int) -> Lexicon:
    return Lexicon(match, seat)


class Reading(NamedTuple):
    command: Command
    length: int  # words read
    unfinished: bool = False  # more words could still change it


def _phrase(known: Lexicon, words: Sequence[str]) -> Reading:
    """The longest phrase that the words begin with, or a typo."""
    plains = [plain(word) or "?" for word in words[: known.longest]]
    unfinished = not words or " ".join(plains) in known.beginnings
    for length in range(len(plains), 0, -1):
        if command := known.phrases.get(" ".join(plains[:length])):
            return Reading(command, length, unfinished)
    return Reading(TYPO, min(1, len(words)), unfinished)


def _aimed(known: Lexicon, words: Sequence[str], reading: Reading) -> Reading:
    """Read `at Goten2` or `at 2`, if that follows."""
    rest = words[reading.length :]
    if rest and plain(rest[0]) == "at":
        for length in range(2, len(rest) + 1):
            target = plain(" ".join(rest[1:length]))
            if target and target[-1] in "123456789" and target[:-1].strip() in ("", *known.foe):
                aimed = reading.command._replace(number=int(target[-1]))
                return Reading(aimed, reading.length + length)
    return reading


def _strikes(known: Lexicon, words: Sequence[str]) -> tuple[str, ...]:
    strikes: list[str] = []
    for word in words:
        command = known.phrases.get(plain(word), TYPO)
        if command.verb != Strike.verb:
            break
        strikes += command.strikes
    return tuple(strikes)


def _command(known: Lexicon, words: Sequence[str], nested: bool = False) -> Reading:
    if strikes := _strikes(known, words):
        return _aimed(known, words, Reading(Command(Combo.verb, strikes=strikes), len(strikes)))
    reading = _phrase(known, words)
    command, rest = reading.command, words[reading.length :]
    takes = ACTIONS[command.verb].takes
    if takes == "aim":
        return _aimed(known, words, reading)
    if takes == "number" and rest and re.fullmatch(r"[0-9]{1,3}", rest[0]):
        return Reading(command._replace(number=int(rest[0])), reading.length + 1)
    if takes == "attack" and not nested:
        inner = _command(known, rest, nested=True)
        if inner.command.subject or inner.command.strikes:
            whole = command._replace(attack=inner.command)
            return Reading(whole, reading.length + inner.length, inner.unfinished)
        return reading._replace(unfinished=inner.unfinished)
    return reading


def read_line(fight: Fight, seat: int, text: str) -> list[Command]:
    """The commands on a line typed outside a count. Raises `Unknown`."""
    known, words = lexicon(fight.match, seat), split_words(text)
    commands = []
    while words:
        command, length, _ = _command(known, words)
        if command is TYPO:
            raise Unknown(words[0])
        commands.append(command)
        words = words[length:]
    return commands


def read_word(fight: Fight, words: Sequence[str]) -> Reading:
    """The first command in the words that the defender has typed in a count."""
    known, attacker = lexicon(fight.match, fight.actor), fight.sides[1 - fight.actor]
    first = _phrase(known, words)
    if ACTIONS[first.command.verb].takes in ("", "aim"):
        return first
    reading = _command(known, words)
    if first.command.verb != Counter.verb:
        # Refused whatever follows, so the defences typed after it are not held up.
        return reading._replace(unfinished=reading.unfinished and reading.length > first.length)
    attack, rest = reading.command.attack, words[first.length :]
    if attack is None:
        return reading
    if attack.strikes:
        # A whole combo is the counter. Fewer strikes leave it reserved, and are matches again.
        needed = combo_length(fight.match.rules, fight.sides[fight.actor])
        if len(attack.strikes) < needed:
            return first._replace(unfinished=len(attack.strikes) == len(rest))
        reading = (
            _command(known, words[: first.length + needed])
            if len(attack.strikes) > needed
            else reading
        )
    elif _is_defence(attack):
        return first._replace(unfinished=False)
    may_aim = (
        attacker.whole and not attack.number and _plains(words[reading.length :]) in ([], ["at"])
    )
    return reading._replace(unfinished=reading.unfinished or bool(may_aim))


def _plains(words: Sequence[str]) -> list[str]:
    return [plain(word) for word in words]


def _is_defence(command: Command) -> bool:
    """`counter barrier` is two words in, not a barrier thrown as a counter."""
    return ACTIONS[command.verb].defends and command.verb != "fire"


def spell(match: Match, seat: int, command: Command) -> str:
    """What to type for a command, such that it reads back the same."""
    action, known = ACTIONS[command.verb], lexicon(match, seat)
    text = action.spelling(match.book, command)
    if command.subject:
        bare = Command(command.verb, command.subject)
        if known.phrases.get(plain(text)) != bare or re.search("#|<--", text):
            meant = (phrase for phrase, found in known.phrases.items() if found == bare)
            text = next((phrase for phrase in meant if "#" not in phrase), text)
    if command.attack:
        return f"{text} {spell(match, seat, command.attack)}"
    if command.number:
        return f"{text} {'at ' if action.takes == 'aim' else ''}{command.number}"
    return text
