"""Section 4: punches and kicks. COMBO is LP RP LK RP RK LK."""

import pytest

from game.rules.timing import beat_scale
from tests.support.ring import PLAIN, dealt, fight


def test_a_combo_is_any_six_strikes_and_costs_no_energy():
    ring = fight("A: lp lp lp lp lp lp []", a={"energy": 0})
    assert (ring.b.hp, ring.a.pl) == (700, 5000)


@pytest.mark.parametrize("length", [1, 5, 7])
def test_any_other_length_is_refused(length):
    assert fight(f"A: {'LP ' * length}!4.1").up == "A"


def test_each_mismatched_or_missing_strike_lands_for_50():
    assert dealt("A: COMBO [LP LK LK RK]") == 200


def test_matching_is_by_position():
    assert dealt("A: COMBO [RP LK RP RK LK]") == 300


@pytest.mark.parametrize("typo", ["PR", "big", "…"])
def test_a_typo_uses_up_its_position(typo):
    assert dealt(f"A: COMBO [LP {typo} LK RP RK LK]") == 50


def test_a_known_word_takes_no_position():
    assert dealt("A: COMBO [LP, dodge!4.1, RP, counter, LK RP RK LK]") == 0


def test_strikes_beyond_the_last_are_ignored():
    assert dealt("A: COMBO [LP RP LK RP RK RK LK LK]") == 50


def test_a_combo_has_its_own_beat():
    assert beat_scale(fight("A: COMBO").now) == pytest.approx(0.85)


@pytest.mark.parametrize(("words", "damage"), [("", 350), ("LP RP LK RP RK", 100), ("COMBO", 0)])
def test_the_gap_is_added_once_if_any_strike_lands(words, damage):
    assert dealt(f"A: COMBO [{words}]", a={"pl": 15_000}) == damage


def test_the_gap_takes_a_combo_no_lower_than_zero():
    assert dealt("A: COMBO [LP RP LK RP RK]", b={"pl": 25_000}) == 0


def test_a_landed_strike_leaves_both_touching():
    assert fight("A: COMBO []; B: self-destruct").b.dead
    assert fight("A: COMBO []; B: pass; A: self-destruct").a.dead


@pytest.mark.parametrize("attack", ["COMBO [COMBO]", "COMBO [zanzoken]", "zap []"])
def test_nothing_else_does(attack):
    assert not fight(f"A: {attack}; B: self-destruct!6.10").b.dead


def test_touching_ends_with_that_attackers_next_turn():
    assert not fight("A: COMBO []; B: pass; A: pass; B: self-destruct!6.10").b.dead


def test_a_counter_combo_touches_until_the_end_of_the_turn_that_follows():
    start = "A: zap [counter COMBO] [];"
    assert fight(start + "B: drop []", a=PLAIN).a.hp == 400
    fight(start + "B: pass; A: self-destruct!6.10")
