"""6.4: Ki Barrier."""

import pytest

from tests.support.ring import dealt, fight


def test_it_halves_the_damage_and_is_not_a_turn():
    ring = fight("A: zap [barrier]")
    assert (ring.b.hp, ring.up) == (850, "B")


def test_it_is_typed_in_a_count():
    assert fight("A: barrier!6.4").a.energy == 1000


def test_it_takes_half_of_the_energy_each_time():
    ring = fight("A: zap [barrier]")
    assert ring.b.energy == 500
    assert ring.then("B: pass; A: zap [barrier]").b.energy == 250


@pytest.mark.parametrize(("energy", "left"), [(125, 62), (50, 25)])
def test_what_is_left_rounds_down(energy, left):
    assert fight("A: zap [barrier]", b={"energy": energy}).b.energy == left


def test_it_needs_50_energy():
    assert dealt("A: zap [barrier!6.4]", b={"energy": 49}) == 300


def test_one_barrier_covers_all_the_ki_attacks_of_the_turn():
    assert dealt("A: zanzoken shock wave [barrier]; A: multi zap [] []") == 450


def test_it_does_not_cover_a_combo_of_that_turn():
    assert dealt("A: zanzoken zap [barrier]; A: COMBO []") == 450


def test_a_second_in_the_same_turn_is_refused():
    assert fight("A: multi zap [barrier, barrier!6.4] [barrier!6.4]").b.energy == 500


def test_it_is_gone_by_the_next_turn():
    assert dealt("A: zap [barrier]; B: zap [counter zap] []") == 450
