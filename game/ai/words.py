"""What can be typed in a count, found by trying it on the rules and never listed by hand."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.abilities.words import AbilityWord
from game.rules.commands import OPEN, STRIKES, Command, Refused
from game.rules.definitions import AttackKind, Trait
from game.rules.engine import before_the_bell, step
from game.rules.match import Match
from game.rules.names import plain
from game.rules.options import candidates
from game.rules.parser import spell
from game.rules.state import Attack, Body, Count, Fight, Influence, Term

COUNTER = Command("counter")
SPARE_ENERGY = 50


class RepeatedWord(NamedTuple):
    """A defence that is typed over and over, such as `dodge`."""

    command: Command
    keys: int
    word: tuple[str, int]  # as the count records it
    energy: int  # paid for each; below 0 if it gives energy


def attempt(fight: Fight, command: Command) -> Fight | None:
    """The fight after the acting fighter says this, or None if it is refused."""
    try:
        return step(fight, fight.actor, command)[0]
    except Refused:
        return None


def opened(fight: Fight) -> Fight:
    assert fight.count
    return fight if fight.count.first else step(fight, fight.actor, OPEN)[0]


@lru_cache(maxsize=256)
def spelling(match: Match, seat: int, command: Command) -> str:
    return spell(match, seat, command)


def keys_for(match: Match, seat: int, command: Command) -> int:
    return len(spelling(match, seat, command)) + 1


def repeated_words(fight: Fight) -> tuple[RepeatedWord, ...]:
    """The repeated words that work on the attack being defended, energy allowing."""
    assert fight.count
    count, attack = fight.count, fight.count.attack
    seat = 1 - attack.seat
    return _repeated_words(
        fight.match, seat, attack.kind, attack.traits, count.blind, count.influence
    )


def one_offs(fight: Fight) -> tuple[Command, ...]:
    """The defender's words that are neither repeated words nor strikes, such as `barrier`."""
    seat = fight.actor
    rare, learned = _sorted_words(fight.match, seat)[1], fight.sides[seat].kit.learned
    if learned:
        rare = (*rare, *(Command("fire", id) for id in learned))
    twist = fight.count.twist if fight.count else None
    if twist and twist.word and twist.came:
        rare = (*rare, Command(AbilityWord.verb, twist.word))
    return rare


@lru_cache(maxsize=16)
def words_wanted(match: Match, seat: int) -> tuple[tuple[str, int], ...]:
    """The words that a fighter's own abilities count, and how many of each they ask for."""
    own = (match.abilities.get(id) for id in match.sheets[seat].abilities)
    tests = (ability.only_if for ability in own if ability and ability.only_if)
    return tuple(dict.fromkeys((plain(w), n) for test in tests for w, n in test.typed.items()))


def can_match(fight: Fight) -> bool:
    """Whether the attack is a combo whose strikes the defender may type back."""
    count = fight.count
    assert count
    if not count.attack.strikes or count.blind:
        return False
    return not count.influence or bool(attempt(opened(fight), Command("strike", strikes=STRIKES)))


@lru_cache(maxsize=128)
def _repeated_words(
    match: Match,
    seat: int,
    kind: AttackKind,
    traits: tuple[Trait, ...],
    blind: bool,
    influence: Influence | None,
) -> tuple[RepeatedWord, ...]:
    trial = _trial(match, seat, kind, traits, blind, influence)
    tried = (_as_repeated(trial, command) for command in _sorted_words(match, seat)[0])
    return tuple(repeated for repeated in tried if repeated)


@lru_cache(maxsize=16)
def _sorted_words(match: Match, seat: int) -> tuple[tuple[Command, ...], tuple[Command, ...]]:
    every_word = Influence(words=tuple((word, Term("", 1)) for word in match.ability_words))
    trials = [_trial(match, seat, "ki", (), blind, every_word) for blind in (False, True)]
    words = [command for command in candidates(trials[0]) if not command.strikes]
    repeatable = tuple(word for word in words if any(_as_repeated(trial, word) for trial in trials))
    return repeatable, tuple(word for word in words if word not in repeatable)


def _trial(
    match: Match,
    seat: int,
    kind: AttackKind,
    traits: tuple[Trait, ...],
    blind: bool,
    influence: Influence | None,
) -> Fight:
    fight = before_the_bell(match)
    sides = list(fight.sides)
    sides[seat] = sides[seat].with_body(0, Body(sides[seat].hp, SPARE_ENERGY))
    attack = Attack(1 - seat, kind, "", traits=traits, strikes=STRIKES if kind == "combo" else ())
    count = Count(attack, gap=0, first=1, blind=blind, influence=influence)
    return fight._replace(sides=(sides[0], sides[1]), count=count)


def _as_repeated(trial: Fight, command: Command) -> RepeatedWord | None:
    once, seat = attempt(trial, command), trial.actor
    if not (once and once.count and once.count.words) or once.count.stopped:
        return None
    if not attempt(once, command):
        return None
    paid = trial.sides[seat].energy - once.sides[seat].energy
    return RepeatedWord(command, keys_for(trial.match, seat, command), once.count.words[0], paid)
