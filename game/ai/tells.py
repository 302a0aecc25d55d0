"""What a fighter makes of the other's plan, going only by what their int shows of it (9.1)."""

from typing import Literal, NamedTuple

from game.ai.plans import Plan, releases
from game.ai.words import attempt
from game.rules.attacks import Finisher, Gathering
from game.rules.commands import STRIKES, Command
from game.rules.engine import still_choosing
from game.rules.options import candidates
from game.rules.state import Fight

Kind = Literal["a blast", "fists", "gathering", "powering up", "a trick", "a finisher"]

MOST_GUESSES = 2


class Tell(NamedTuple):
    """The moves that the other may have committed to for turn number `turn`."""

    turn: int
    moves: tuple[Command, ...]
    releases: bool = False  # a move that they have gathered


def kind_of(move: Command, before: Fight, after: Fight) -> Kind:
    """What any tell shows of the move that led from one fight to the other."""
    seat, count = before.actor, after.count
    gathering = after.sides[seat].condition(Gathering)
    if move.verb == Finisher.verb:
        return "a finisher"
    if count and count.attack.seat == seat and count.attack.feels_gap:
        return "fists" if count.attack.strikes else "a blast"
    if gathering and move.subject == gathering.move.id:
        return "gathering"
    if after.sides[seat].pl > before.sides[seat].pl or move.verb in ("transform", "item"):
        return "powering up"
    return "a trick"


def read_tell(plan: Plan) -> Tell:
    """A reader with too little int for the move's name guesses the dearest moves of its kind.

    Nobody sees the strikes, the shout or the free actions.
    """
    before, move = plan.before, plan.commands[-1]
    figures, reader = before.match.rules.tells, before.sides[1 - before.actor]
    assert figures
    seen = move._replace(shout=0, strikes=STRIKES[:1] * len(move.strikes))
    if releases(plan) or reader.kit.sheet.intellect >= figures.name_int:
        return Tell(before.turn.number, (seen,), releases(plan))
    kind = kind_of(move, before, plan.after)
    alike = {
        command: after.sides[before.actor].energy
        for command in candidates(before)
        if (after := attempt(before, command))
        and not (after.outcome or still_choosing(before, after))
        and kind_of(command, before, after) == kind
    }
    guesses = sorted(alike, key=lambda command: alike[command])[:MOST_GUESSES]
    return Tell(before.turn.number, tuple(guesses))
