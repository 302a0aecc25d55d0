"""The shout: syllables that add to a blast, and leave its owner open (9.3)."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import NamedTuple

from game.rules.abilities.modifiers import added_by_abilities
from game.rules.commands import Refused
from game.rules.definitions import LONGEST_SHOUT, Move, Ruleset
from game.rules.names import plain
from game.rules.play import Play
from game.rules.saga.stagger import Staggered
from game.rules.state import Attack, Condition, Count, Term

RULE = "9.3"
FILLER = "ha"  # makes up a name that is too short to shout
USUAL_LENGTH = 3  # under rules with struggles and no shouts
MOST_EXPOSURE = 90
LONGEST_SYLLABLE = 6
NEVER_SYLLABLES = ("pass", "fly", "forfeit", "offer", "accept", "decline")  # said in a struggle
# Consonants, vowels, then the word's last consonants or the first of a pair.
_SYLLABLE = re.compile(r"[^aeiouy]*[aeiouy]+(?:[^aeiouy]*$|[^aeiouy](?=[^aeiouy]))?")


@dataclass(frozen=True)
class Exposed(Condition):
    """Shortens the fighter's next count, if it comes before their next turn."""

    syllables: int
    percent: int

    def label(self, turn: int) -> str:
        return f"open −{self.percent}%"

    def defending(self, play: Play, count: Count) -> Count:
        play.remove(self)
        return count._replace(exposed=self.percent)


def syllables(rules: Ruleset, move: Move) -> tuple[str, ...]:
    """The move's own shout, or one made from its name: longer for a dearer move."""
    if move.shout:
        return tuple(" ".join(map(plain, move.shout)).split()) or (FILLER,)
    length = USUAL_LENGTH
    if rules.shouts:
        length = rules.shouts.fewest + sum(move.pl >= pl for pl in rules.shouts.longer_at)
    return _from_name(move.name, min(length, LONGEST_SHOUT))


@lru_cache(maxsize=256)
def _from_name(name: str, length: int) -> tuple[str, ...]:
    """In plain letters, which any keyboard has. A name in another script gives only filler."""
    unaccented = unicodedata.normalize("NFKD", plain(name)).encode("ascii", "ignore").decode()
    words = re.findall("[a-z]+", unaccented.replace("'", ""))
    cut = (each[:LONGEST_SYLLABLE] for word in words for each in _SYLLABLE.findall(word))
    found = [each for each in cut if each not in NEVER_SYLLABLES][:length]
    return (*found, *[FILLER] * (length - len(found)))


class ShoutSoFar(NamedTuple):
    """A shout being judged a word at a time. It starts again at its end.

    One mistake costs one syllable. A wrong word may be a slip, which uses up its place, or a later
    syllable, skipped to. The next right word shows which.
    """

    shout: tuple[str, ...]
    right: int = 0
    place: int = 0  # of the syllable that is due, if every wrong word was a slip
    skipped: int = 0  # places further on that the shouter is, if some were skips

    def coming(self, many: int) -> list[str]:
        return [self._at(self.place + self.skipped + n) for n in range(many)]

    def hearing(self, word: str) -> "ShoutSoFar":
        syllable = plain(word)
        for place in (self.place, self.place + self.skipped):
            if syllable == self._at(place):
                return ShoutSoFar(self.shout, self.right + 1, place + 1)
        coming = self.coming(len(self.shout))
        further = coming.index(syllable) if syllable in coming else 0
        return self._replace(place=self.place + 1, skipped=self.skipped + further)

    def _at(self, place: int) -> str:
        return self.shout[place % len(self.shout)]


def right_syllables(shout: Sequence[str], words: Sequence[str]) -> int:
    return reduce(ShoutSoFar.hearing, words, ShoutSoFar(tuple(shout))).right


def exposure(rules: Ruleset, shouted: int) -> int:
    """Percent taken off the next count of a fighter who has shouted this many syllables."""
    if not (rules.shouts and shouted):
        return 0
    steps = rules.shouts.exposure
    return min(MOST_EXPOSURE, steps[min(shouted, len(steps)) - 1])


def with_shout(play: Play, attack: Attack, move: Move, shouted: int) -> Attack:
    """Pay for the syllables, and add them to the attack."""
    if not shouted:
        return attack
    figures = play.rules.shouts
    if figures is None:
        raise Refused(RULE, f"There is no shouting under {play.rules.name}.")
    if play.me.condition(Staggered):
        raise Refused("9.1", f"{play.me.name} is wrong-footed, and cannot shout.")
    if shouted > (length := len(syllables(play.rules, move))):
        raise Refused(RULE, f"{move.name}'s shout has {length} syllables.")
    play.pay_real(shouted * figures.energy, RULE, "That shout")
    earlier = play.me.condition(Exposed)
    in_all = shouted + (earlier.syllables if earlier else 0)
    play.add(Exposed(play.turn.number + 1, in_all, exposure(play.rules, in_all)))
    bonuses = added_by_abilities(play, "shout", attack)
    terms = (Term("shout", figures.damage), *bonuses)
    return attack._replace(shout=tuple(term._replace(times=shouted) for term in terms))
