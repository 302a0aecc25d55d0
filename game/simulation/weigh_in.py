"""Measuring a fighter, by unseen bouts with the tournament's sparring partner."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.ai.foe import AiFighter
from game.content.catalogue import Catalogue
from game.play.pace import FITTED, fitted_beat
from game.rules.definitions import Sheet
from game.rules.match import FOE, PLAYER, Match
from game.simulation.fight import fight_out
from game.tournament import scaling
from game.tournament.state import Measure
from game.tournament.tournament import TournamentContent

LEVEL = "normal"  # the simulated player's judgement


class Sparring(NamedTuple):
    """How one bout went for the fighter being measured."""

    dealt: int
    taken: int
    rounds: int


def simulated_pair(catalogue: Catalogue, foes_level: str, seed: int) -> tuple[AiFighter, AiFighter]:
    """A player of the usual speed at their fitted pace, and their foe."""
    wpm = catalogue.paces[FITTED].usual_wpm
    player = AiFighter(catalogue, LEVEL, PLAYER, seed, wpm, fitted_beat(catalogue, wpm))
    return player, AiFighter(catalogue, foes_level, FOE, seed)


def sparring_partner(content: TournamentContent, pl: int) -> Sheet:
    weigh_in, usual = content.definition.weigh_in, content.rules.reference
    partner = Sheet(
        id="sparring-partner",
        name="Sparring Partner",
        pl=pl,
        hp=weigh_in.hp,
        energy=weigh_in.energy,
        speed=usual.speed,
        intellect=usual.intellect,
        moves=weigh_in.moves,
    )
    return scaling.at_pl(content.book, partner, pl)


def bouts(
    catalogue: Catalogue, content: TournamentContent, sheet: Sheet, seat: int = PLAYER
) -> Iterator[Sparring]:
    """The dice are always the same, so one fighter always weighs the same."""
    definition, partner = content.definition, sparring_partner(content, sheet.pl)
    rules = scaling.ring_rules(content.rules, definition, sheet.pl)
    rules = replace(rules, rounds=definition.weigh_in.rounds)
    sheets = (sheet, partner) if seat == PLAYER else (partner, sheet)
    match = Match(content.book, rules, sheets, "spar")
    for seed in range(definition.weigh_in.bouts):
        fight = fight_out(match, simulated_pair(catalogue, definition.judgement, seed), tells=True)
        # Net of any healing, and no further than the line at which a finisher ends it.
        taken = sheet.hp - max(rules.finisher_hp, fight.sides[seat].hp)
        yield Sparring(partner.hp - fight.sides[1 - seat].hp, taken, fight.round)


def measure(sparred: Iterable[Sparring]) -> Measure:
    dealt, taken, rounds = map(sum, zip(*sparred, strict=True))
    return Measure(max(1, dealt // rounds), max(1, taken // rounds))


def weigh(catalogue: Catalogue, content: TournamentContent, id: str) -> Measure:
    return measure(bouts(catalogue, content, content.admitted(id)))
