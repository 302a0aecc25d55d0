"""What makes a combo hard to read."""

from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from random import Random

from game.rules.commands import STRIKES

Strikes = tuple[str, ...]

LIKENESS_TRIES = 1000
# Other hand, other limb, or both: none of them changes how hard a combo is to read.
_MIRRORS = (str.maketrans("LR", "RL"), str.maketrans("PK", "KP"), str.maketrans("LRPK", "RLKP"))


def strain(strikes: Strikes) -> list[float]:
    """For each strike, from 0 to 1, how hard it is to read after those before it."""
    strains, seen = [0.5], set()
    for pair in pairwise(strikes):
        (side, limb), (next_side, next_limb) = ((strike[0], strike[1]) for strike in pair)
        change = (0.1, 0.75, 1.0)[(side != next_side) + (limb != next_limb)]
        strains.append(change / 3 if pair in seen else change)
        seen.add(pair)
    return strains


def familiarity(strikes: Strikes, earlier: Sequence[Strikes]) -> int:
    """How often this combo has come before, give or take one strike."""
    return sum(sum(a != b for a, b in zip(strikes, old, strict=False)) <= 1 for old in earlier)


def invent(length: int, tries: int, dice: Random) -> Strikes:
    """The hardest to read of `tries` random combos."""
    ideas = [tuple(dice.choices(STRIKES, k=length)) for _ in range(tries)]
    return max(ideas, key=lambda strikes: sum(strain(strikes))) if tries > 1 else ideas[0]


def as_hard_as(seen: Strikes, dice: Random) -> Strikes:
    """Another combo, different in most places, that is exactly as hard to read."""
    hardness = sum(strain(seen))
    for _ in range(LIKENESS_TRIES):
        idea = tuple(dice.choices(STRIKES, k=len(seen)))
        changed = sum(new != old for new, old in zip(idea, seen, strict=True))
        if 2 * changed > len(seen) and isclose(sum(strain(idea)), hardness):
            return idea
    mirror = dice.choice(_MIRRORS)
    return tuple(strike.translate(mirror) for strike in seen)
