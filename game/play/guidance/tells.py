"""What the player can see of the foe's plan. More int sees more (9.1)."""

from typing import Literal, NamedTuple

from game.ai.plans import Plan
from game.ai.tells import Kind, kind_of
from game.ai.temperament import uses_finisher
from game.rules.actions import ACTIONS
from game.rules.attacks import finisher_line
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight, Twist


class Tell(NamedTuple):
    kind: Kind
    details: tuple[str, ...]  # the move's name, its traits, its opening or feint
    attacks: bool  # whether the player will have a count to type in


def tell_of(plan: Plan, fight: Fight) -> Tell:
    move, after, book = plan.commands[-1], plan.after, fight.match.book
    kind, count = kind_of(move, plan.before, after), after.count
    name = "" if kind in ("a finisher", "fists") else ACTIONS[move.verb].title(book, move)
    traits: tuple[str, ...] = ()
    if count and kind in ("a blast", "fists"):
        traits = count.attack.traits
    elif kind == "gathering":
        traits = tuple(trait for trait in book.moves[move.subject].traits if trait != "charged")

    details = [f"{after.turn.moves_left + 1} attacks"] if count and after.turn.moves_left else []
    if sees(fight, "name"):
        details += [name, *traits]
    if sees(fight, "twist") and count and count.twist:
        details.append(_twist(count.twist))
    attacks = bool(count and count.attack.seat == FOE)  # as a trick may: a drop, a flare
    return Tell(kind, tuple(filter(None, details)), attacks)


def sees(fight: Fight, what: Literal["name", "twist"]) -> bool:
    figures = fight.match.rules.tells
    if figures is None:
        return False
    needed = figures.name_int if what == "name" else figures.twist_int
    return fight.sides[PLAYER].kit.sheet.intellect >= needed


def _twist(twist: Twist) -> str:
    return "an opening" if twist.word else f"feints {twist.trait}"


def may_finish(fight: Fight) -> bool:
    """Whether this foe ever uses a finisher."""
    return bool(fight.sides[FOE].kit.ki_moves) and uses_finisher(fight, FOE)


def at_the_line(fight: Fight, after_taking: int = 0) -> bool:
    """Whether the foe could finish the player, once they have taken this much more."""
    you = fight.sides[PLAYER]
    line = finisher_line(fight.match.rules, you)
    return may_finish(fight) and not you.whole and you.hp - after_taking <= line
