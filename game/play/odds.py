"""How lopsided a pairing is in equal hands, and what would make it even."""

import math
from bisect import bisect_left, bisect_right
from dataclasses import replace
from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.content.definitions.odds import Odds
from game.rules.definitions import Ruleset, Sheet
from game.rules.fields import LARGEST
from game.rules.match import FOE, PLAYER, Match
from game.rules.techniques.fake_moon import FakeMoon

EVEN = "Even"
VERDICTS = ("Hopeless", "Uphill", EVEN, "Favoured", "A walkover")
BOUNDS = (0.12, 0.35, 0.65, 0.88)  # the player's chance, between one verdict and the next
HP_STEP, PL_STEP = 10, 100
MOST_HP = 4  # times their own, that evening the odds gives a fighter


class Features(NamedTuple):
    """What a sheet is judged by, besides its kit. Each has a weight in `Odds`."""

    hp: float
    beans: float
    energy: float
    pl: float
    form: float


def odds_for(catalogue: Catalogue, rules: Ruleset) -> Odds:
    return catalogue.odds["with-abilities" if rules.abilities else "without-abilities"]


def features(match: Match, seat: int) -> Features:
    sheet, rules, items = match.sheets[seat], match.rules, match.book.items
    beans = sum(held for id, held in sheet.items.items() if items[id].effect == "heal")
    steps = sheet.pl * rules.gap_damage / rules.gap_step / 5
    return Features(
        hp=math.log2(sheet.hp),
        beans=math.log2(1 + beans),
        energy=math.log2(100 + sheet.energy),
        pl=steps,
        form=steps * (_best_multiplier(match, seat) - 1),
    )


def _best_multiplier(match: Match, seat: int) -> float:
    kit = match.kits[seat]
    moon = match.full_moon or kit.techniques(FakeMoon.verb)
    usable = (
        form
        for form in kit.forms.values()
        if (moon and kit.sheet.tail) or not (form.moonlit or form.made_of)
    )
    return max([1, *(form.multiplier for form in usable)])


def points(odds: Odds, match: Match, seat: int) -> float:
    has = features(match, seat)
    power = odds.pl * (has.pl + has.form * odds.form_percent / 100)
    kit = odds.kits.get(match.sheets[seat].id, odds.usual_kit)
    return odds.hp * has.hp + odds.beans * has.beans + odds.energy * has.energy + power + kit


def chance(catalogue: Catalogue, match: Match) -> float:
    """The player's, with a tie as half a win."""
    odds = odds_for(catalogue, match.rules)
    lead = points(odds, match, PLAYER) - points(odds, match, FOE)
    return (1 + math.tanh(lead / 200)) / 2


def verdict(players_chance: float) -> str:
    return VERDICTS[bisect_right(BOUNDS, players_chance)]


def in_words(players_chance: float) -> str:
    """Such as `about 3 in 10`. The estimate is no finer than that."""
    tenths = round(players_chance * 10)
    return {0: "under 1 in 20", 10: "over 19 in 20"}.get(tenths, f"about {tenths} in 10")


def evened(catalogue: Catalogue, match: Match) -> tuple[Sheet, Sheet]:
    """The sheets with the underdog's raised: PL first, as far as the favourite's, and then HP."""
    seat = PLAYER if chance(catalogue, match) < 0.5 else FOE
    sheet, favourite = match.sheets[seat], match.sheets[1 - seat]

    def sheets_with(changed: Sheet) -> tuple[Sheet, Sheet]:
        return (favourite, changed) if seat == FOE else (changed, favourite)

    def is_level(changed: Sheet) -> bool:
        players = chance(catalogue, replace(match, sheets=sheets_with(changed)))
        return players <= 0.5 if seat == FOE else players >= 0.5

    pls = range(sheet.pl, max(sheet.pl, favourite.pl), PL_STEP)
    enough = bisect_left(pls, True, key=lambda pl: is_level(replace(sheet, pl=pl)))
    stronger = replace(sheet, pl=pls[enough] if enough < len(pls) else max(sheet.pl, favourite.pl))
    hps = range(sheet.hp, min(LARGEST, MOST_HP * max(sheet.hp, favourite.hp)) + 1, HP_STEP)
    enough = bisect_left(hps, True, key=lambda hp: is_level(replace(stronger, hp=hp)))
    return sheets_with(replace(stronger, hp=hps[min(enough, len(hps) - 1)]))
