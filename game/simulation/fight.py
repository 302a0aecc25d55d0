"""A whole fight between two AIs, with no screen and no waiting."""

from collections.abc import Callable

from game.ai.foe import AiFighter
from game.rules.commands import CLOSE, OPEN, Command, Refused
from game.rules.engine import opening, step
from game.rules.match import Match
from game.rules.state import Fight
from game.rules.timing import beat_scale

Onlooker = Callable[[Fight, Command], None]


def fight_out(
    match: Match, foes: tuple[AiFighter, AiFighter], onlooker: Onlooker | None = None
) -> Fight:
    """The finished fight.

    `onlooker` is shown each command that the rules accept, with the fight that it was said in.
    """
    fight, at_the_bell = opening(match)
    for foe in foes:
        foe.watch(at_the_bell)

    def play(seat: int, command: Command) -> Fight:
        after, events = step(fight, seat, command)
        if onlooker:
            onlooker(fight, command)
        if events:
            for foe in foes:
                foe.watch(events)
        return after

    while not fight.outcome:
        seat = fight.actor
        if not fight.count:
            fight = play(seat, foes[seat].choose(fight))
            continue
        fight = play(seat, OPEN)
        assert fight.count
        seconds = fight.count.first * beat_scale(fight) * foes[seat].beat
        for typed in foes[seat].defend(fight, seconds):
            try:
                fight = play(seat, typed.command)
            except Refused:
                continue
        fight = play(seat, CLOSE)
    return fight
