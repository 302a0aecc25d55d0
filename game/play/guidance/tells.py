"""What the player can see of the foe's plan. More int sees more (9.1)."""

from typing import Literal, NamedTuple

from game.ai.plans import Plan
from game.rules.actions import ACTIONS
from game.rules.attacks import Finisher, Gathering, finisher_line
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight, Twist

Kind = Literal["a blast", "fists", "gathering", "powering up", "a trick", "a finisher"]


class Tell(NamedTuple):
    kind: Kind
    details: tuple[str, ...]  # the move's name, its traits, its opening or feint
    attacks: bool  # whether the player will have a count to type in


def tell_of(plan: Plan, fight: Fight) -> Tell:
    move, after, book = plan.commands[-1], plan.after, fight.match.book
    count, gathering = after.count, after.sides[FOE].condition(Gathering)
    name = ACTIONS[move.verb].title(book, move)
    traits: tuple[str, ...] = ()
    kind: Kind = "a trick"
    if move.verb == Finisher.verb:
        kind, name = "a finisher", ""
    elif count and count.attack.seat == FOE and count.attack.feels_gap:
        kind = "fists" if count.attack.strikes else "a blast"
        name, traits = "" if count.attack.strikes else name, count.attack.traits
    elif gathering and move.subject == gathering.move.id:
        kind, traits = "gathering", tuple(t for t in gathering.move.traits if t != "charged")
    elif after.sides[FOE].pl > plan.before.sides[FOE].pl or move.verb in ("transform", "item"):
        kind = "powering up"

    details = []
    if sees(fight, "name"):
        details += [name, *traits]
    if sees(fight, "twist") and count and count.twist:
        details.append(_twist(count.twist))
    return Tell(kind, tuple(filter(None, details)), kind in ("a blast", "fists"))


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
    kit = fight.sides[FOE].kit
    return bool(kit.ki_moves) and (kit.sheet.personality.finishes or fight.match.kind == "spar")


def at_the_line(fight: Fight, after_taking: int = 0) -> bool:
    """Whether the foe could finish the player, once they have taken this much more."""
    you = fight.sides[PLAYER]
    line = finisher_line(fight.match.rules, you)
    return may_finish(fight) and not you.whole and you.hp - after_taking <= line
