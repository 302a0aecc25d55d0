"""What the attacker may say while the referee counts (2.1)."""

from collections.abc import Sequence

from game.rules.commands import Command, Refused
from game.rules.state import Fight
from game.rules.techniques.flight import Flight


def refuse_interruption(fight: Fight, seat: int, commands: Sequence[Command], number: int) -> None:
    """Only `fly`, and not after `1`, where any line of the attacker's would close the count."""
    only_flies = all(command.verb == Flight.verb for command in commands)
    if seat != fight.actor and not (only_flies and number > 1):
        raise Refused("2.1", "The attacker waits out the count.")
