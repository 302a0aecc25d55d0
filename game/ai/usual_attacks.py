"""What each of a fighter's attacks usually deals and costs, tried once for the whole match."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.forecast import Outlook, forecaster_for, runs
from game.ai.habits import Habits
from game.ai.words import attempt, can_match, repeated_words
from game.rules.commands import Command
from game.rules.engine import before_the_bell
from game.rules.match import Match
from game.rules.options import candidates
from game.rules.state import Body, Fight, Turn
from game.rules.timing import beat_scale, first_number

AMPLE_ENERGY = 10**9  # so that no attack burns PL, and all that it costs shows


class UsualAttack(NamedTuple):
    command: Command
    damage: float
    cost: int  # in energy
    drain: float  # the energy that its defender spends


def usual_attacks(fight: Fight, seat: int) -> tuple[UsualAttack, ...]:
    """Of the fight, only the fighters' forms and copied moves count."""
    shapes = tuple((side.form.id if side.form else "", side.kit.learned) for side in fight.sides)
    return _tried(fight.match, seat, shapes)


@lru_cache(maxsize=32)
def _tried(
    match: Match, seat: int, shapes: tuple[tuple[str, tuple[str, ...]], ...]
) -> tuple[UsualAttack, ...]:
    sides = [
        side._replace(kit=match.kit(place, learned), form=match.book.forms.get(form))
        for place, (side, (form, learned)) in enumerate(
            zip(before_the_bell(match).sides, shapes, strict=True)
        )
    ]
    sides[seat] = sides[seat].with_body(0, Body(sides[seat].hp, AMPLE_ENERGY))
    quiet, tried = Fight(match, (sides[0], sides[1]), Turn(seat), moon=False), []
    for command in candidates(quiet):
        after = attempt(quiet, command)
        if after and after.count and not after.count.attack.blinds:
            mean, cost = usual_outlook(after).mean, AMPLE_ENERGY - after.sides[seat].energy
            tried.append(
                UsualAttack(command, mean.damage * (1 + len(after.queue)), cost, mean.energy)
            )
    return tuple(tried)


def usual_outlook(fight: Fight) -> Outlook:
    """How a count may end, with ordinary hands and the best words."""
    count, defender, habits = fight.count, fight.sides[fight.actor], Habits()
    assert count
    forecaster = forecaster_for(fight.match)
    keys = habits.keys(first_number(fight.match.rules, defender) * beat_scale(fight))
    ways = [
        forecaster.repeating(count, run, round(keys))
        for run in runs(repeated_words(fight), defender.body.energy) or [()]
    ]
    if can_match(fight):
        ways.append(forecaster.matching(count, habits.matched(len(count.attack.strikes), keys)))
    return min(ways, key=lambda outlook: outlook.mean.damage)
