"""Choosing how far to shout (9.3)."""

from random import Random

from game.ai.lookahead import Lookahead
from game.ai.words import attempt
from game.rules.commands import Command
from game.rules.saga.shouts import syllables
from game.rules.state import Fight

WHIM_SHARE = 0.15  # of its whim about a move, for each length of shout


def best_shout(look: Lookahead, ready: Fight, blast: Command, dice: Random) -> int:
    """Each length is played through its count and the other's reply, whose count it shortens.

    Each syllable leaves it more open than the last, so past the first that does not pay, only the
    whole shout is tried: it may cross a line, or leave the other no reply.
    """
    match, merits = ready.match, dict[int, float]()
    whole = len(syllables(match.rules, match.book.moves[blast.subject]))
    falling = False
    for length in range(whole + 1):
        whim = dice.gauss(0, look.wits.whim * WHIM_SHARE)
        if falling and length < whole:
            continue
        after = attempt(ready, blast._replace(shout=length))
        if after is None or not after.count:
            break
        merits[length] = look.exchange(after) + look.temperament.pull_of_shout(length) + whim
        falling = merits[length] < max(merits.values())
    return max(merits, key=lambda length: merits[length], default=0)


def with_shout(ready: Fight, blast: Command, length: int) -> tuple[Command, Fight] | None:
    """The blast with as much of that shout as it has and can pay for, and the fight after it."""
    for shout in range(length, -1, -1):
        if after := attempt(ready, blast._replace(shout=shout)):
            return blast._replace(shout=shout), after
    return None
