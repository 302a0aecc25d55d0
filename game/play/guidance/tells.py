"""What the player can see of the foe's plan. More int sees more (9.1)."""

from typing import Literal, NamedTuple

from game.ai.plans import Plan
from game.ai.tells import Kind, kind_of
from game.ai.temperament import uses_finisher
from game.ai.words import attempt
from game.rules.actions import ACTIONS
from game.rules.attacks import finisher_line
from game.rules.commands import PASS
from game.rules.damage import damage
from game.rules.match import FOE, PLAYER
from game.rules.state import Count, Fight, Phase, Term, Twist

HUGE = 1.6  # times the usual blast
DEAR_SLIP = 4  # strikes' worth, for missing one


class Tell(NamedTuple):
    kind: Literal[Kind, "waiting"]
    details: tuple[str, ...]  # the move's name, its traits, its opening or feint
    attacks: bool  # whether the player will have a count to type in
    threat: str = ""  # a warning of a hit that is far larger than usual


def tell_of(plan: Plan, fight: Fight) -> Tell:
    move, after, book, rules = plan.commands[-1], plan.after, fight.match.book, fight.match.rules
    kind, count = kind_of(move, plan.before, after), after.count
    name = (
        ""
        if kind in ("a finisher", "fists") or move == PASS
        else ACTIONS[move.verb].title(book, move)
    )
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
    first = _before_their_move(fight)
    if first.count:
        details.insert(0, "an ally fires first")
    # A trick may bring a count too: a drop, a flare.
    counts = [each for each in (first.count, count) if each and each.attack.seat == FOE]
    threat = next(filter(None, (_threat(fight, each) for each in counts)), "")
    lost = fight.sides[PLAYER].hp - first.sides[PLAYER].hp
    if threat:
        details.insert(0, "HUGE")
    elif lost > 0 and lost >= DEAR_SLIP * rules.strike:
        threat = f"As things stand, you lose {lost:,} HP as their turn begins. F2 says why."
    shown = tuple(filter(None, details))
    return Tell("waiting" if move == PASS else kind, shown, bool(counts), threat)


def _before_their_move(fight: Fight) -> Fight:
    """As the foe's turn begins, if the player passes. An ally of theirs may fire then."""
    choosing = fight.phase is Phase.TURN and fight.actor == PLAYER
    passed = attempt(fight, PASS) if choosing else None
    return passed or fight._replace(count=None)


def largest_bonus(count: Count) -> Term | None:
    """The most that any one ability adds to the attack."""
    terms = count.influence.damage if count.influence else ()
    return max(terms, key=lambda term: term.amount, default=None)


def _threat(fight: Fight, count: Count) -> str:
    """Whatever their int, the player is told of a hit that could decide the fight."""
    rules, attack = fight.match.rules, count.attack
    largest = largest_bonus(count)
    cause = largest.label if largest and largest.amount >= 2 * rules.strike else ""
    if attack.strikes:
        slip = damage(rules, count._replace(marks=(True,) * (len(attack.strikes) - 1))).total
        dear = slip >= DEAR_SLIP * rules.strike
        return f"{cause or 'Their combo'}: one missed strike would cost {slip:,}." if dear else ""
    total = damage(rules, count).total
    if total < HUGE * rules.start:
        return ""
    name = attack.name if attack.origin == "assist" else "Their next hit"
    return f"{cause or name}: {total:,} damage is coming, before your defence."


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
