"""The limited uses that a fighter has left, which both sides can see."""

from game.rules.actions import ACTIONS
from game.rules.play import Play
from game.rules.state import Fight

_SHOWN = ("item", "zanzoken", "counter")


def uses_left(fight: Fight, seat: int) -> list[tuple[str, int]]:
    """Beans, charges and counters that are left, each with how many."""
    play, book, found = Play(fight, seat), fight.match.book, []
    for action in (ACTIONS[verb] for verb in _SHOWN):
        commands = list(action.candidates(play.me.kit, book))
        # Zanzoken and Instant Transmission draw on one pool.
        for command in commands if action.verb == "item" else commands[:1]:
            if left := action.uses_left(play, command):
                found.append((action.spelling(book, command), left))
    return found
