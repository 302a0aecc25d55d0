"""Simulated players who always or never do one thing, to measure choosing against."""

from game.ai.foe import AiFighter
from game.ai.temperament import TABOO, Temperament

A_SYLLABLE = 300  # outweighs whatever one more of them costs


class _InFull(Temperament):
    """It picks its move as usual, knowing that it will shout all that it can pay for."""

    def pull_of_shout(self, length):
        return A_SYLLABLE * length


class _Silent(Temperament):
    def pull_of_shout(self, length):
        return TABOO * length


def _in_count(verb, pull):
    class Fixed(Temperament):
        def pull_in_count(self, word):
            return pull if word.verb == verb else super().pull_in_count(word)

    return Fixed


TEMPERAMENTS = {
    "always shouts in full": _InFull,
    "never shouts": _Silent,
    "always takes the opening": _in_count("word", -TABOO),
    "never takes it": _in_count("word", TABOO),
    "always struggles": _in_count("fire", -TABOO),
    "never struggles": _in_count("fire", TABOO),
}


class Habitual(AiFighter):
    """Give it one of `TEMPERAMENTS` by name, and then what any AI takes."""

    def __init__(self, habit, *args):
        super().__init__(*args)
        self.habit = habit

    def _temperament(self, fight):
        return TEMPERAMENTS[self.habit](fight, self.memory)
