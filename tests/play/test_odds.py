"""Verdicts and evened odds. `python -m tests.bench.odds check` holds them to simulated fights."""

from dataclasses import replace

import pytest

from game.play import odds
from game.play.duel import QuickDuel


def quick(catalogue, you, foe, rules="saga", **changes):
    you, foe = (
        catalogue.characters.get(each, each) if isinstance(each, str) else each
        for each in (you, foe)
    )
    return QuickDuel(you, foe, catalogue.rules[rules], "normal", 1, **changes)


def verdict(catalogue, duel):
    return odds.verdict(odds.chance(catalogue, duel.match(catalogue)))


@pytest.mark.parametrize("rules", ["saga", "standard"])
def test_krillin_is_warned_of_cell(catalogue, rules):
    pairs = [("krillin", "cell"), ("cell", "cell"), ("cell", "krillin")]
    verdicts = [verdict(catalogue, quick(catalogue, *pair, rules)) for pair in pairs]
    assert verdicts == ["Hopeless", "Even", "A walkover"]


def test_evening_raises_only_the_underdog_whichever_side_they_are_on(catalogue):
    for sheet in (each for each in catalogue.characters.values() if each.roster):
        for pair in ((sheet, "goku"), ("yamcha", sheet)):
            duel = quick(catalogue, *pair, even=True)
            match, before = duel.match(catalogue), replace(duel, even=False).match(catalogue)
            favourite = int(odds.chance(catalogue, before) < 0.5)
            assert match.sheets[favourite] == before.sheets[favourite]
            assert odds.chance(catalogue, match) == pytest.approx(0.5, abs=0.02)


def test_a_mirror_match_needs_no_evening_and_a_giant_is_evened_at_once(catalogue):
    mirror = quick(catalogue, "goten", "goten", even=True)
    assert mirror.handicap(mirror.match(catalogue)) == ""
    giant = replace(catalogue.characters["gohan"], id="giant", pl=10**9, hp=10**6)
    duel = quick(catalogue, "yamcha", giant, even=True)
    assert duel.handicap(duel.match(catalogue)).startswith("Yamcha gets +999,996,000 PL and +")


def test_a_full_moon_helps_only_a_fighter_with_a_tail(catalogue):
    def gain(you):
        dark, lit = (quick(catalogue, you, "tien", full_moon=moon) for moon in (False, True))
        return odds.chance(catalogue, lit.match(catalogue)) - odds.chance(
            catalogue, dark.match(catalogue)
        )

    assert gain("nappa") > gain("trunks") == 0
