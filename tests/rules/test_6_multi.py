"""6.5: Multi Attack."""

import pytest

from tests.support.ring import SAIYAN, dealt, fight


def test_the_same_move_twice_with_two_counts_at_double_the_cost():
    ring = fight("A: multi big zap [dodge] [block]")
    assert (ring.b.hp, ring.a.energy, ring.up) == (480, 600, "B")


def test_never_two_different_moves():
    assert fight("A: multi zap saw!1.2").a.used == ()


def test_the_cost_is_real_energy():
    assert fight("A: multi zap!6.5", a={"energy": 199}).a.pl == 5000


def test_twice_a_match():
    fight("A: multi zap [] []; B: pass;" * 2 + "A: multi zap!6.5", b={"hp": 5000})


@pytest.mark.parametrize("move", ["solar flare", "shock wave", "renzoku", "bomb", "COMBO", ""])
def test_uncharged_ki_attacks_only(move):
    assert fight(f"A: multi {move}!6.5").a.used == ()


def test_each_count_may_be_met_with_its_own_blast():
    assert dealt("A: multi zap [zap] [zap]") == 0


def test_a_knockout_ends_it_after_the_first():
    assert fight("A: multi zap []", b={"hp": 300}).now.count is None


def test_the_second_feels_the_gap_that_the_first_left():
    script = "A: pass; B: oozaru pass; A: multi saw [] []"
    assert dealt(script, b=SAIYAN, full_moon=True) == 250 + 300


def test_typed_in_a_count_it_fires_nothing():
    assert dealt("A: zap [multi zap!2.1, multi!2.1, dodge]") == 250
