"""Making any two fighters a contest.

Each has a `Measure` against one sparring partner. From the two, the foe is given the HP to last
as long as the round asks, and a handicap on their attacks so that they take its toll meanwhile.
"""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.abilities.definitions import Ability, Modifiers
from game.rules.definitions import Book, Ruleset, Sheet
from game.rules.fields import LARGEST
from game.tournament.definitions import Entrant, TournamentDefinition, TournamentRound
from game.tournament.state import Measure

HANDICAP = "tournament-handicap"


def admitted(book: Book, definition: TournamentDefinition, sheet: Sheet) -> Sheet:
    """Within the limits on HP, and without their own beans."""
    limits = definition.scaling
    items = {id: held for id, held in sheet.items.items() if book.items[id].effect != "heal"}
    return replace(sheet, hp=_within(limits.least_hp, sheet.hp, limits.most_hp), items=items)


def ring_rules(rules: Ruleset, definition: TournamentDefinition, pl: int) -> Ruleset:
    """The gap is linear, so at a great PL any form would end a fight at a stroke."""
    return replace(rules, gap_step=max(rules.gap_step, pl // definition.scaling.gap_steps))


def at_pl(book: Book, sheet: Sheet, pl: int) -> Sheet:
    """Or at the least that lets them use all of their moves."""
    needed = max((book.moves[id].pl for id in sheet.moves), default=0)
    return replace(sheet, pl=_within(needed, pl, LARGEST))


def scaled_foe(
    book: Book,
    rules: Ruleset,
    definition: TournamentDefinition,
    round: TournamentRound,
    entrant: Entrant,
    you: Sheet,
    yours: Measure,
) -> tuple[Sheet, Ability | None]:
    """Their sheet, and the handicap that it names, if they need one."""
    usual, limits = definition.weigh_in, definition.scaling
    foe = admitted(book, definition, book.characters[entrant.who])
    # The partner's figures are from the player's seat, so a foe's usual ones are the reverse.
    deals, takes = entrant.deals or usual.takes, entrant.takes or usual.deals

    loses_a_round = takes * yours.deals / usual.deals
    hp = _finished_at(book, rules, you.moves) + _nearest(loses_a_round * round.lasts, 10)

    to_beat_you = max(1, you.hp - _finished_at(book, rules, foe.moves))
    should_deal = to_beat_you * round.toll / 100 / round.lasts * usual.takes / yours.takes
    extra = _within(-limits.most_handicap, _nearest(should_deal - deals, 5), limits.most_handicap)

    foe = replace(
        at_pl(book, foe, _nearest(you.pl * round.pl / 100, 100)),
        hp=_within(1, hp, limits.most_foe_hp),
        energy=max(foe.energy, round.energy),
    )
    if not extra:
        return foe, None
    name = limits.stronger if extra > 0 else limits.weaker
    handicap = Ability(id=HANDICAP, name=name, modify=Modifiers(damage_dealt=extra))
    return replace(foe, abilities=(*foe.abilities, HANDICAP)), handicap


def _finished_at(book: Book, rules: Ruleset, moves: Iterable[str]) -> int:
    """The HP at which a fighter with these moves can end it. A finisher needs a blast."""
    return rules.finisher_hp if any(not book.moves[id].technique for id in moves) else 0


def _within(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))


def _nearest(value: float, step: int) -> int:
    return round(value / step) * step
