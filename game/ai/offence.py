"""Choosing what to do on a turn, or with a reserved counter."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.ai.lookahead import PASS, Lookahead, OutOfNodes, fitted
from game.ai.words import attempt
from game.rules.commands import Command
from game.rules.engine import still_choosing
from game.rules.options import candidates
from game.rules.state import Fight

MANNERS = ("offer", "accept", "decline", "forfeit")
FUSS = 3  # what a free action must gain, in HP, so that it is never done for nothing


class Line(NamedTuple):
    """A move, with perhaps a free action before it."""

    first: Command
    move: Command
    after: Fight
    leaning: float  # whim, and personality's pull on the free action


def choose(look: Lookahead, dice: Random, may_act_freely: bool) -> Command:
    """Deepen two turns at a time, and keep the last answer that the budget paid for in full."""
    fight = look.root
    lines = _lines(look, dice, may_act_freely)
    for line in lines:
        won = line.after.outcome and line.after.outcome.winner == look.seat
        if won and line.first == line.move:
            return line.first
    if len(lines) <= 1:
        return lines[0].first if lines else PASS

    lines = _ranked(look, lines, fight.turn.number + 1)
    look.budget = look.nodes + look.wits.nodes
    with suppress(OutOfNodes):
        for depth in range(3, look.wits.depth + 1, 2):
            worth_it = _promising(lines, look.wits.width + 1) if depth == 3 else lines[:4]
            lines = _ranked(look, worth_it, fight.turn.number + depth)
    return lines[0].first


def _lines(look: Lookahead, dice: Random, may_act_freely: bool) -> list[Line]:
    fight, lines, free = look.root, [], []
    whims: dict[tuple[str, str], float] = {}
    for command in candidates(fight):
        whim = whims.setdefault(command[:2], dice.gauss(0, look.wits.whim))
        after = None if command.verb in MANNERS else attempt(fight, command)
        if after is None:
            continue
        if still_choosing(fight, after):
            free.append((command, after))
        elif not _idle(fight, after):
            lines.append(Line(command, command, after, whim))

    for command, ready in free if may_act_freely else ():
        if look.temperament.undoes_a_trick(fight, ready):
            continue
        for move in _follow_ups(look, whims):
            if after := attempt(ready, fitted(ready, move)):
                leaning = whims.get(move[:2], 0) + look.temperament.pull(command) - FUSS
                lines.append(Line(command, move, after, leaning))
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
        and (mine.hp, mine.form, mine.conditions)
        == (if_passed.hp, if_passed.form, if_passed.conditions)
        and mine.energy <= if_passed.energy
    )


def _ranked(look: Lookahead, lines: list[Line], until: int) -> list[Line]:
    def merit(line: Line) -> float:
        look.encore = line.move if line.after.count else None
        return line.leaning + look.with_pull(line.move, line.after, look.value(line.after, until))

    return sorted(lines, key=merit, reverse=True)


def _promising(ranked: list[Line], keep: int) -> list[Line]:
    """Plain blasts differ only in what shows at once, so the best few stand for them all."""
    kept = []
    for line in ranked:
        plain = line.first == line.move and line.move.verb in ("fire", "multi") and line.after.count
        keep -= bool(plain)
        if not plain or keep >= 0:
            kept.append(line)
    return kept
