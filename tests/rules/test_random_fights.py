"""Seeded random fights. tests/bench/soak_rules.py runs the same for as long as you like."""

from itertools import combinations
from random import Random

import pytest

from game.rules.actions import ACTIONS
from game.rules.techniques import TECHNIQUES as MECHANICS
from tests.support.random_fights import RandomFight
from tests.support.ring import TECHNIQUES, house

PAIRS = list(combinations(TECHNIQUES, 2))


def kits_holding_every_pair():
    dice, missing = Random(0), set(PAIRS)
    while missing:
        tries = [sorted(dice.sample(TECHNIQUES, 7), key=TECHNIQUES.index) for _ in range(50)]
        kit = max(tries, key=lambda kit: len(missing.intersection(combinations(kit, 2))))
        missing -= set(combinations(kit, 2))
        yield kit


def test_the_kits_draw_on_every_mechanic():
    assert {house().moves[id].technique for id in TECHNIQUES} == set(MECHANICS)


@pytest.mark.parametrize("kit", kits_holding_every_pair(), ids=" ".join)
def test_a_twin_matches_after_every_command(kit):
    RandomFight(" ".join(kit), kit, twin_every_command=True).run()


def test_each_pair_of_techniques_on_its_own():
    played = set()
    rare = [("bukujutsu", "saurken"), ("solar-flare", "energy-sense")]  # for `drop` and `sense`
    for seed, pair in enumerate(PAIRS * 2 + rare * 25):
        played |= RandomFight(seed, pair, twin_every_command=False).run()
    never_chosen = {"forfeit", "offer", "accept"}
    assert set(ACTIONS) - played == never_chosen, "the fights no longer reach every action"
