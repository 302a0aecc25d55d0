"""6.10: Self-Destruct."""

import pytest

from tests.support.ring import fight

TOUCH = "A: pass; B: COMBO [];"  # leaves Ann on 700


def test_never_in_a_spar():
    assert not fight(TOUCH + "A: self-destruct!6.10", kind="spar").a.dead


def test_the_two_must_be_touching():
    assert not fight("A: self-destruct!6.10").a.dead


def test_the_user_needs_one_energy():
    assert not fight(TOUCH + "A: self-destruct!6.10", a={"energy": 0}).a.dead
    assert fight(TOUCH + "A: self-destruct", a={"energy": 1}).a.dead


def test_the_user_dies_and_deals_their_remaining_hp_with_no_count():
    ring = fight(TOUCH + "A: self-destruct", b={"hp": 701})
    assert (ring.hp, ring.a.dead, ring.b.dead) == ((0, 1), True, False)
    assert ring.now.outcome == (1, "self-destruct", 0)


def test_the_gap_does_not_add_to_it():
    assert fight(TOUCH + "A: self-destruct", a={"pl": 15_000}).b.hp == 1000 - 750


@pytest.mark.parametrize("hp", [700, 1])
def test_if_the_other_reaches_zero_both_die_and_it_is_a_tie(hp):
    ring = fight(TOUCH + "A: self-destruct", b={"hp": hp})
    assert (ring.hp, ring.a.dead, ring.b.dead) == ((0, 0), True, True)
    assert ring.now.outcome == (None, "self-destruct", 0)
