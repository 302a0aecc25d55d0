"""6.11: Fusion."""

import pytest

from tests.support.ring import SAIYAN, dealt, fight

PAL = {"partner": "pal"}  # PL 3,000


@pytest.mark.parametrize("partner", [None, "ann"])
def test_it_needs_a_partner_who_is_not_oneself(partner):
    assert fight("A: fuse!6.11", a={"partner": partner}).a.used == ()


def test_it_takes_the_turn_is_paid_for_and_adds_the_partners_pl():
    ring = fight("A: fuse", a=PAL)
    assert (ring.a.pl, ring.a.energy, ring.up) == (8000, 900, "B")


def test_it_lasts_five_turns():
    ring = fight("A: fuse; B: pass;" + "A: pass; B: pass;" * 4 + "A: zap []", a=PAL)
    assert (ring.b.hp, ring.a.pl) == (685, 5000)


def test_once_a_match():
    fight("A: fuse; B: pass;" + "A: pass; B: pass;" * 6 + "A: fuse!6.11", a=PAL)


def test_never_while_split():
    assert fight("A: split 2; B: pass; A: fuse!6.11; A: rejoin fuse", a=PAL).a.pl == 8000


def test_the_fused_may_split_and_share_the_partners_pl():
    assert fight("A: fuse; B: pass; A: split 2", a=PAL).a.pl == 4000


def test_a_form_does_not_multiply_the_partner():
    assert fight("A: fuse; B: pass; A: kaioken", a=SAIYAN | PAL).a.pl == 13_000


def test_it_brings_dearer_moves_within_reach():
    assert dealt("A: huge!3.3; A: fuse; B: pass; A: huge []", a=PAL) == 315
