"""What a fighter could say now. Menus, hints and the AI all read this.

Each candidate is really played, so an option can never disagree with the rules.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.action import Action
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, combo_length
from game.rules.commands import STRIKES, Command, Refused
from game.rules.engine import step, still_choosing
from game.rules.events import Event
from game.rules.match import Match
from game.rules.play import Play
from game.rules.state import Fight, Phase


class Option(NamedTuple):
    command: Command
    uses_left: int | None
    refusal: Refused | None
    after: Fight  # unchanged if refused
    events: list[Event]
    free: bool


_HANDLERS = {Phase.TURN: "on_turn", Phase.COUNT: "in_count", Phase.COUNTER: "as_counter"}


@lru_cache(maxsize=32)
def _candidates(
    match: Match, seat: int, phase: Phase, learned: tuple[str, ...]
) -> tuple[Command, ...]:
    handler, kit = _HANDLERS.get(phase), match.kit(seat, learned)
    commands = (
        command
        for action in ACTIONS.values()
        if handler and getattr(type(action), handler) is not getattr(Action, handler)
        for command in (*action.candidates(kit, match.book), *action.match_candidates(match))
    )
    return tuple(dict.fromkeys(commands))


def candidates(fight: Fight) -> Iterator[Command]:
    """The commands in the acting fighter's kit that belong to this phase, legal or not.

    A combo stands for all combos: the caller puts in the strikes that it wants.
    """
    seat = fight.actor
    for command in _candidates(fight.match, seat, fight.phase, fight.sides[seat].kit.learned):
        if command.verb == Combo.verb:
            length = combo_length(fight.match.rules, fight.sides[seat])
            yield command._replace(strikes=STRIKES[:1] * length)
        else:
            yield command


def consider(fight: Fight, command: Command) -> Option:
    seat = fight.actor
    left = ACTIONS[command.verb].uses_left(Play(fight, seat), command)
    try:
        after, events = step(fight, seat, command)
    except Refused as refusal:
        return Option(command, left, refusal, fight, [], False)
    return Option(command, left, None, after, events, still_choosing(fight, after))


def options(fight: Fight) -> list[Option]:
    return [consider(fight, command) for command in candidates(fight)]
