"""Making any two fighters a contest.

The content says what each foe deals and takes against a plain fighter, and a `Measure` says how
the player's differs from one. From those the foe is given the HP to last as long as the round
asks, and a handicap on their attacks so that they take its toll meanwhile.
"""

from dataclasses import replace

from game.rules.abilities.definitions import Ability, Modifiers
from game.rules.definitions import Book, Ruleset, Sheet
from game.rules.fields import LARGEST
from game.rules.match import FOE, Match
from game.tournament.definitions import Contest, Entrant, Measure, Scaling

HANDICAP = "tournament-handicap"


def admitted(book: Book, limits: Scaling, sheet: Sheet) -> Sheet:
    """Within the limits on HP, and without their own beans."""
    items = {id: held for id, held in sheet.items.items() if book.items[id].effect != "heal"}
    return replace(sheet, hp=_within(limits.least_hp, sheet.hp, limits.most_hp), items=items)


def scaled_match(
    book: Book,
    rules: Ruleset,
    limits: Scaling,
    you: Sheet,
    yours: Measure,
    entrant: Entrant,
    contest: Contest,
) -> Match:
    """It is a spar, so nobody dies."""
    foe = admitted(book, limits, book.characters[entrant.who])
    loses_a_round = entrant.takes * yours.deals / 100 + contest.talents_add
    hp = finished_at(book, rules, you) + _nearest(loses_a_round * contest.lasts, 10)
    foe = replace(
        at_pl(book, foe, _nearest(you.pl * contest.pl / 100, 100)),
        hp=_within(1, hp, limits.most_foe_hp),
        energy=max(foe.energy, contest.energy),
    )

    toll = (you.hp - finished_at(book, rules, foe)) * contest.toll / 100
    short = toll / contest.lasts * 100 / yours.takes - entrant.deals
    if extra := _within(-limits.most_handicap, _nearest(short, 5), limits.most_handicap):
        name = limits.stronger if extra > 0 else limits.weaker
        ability = Ability(id=HANDICAP, name=name, modify=Modifiers(damage_dealt=extra))
        book = replace(book, abilities={**book.abilities, HANDICAP: ability})
        foe = replace(foe, abilities=(*foe.abilities, HANDICAP))

    # The gap is linear, so at a great PL any form would end a fight at a stroke.
    rules = replace(rules, gap_step=max(rules.gap_step, you.pl // limits.gap_steps))
    return Match(book, rules, (you, foe), "spar")


def handicap(match: Match) -> int:
    """What is added to the foe's attacks."""
    has_one = HANDICAP in match.sheets[FOE].abilities
    return match.book.abilities[HANDICAP].modify.damage_dealt if has_one else 0


def at_pl(book: Book, sheet: Sheet, pl: int) -> Sheet:
    """Or at the least that lets them use all of their moves."""
    needed = max((book.moves[id].pl for id in sheet.moves), default=0)
    return replace(sheet, pl=_within(needed, pl, LARGEST))


def finished_at(book: Book, rules: Ruleset, attacker: Sheet) -> int:
    """The HP at which this fighter can end it. A finisher needs a blast."""
    has_blast = any(not book.moves[id].technique for id in attacker.moves)
    return rules.finisher_hp if has_blast else 0


def _within(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))


def _nearest(value: float, step: int) -> int:
    return round(value / step) * step
