"""Typed words to commands, and back. The game and `ref` read with this same parser."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from game.rules.abilities.words import AbilityWord
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, Fire, combo_length
from game.rules.commands import TYPO, Command
from game.rules.counters import Counter
from game.rules.defences import Strike
from game.rules.definitions import Book
from game.rules.match import Match
from game.rules.names import plain as plain
from game.rules.saga.pushes import Push, push_command, spell_push
from game.rules.saga.shouts import NEVER_SYLLABLES, right_syllables, syllables
from game.rules.saga.stagger import STUMBLE
from game.rules.state import Fight

T = TypeVar("T")

LONGEST_COMMAND = 128  # in words; looking no further keeps a huge line quick to read


class Unknown(Exception):
    """Text that means nothing, as opposed to a command that is not legal now."""

    def __init__(self, word: str) -> None:
        shown = word if len(word) <= 40 else f"{word[:40]}…"
        super().__init__(f"'{shown}' is not a move or a word of the game.")
        self.word = word


def split_words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s:,+]+", text) if word]


class Lexicon:
    """Every phrase that one fighter could type in one match.

    It holds from the bell all that abilities could bring later, so a word never changes meaning.
    """

    def __init__(self, match: Match, seat: int) -> None:
        book, kit = match.book, match.kits[seat]
        own = {*kit.moves, *kit.forms, *kit.sheet.items}
        effects = [effect for ability in match.abilities.values() for effect in ability.effects]
        learnable = {effect.learn for effect in effects if effect.learn}
        if any(effect.copy for effect in effects):
            learnable.update(match.kits[1 - seat].moves)

        def precedence(entry: tuple[str, Command]) -> tuple[bool, bool, bool]:
            verb, subject = entry[1][:2]
            return not subject or verb == AbilityWord.verb, subject in own, subject in learnable

        entries = [
            (text, command)
            for text, command in _phrases_in(book)
            if command.verb != AbilityWord.verb or command.subject in match.ability_words
            if match.rules.tells or command != STUMBLE
        ]
        self.phrases = dict(sorted(entries, key=precedence))
        self.phrases.pop("", None)
        foe = match.sheets[1 - seat]
        self.aims, self.aim_beginnings = _aims_at(foe.id, foe.name)
        self.longest = max(phrase.count(" ") for phrase in (*self.phrases, *self.aims)) + 1
        self._own, self._ability_words = own, match.ability_words

    @cached_property
    def beginnings(self) -> set[str]:
        """A defence must not wait for the rest of a phrase that is no use in a count."""
        return {
            start
            for phrase, command in self.phrases.items()
            if " " in phrase
            for start in _beginnings(phrase)
            if not self._extends(start, command)
            if start not in self._ability_words or command.subject in self._own
        }

    def text(self, words: Sequence[str]) -> str:
        """As much of the words as one phrase could hold, as phrases are compared."""
        return " ".join([plain(word) or "?" for word in words[: self.longest]])

    def find(self, table: Mapping[str, T], words: Sequence[str]) -> tuple[T, int] | None:
        """The longest entry that the words begin with, and how many words it takes."""
        for length in range(min(len(words), self.longest), 0, -1):
            if (found := table.get(self.text(words[:length]))) is not None:
                return found, length
        return None

    def _extends(self, start: str, command: Command) -> bool:
        shorter = self.phrases.get(start)
        return shorter is not None and shorter.subject == command.subject and shorter != command


@lru_cache(maxsize=4)
def _phrases_in(book: Book) -> list[tuple[str, Command]]:
    """In the order that their moves, forms and items were defined."""
    order = {id: n for n, id in enumerate([*book.moves, *book.forms, *book.items])}
    found = (entry for action in ACTIONS.values() for entry in action.phrases(book))
    phrases = [(plain(text), command) for text, command in found]
    return sorted(phrases, key=lambda entry: order.get(entry[1].subject, 0))


@lru_cache(maxsize=64)
def _aims_at(*names: str) -> tuple[dict[str, int], set[str]]:
    """Each way to name one of a foe's bodies, and how those begin."""
    aims = {
        plain(f"at {name}{space}{body}"): body
        for name in (*names, "")
        for space in ("", " ")
        for body in range(1, 10)
    }
    return aims, {""} | {start for aim in aims for start in _beginnings(aim)}


@lru_cache(maxsize=4096)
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
    command, length = known.find(known.phrases, words) or (TYPO, min(1, len(words)))
    return Reading(command, length, not words or known.text(words) in known.beginnings)


def _aimed(known: Lexicon, words: Sequence[str], reading: Reading) -> Reading:
    """Read `at Goten2` or `at 2`, if that follows."""
    if aim := known.find(known.aims, words[reading.length :]):
        body, length = aim
        return Reading(reading.command._replace(number=body), reading.length + length)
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
    """A phrase with whatever it takes: an aim, a number or an attack."""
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
        return _holding(reading, _command(known, rest, nested=True))
    return reading


def _holding(head: Reading, attack: Reading) -> Reading:
    """`counter`, `multi` or `finisher` with the attack after it, or alone if that is none."""
    if not _names_attack(attack.command):
        return head._replace(unfinished=attack.unfinished)
    command = head.command._replace(attack=attack.command)
    return Reading(command, head.length + attack.length, attack.unfinished)


def _names_attack(command: Command) -> bool:
    """`counter barrier` is two words in; `counter saurken` is one counter, to be refused."""
    action = ACTIONS[command.verb]
    if action.takes in ("aim", "attack"):
        return command.verb != Counter.verb
    return bool(command.subject) and not action.defends


def read_line(fight: Fight, seat: int, text: str) -> list[Command]:
    """The commands on a line typed outside a count. Raises `Unknown`."""
    known, words = lexicon(fight.match, seat), split_words(text)
    if fight.struggle and words and plain(words[0]) not in NEVER_SYLLABLES:
        shout = syllables(fight.match.rules, fight.struggle.moves[seat])
        if shouted := right_syllables(shout, words):
            return [push_command(fight, seat, shouted)]
    commands, at = [], 0
    while at < len(words):
        ahead = words[at : at + LONGEST_COMMAND]
        shouts = fight.match.rules.shouts
        command, length, _ = (
            _shouted(fight.match, known, ahead) if shouts else _command(known, ahead)
        )
        if command is TYPO:
            raise Unknown(words[at])
        at += length
        commands.append(command)
    return commands


def _shouted(match: Match, known: Lexicon, words: Sequence[str]) -> Reading:
    """As `_command`, with the shout that follows a ki move.

    The `!` before a shout ends the move's name, even if its syllables would make a longer one.
    """
    for end, word in enumerate(words, 1):
        if not word.endswith("!"):
            continue
        named = _command(known, words[:end])
        if named.length == end and (shouted := _with_shout(match, known, words, named)) != named:
            return shouted
    return _with_shout(match, known, words, _command(known, words))


def _with_shout(match: Match, known: Lexicon, words: Sequence[str], reading: Reading) -> Reading:
    """A slip uses up its place, and a word of the game ends the shout."""
    command, rest = reading.command, words[reading.length :]
    fire = command.attack or command
    if fire.verb != Fire.verb:
        return reading
    shout, length = syllables(match.rules, match.book.moves[fire.subject]), 0
    for syllable, word in zip(shout, rest, strict=False):
        if plain(word) != syllable and known.find(known.phrases, rest[length:]):
            break
        length += 1
    fire = fire._replace(shout=right_syllables(shout, rest[:length]))
    if not fire.shout:
        return reading
    return Reading(
        command._replace(attack=fire) if command.attack else fire, reading.length + length
    )


def read_word(fight: Fight, words: Sequence[str]) -> Reading:
    """The first command in the words that the defender has typed in a count."""
    known = lexicon(fight.match, fight.actor)
    head = _phrase(known, words)
    if ACTIONS[head.command.verb].takes != "attack":
        return head
    return _holding(head, _attack_in_count(fight, known, words[head.length :]))


def _attack_in_count(fight: Fight, known: Lexicon, words: Sequence[str]) -> Reading:
    """What follows `counter`. Words come one at a time, so it may have to wait for more."""
    strikes = len(_strikes(known, words))
    needed = combo_length(fight.match.rules, fight.sides[fight.actor])
    if 0 < strikes < needed:
        # Only a whole combo is the counter. Fewer strikes are matches after all.
        return Reading(TYPO, 0, unfinished=strikes == len(words))
    attack = _command(known, words[:needed] if strikes > needed else words)
    aimless = ACTIONS[attack.command.verb].takes == "aim" and not attack.command.number
    if aimless and fight.sides[1 - fight.actor].whole:
        may_aim = known.text(words[attack.length :]) in known.aim_beginnings
        return attack._replace(unfinished=attack.unfinished or may_aim)
    return attack


def spell(match: Match, seat: int, command: Command) -> str:
    """What to type for a command, such that it reads back the same."""
    if command.verb == Push.verb:
        return spell_push(match.rules, match.book, command)
    if command.shout:
        shout = syllables(match.rules, match.book.moves[command.subject])[: command.shout]
        return f"{spell(match, seat, command._replace(shout=0))}! {' '.join(shout)}"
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
