"""Choosing what to do on a turn, or with a reserved counter."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.ai.lookahead import Lookahead, OutOfNodes, fitted
from game.ai.shouts import best_shout, with_shout
from game.ai.temperament import out_of_character
from game.ai.words import attempt
from game.rules.abilities.statuses import Status
from game.rules.commands import PASS, Command
from game.rules.definitions import Form
from game.rules.engine import still_choosing
from game.rules.options import candidates
from game.rules.state import Fight

WAYS_TO_LEAVE = ("offer", "accept", "decline", "forfeit")
HOPELESS = 130  # how far behind the best, in HP, an attack is given up on
BLASTS_SHOUTED = 3  # the best so many; a shout will not lift the others past them
FORLORN = 300  # how far behind the best any move is given up on, where a tell is waiting
LEAST_GAIN = 3  # what a free action must gain, in HP, so that it is never done for nothing


class TurnPlan(NamedTuple):
    """A move, with perhaps a free action before it."""

    first: Command
    move: Command
    ready: Fight  # after the free action
    after: Fight
    leaning: float  # whim, and personality's pull on the free action


Ranking = list[tuple[float, TurnPlan]]


def choose(look: Lookahead, dice: Random, may_act_freely: bool, flew: bool) -> Command:
    """Deepen two turns at a time, and keep the last answer that the budget paid for in full.

    One that `flew` a moment ago, up or down, does not think again about its height.
    """
    fight = look.root
    lines = _lines(look, dice, may_act_freely, flew)
    for line in lines:
        won = line.after.outcome and line.after.outcome.winner == look.seat
        if won and line.first == line.move:
            return line.first
    if not lines:
        return PASS
    if len(lines) == 1 and not fight.match.rules.shouts:
        return lines[0].first

    ranked = _ranked(look, lines, fight.turn.number + 1)
    if fight.match.rules.shouts and fight.countering is None:
        ranked = _with_shouts(look, ranked, dice)
    if fight.match.rules.tells:
        ranked = [each for each in ranked if each[0] > ranked[0][0] - FORLORN]
    look.budget = look.nodes + look.wits.nodes
    with suppress(OutOfNodes):
        for depth in range(3, look.wits.depth + 1, 2):
            lines = _promising(ranked, look.wits.width, deep=depth > 3)
            if len(lines) > 1:
                ranked = _ranked(look, lines, fight.turn.number + depth)
    return ranked[0][1].first


def would_say(fight: Fight, command: Command) -> bool:
    return command.verb not in WAYS_TO_LEAVE and not out_of_character(fight, command)


def _with_shouts(look: Lookahead, ranked: Ranking, dice: Random) -> Ranking:
    """The best blast finds how far to shout, and the rest follow it: the same is coming for all."""
    blasts = [line for _, line in ranked if line.move.verb == "fire" and line.after.count]
    length = best_shout(look, blasts[0].ready, blasts[0].move, dice) if blasts else 0
    if not length:
        return ranked
    shouted = []
    for line in blasts[:BLASTS_SHOUTED]:
        move, after = with_shout(line.ready, line.move, length) or (line.move, line.after)
        first = move if line.first == line.move else line.first
        shouted.append(line._replace(first=first, move=move, after=after))
    others = [each for each in ranked if not any(each[1] is line for line in blasts)]
    again = _ranked(look, shouted, look.root.turn.number + 1)
    return sorted([*others, *again], key=lambda each: -each[0])


def _lines(look: Lookahead, dice: Random, may_act_freely: bool, flew: bool) -> list[TurnPlan]:
    fight, lines, free = look.root, [], []
    whims: dict[tuple[str, str], float] = {}
    for command in candidates(fight):
        whim = whims.setdefault(command[:2], dice.gauss(0, look.wits.whim))
        withheld = command.verb == "finisher" and not look.appraisal.finishes[look.seat]
        after = attempt(fight, command) if would_say(fight, command) and not withheld else None
        if after is None:
            continue
        if still_choosing(fight, after):
            if not flew or after.sides[look.seat].flying == fight.sides[look.seat].flying:
                free.append((command, after))
        elif not (_idle(fight, after) or _overlaps(fight, after) or _fleeting(fight, after)):
            leaning = whim + look.temperament.pull_of_change(command)
            lines.append(TurnPlan(command, command, fight, after, leaning))

    # A form that is there for the asking, as under another's moon, is not worth a turn.
    for_free = [ready.sides[look.seat].form for _, ready in free if _new_form(fight, ready)]
    lines = [line for line in lines if line.after.sides[look.seat].form not in for_free]
    for command, ready in free if may_act_freely else ():
        if look.temperament.undoes_a_trick(fight, ready):
            continue
        for move in _follow_ups(look, whims):
            if after := attempt(ready, fitted(ready, move)):
                leaning = whims.get(move[:2], 0) + look.temperament.pull(command) - LEAST_GAIN
                leaning += look.temperament.pull_of_change(move)
                lines.append(TurnPlan(command, move, ready, after, leaning))
    return lines


def _follow_ups(look: Lookahead, whims: dict[tuple[str, str], float]) -> list[Command]:
    """What to try after a free action: a combo, and the blast that it would most likely throw."""
    attacks = look.attacks(look.seat)
    blasts = [move for move in attacks if not move.strikes][:2]
    fancied = sorted(blasts, key=lambda move: -whims.get(move[:2], 0) - look.temperament.pull(move))
    return [*fancied[:1], *(move for move in attacks if move.strikes)]


def _idle(before: Fight, after: Fight) -> bool:
    """Whether a move does no more than passing would, as a second moon does."""
    passed = None if after.count else attempt(before, PASS)
    if passed is None:
        return False
    seat = before.actor
    mine, if_passed = after.sides[seat], passed.sides[seat]
    return (
        after._replace(sides=passed.sides) == passed
        and after.sides[1 - seat] == passed.sides[1 - seat]
        and (mine.hp, mine.form, mine.conditions, mine.kit.learned)
        == (if_passed.hp, if_passed.form, if_passed.conditions, if_passed.kit.learned)
        and mine.energy <= if_passed.energy
    )


def _overlaps(before: Fight, after: Fight) -> bool:
    """Whether a move only renews what already hangs on the opponent, as a second flare does."""
    was, now = (fight.sides[1 - before.actor].conditions for fight in (before, after))
    # A status has a price for each of its turns, so the search can tell what renewing one gains.
    return not after.count and any(
        a.key == b.key and a.until < b.until and not isinstance(a, Status) for a in was for b in now
    )


def _fleeting(before: Fight, after: Fight) -> bool:
    """Whether a move enters a form that will have ended before it can attack in it."""
    form, side = _new_form(before, after), after.sides[before.actor]
    if form is None:
        return False
    energy = side.body.energy + side.kit.sheet.regen
    return energy < form.energy_per_turn or side.body.hp <= form.hp_per_turn


def _new_form(before: Fight, after: Fight) -> Form | None:
    was, now = (fight.sides[before.actor].form for fight in (before, after))
    return None if now is was else now


def _ranked(look: Lookahead, lines: list[TurnPlan], until: int) -> Ranking:
    """Each line with its merit, best first."""
    ranked = []
    for line in lines:
        look.encore = line.move if line.after.count else None
        value = look.with_pull(line.move, line.after, look.value(line.after, until))
        ranked.append((value + line.leaning, line))
    return sorted(ranked, key=lambda each: -each[0])


def _promising(ranked: Ranking, width: int, deep: bool) -> list[TurnPlan]:
    """The lines worth a longer look.

    An attack shows most of its worth at once, so only the best few of each sort go on. A quiet
    move, such as a flare, shows none of it, and always gets one more look.
    """
    if deep:
        return [line for merit, line in ranked[: 2 * width] if merit > ranked[0][0] - HOPELESS]
    kept: list[TurnPlan] = []
    sorts: Counter[tuple[str, str]] = Counter()
    for merit, line in ranked:
        if line.after.count and not line.after.count.attack.blinds:
            sort = line.first.verb, "" if line.first.verb == "fire" else line.first.subject
            sorts[sort] += 1
            if sorts[sort] > width or merit < ranked[0][0] - HOPELESS * width:
                continue
        kept.append(line)
    return kept
