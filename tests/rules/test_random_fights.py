"""Random fights. tests/bench/soak_rules.py runs the same for as long as you like."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.actions import ACTIONS
from game.rules.techniques import TECHNIQUES as MECHANICS
from tests.support.random_fights import KITS, SEEDS, RandomFight
from tests.support.ring import TECHNIQUES, house

PAIRS = list(combinations(TECHNIQUES, 2))
RARE = [("bukujutsu", "saurken"), ("solar-flare", "energy-sense")]  # for `drop` and `sense`
NEED_ABILITIES = {"effect", "word"}  # tests/rules/abilities has random fights with those


def test_the_kits_draw_on_every_mechanic():
    assert {house().moves[id].technique for id in TECHNIQUES} == set(MECHANICS) - NEED_ABILITIES


@settings(max_examples=8)
@given(SEEDS, KITS | st.just(TECHNIQUES))
def test_a_twin_matches_after_every_command(seed, kit):
    RandomFight(seed, kit, twin_every_command=True).run()


def test_each_pair_of_techniques_on_its_own():
    played = set()

    def fight(pair, seed):
        played.update(RandomFight(f"{pair} {seed}", pair, twin_every_command=False).run())

    for pair in PAIRS:
        examples = settings(max_examples=25 if pair in RARE else 2)
        examples(given(st.just(pair), SEEDS)(fight))()
    never_chosen = {"forfeit", "offer", "accept"} | NEED_ABILITIES
    assert set(ACTIONS) - played == never_chosen, "the fights no longer reach every action"
