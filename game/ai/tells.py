"""What a fighter makes of the other's plan, going only by what their int shows of it (9.1)."""

from typing import Literal, NamedTuple

from game.ai.plans import Plan
from game.ai.words import attempt
from game.rules.attacks import Gathering
from game.rules.commands import Command
from game.rules.engine import still_choosing
from game.rules.options import candidates
from game.rules.state import Fight

Kind = Literal["blast", "fists", "gathering", "powering up", "trick"]

MOST_GUESSES = 2


class Tell(NamedTuple):
    """The moves that the other may have committed to for turn number `turn`."""

    turn: int
    moves: tuple[Command, ...]


def kind_of(before: Fight, after: Fight) -> Kind:
    """The sort of move that led from one fight to the other."""
    was, now = before.sides[before.actor], after.sides[before.actor]
    attack = after.count.attack if after.count else None
    if attack and attack.seat == before.actor and attack.kind in ("ki", "wave", "combo"):
        return "fists" if attack.strikes else "blast"
    if now.condition(Gathering):
        return "gathering"
    return "powering up" if now.form and now.form is not was.form else "trick"


def read_tell(plan: Plan) -> Tell:
    """A reader with too little int for the move's name guesses the dearest moves of its kind.

    Nobody sees the strikes, the shout or the free actions.
    """
    before, move = plan.before, plan.commands[-1]
    figures, reader = before.match.rules.tells, before.sides[1 - before.actor]
    assert figures
    seen = move._replace(shout=0, strikes=("LP",) * len(move.strikes))
    if reader.kit.sheet.intellect >= figures.name_int:
        return Tell(before.turn.number, (seen,))
    kind = kind_of(before, plan.after)
    alike = {
        command: after.sides[before.actor].energy
        for command in candidates(before)
        if (after := attempt(before, command))
        and not (after.outcome or still_choosing(before, after))
        and kind_of(before, after) == kind
    }
    guesses = sorted(alike, key=lambda command: alike[command])[:MOST_GUESSES]
    return Tell(before.turn.number, tuple(guesses))
