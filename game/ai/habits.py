"""An estimate of how a fighter defends: how fast, with which words, and how well they match."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.ai.words import RepeatedWord
from game.rules.definitions import Ruleset, Trait
from game.rules.events import CountClosed
from game.rules.state import Count

REACTION = 0.6  # beats lost before the first key
FITTED_RATE = 6.0  # keys a beat that make four dodges, as the fitted pace gives anyone
HALF_A_WORD = 3  # keys typed too late, on average, in a count that runs out
KEYS_A_STRIKE = 4.0  # reading included
ACCURACY = 0.88
RECALL = 0.8  # of a combo that vanishes
HUNCH = 2  # how many counts the first guess is worth


class Habits(NamedTuple):
    rate: float = FITTED_RATE
    knack: float = 1  # strikes matched, as a share of what their speed suggests
    neglected: frozenset[str] = frozenset()  # words with a price that they seem not to know
    ruts: Mapping[tuple[Trait, ...], str] = {}  # the free word that they last met such a blast with

    def keys(self, beats: float) -> float:
        return max(0.0, self.rate * (beats - REACTION))

    def matched(self, strikes: int, keys: float) -> float:
        """The share of a combo that they can be expected to match."""
        reached = min(strikes, max(0.0, keys / KEYS_A_STRIKE - 0.4))
        return min(0.97, self.knack * ACCURACY * reached / strikes)

    def likely(
        self, count: Count, repeated_words: Sequence[RepeatedWord]
    ) -> Sequence[RepeatedWord]:
        """The repeated words that they would think of."""
        rut = self.ruts.get(count.attack.traits)

        def comes_to_mind(repeated: RepeatedWord) -> bool:
            word = repeated.word[0]
            return word not in self.neglected if repeated.energy else rut in (None, word)

        return [
            repeated for repeated in repeated_words if comes_to_mind(repeated)
        ] or repeated_words


def remembered(count: Count) -> float:
    """The share of a combo's strikes that are still known when their time comes."""
    return RECALL if count.influence and count.influence.vanish_ms else 1


def study(rules: Ruleset, defences: Iterable[CountClosed]) -> Habits:
    """Habits from the counts seen so far. The first guess is the fitted pace."""
    rates, combos, ruts = [FITTED_RATE] * HUNCH, [], {}
    typed: set[str] = set()
    chances = 0
    for event in defences:
        count, attack = event.count, event.count.attack
        if count.stopped or count.counter or not count.first:
            continue
        if attack.strikes and not count.blind:
            combos.append(count)
        elif attack.kind in ("ki", "wave"):
            words = [word for word, _ in count.words]
            beats = count.first * (rules.swift_beat / 100 if "swift" in attack.traits else 1)
            beats *= (100 - count.exposed) / 100
            keys = sum(len(word) + 1 for word in words) + HALF_A_WORD
            rate = keys / max(1, beats - REACTION)
            # One who took no damage may have stopped early, and so can only prove faster.
            if event.damage.total or rate > sum(rates) / len(rates):
                rates.append(rate)
            typed.update(words)
            if attack.kind == "ki" and not count.blind:
                chances += "heavy" not in attack.traits
                if words and words[-1] in ("dodge", "block"):
                    ruts[attack.traits] = words[-1]

    neglected = frozenset(rules.defences.get("ki", ())) - typed if chances else frozenset()
    habits = Habits(sum(rates) / len(rates), 1, neglected, ruts)
    return habits._replace(knack=_knack(rules, habits, combos))


def _knack(rules: Ruleset, habits: Habits, combos: Sequence[Count]) -> float:
    matched = expected = float(rules.strikes * HUNCH * 2)  # combos vary more than typing does
    for count in combos:
        strikes = len(count.attack.strikes)
        matched += sum(count.marks)
        keys = habits.keys(count.first * rules.combo_beat / 100 * (1 - count.exposed / 100))
        expected += strikes * habits.matched(strikes, keys) * remembered(count)
    return matched / expected
