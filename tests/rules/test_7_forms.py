"""Section 7: transformations."""

import pytest

from tests.support.ring import SAIYAN, fight

TAILLESS = SAIYAN | {"tail": False}


def saiyan(script, moon=True, **a):
    return fight(script, a=SAIYAN | a, full_moon=moon)


@pytest.mark.parametrize(("name", "pl"), [("kaio-ken", 10_000), ("super saiyan", 12_500)])
def test_going_into_a_form_takes_the_turn_and_multiplies_pl(name, pl):
    ring = saiyan(f"A: {name}")
    assert (ring.a.pl, ring.up) == (pl, "B")


def test_a_form_must_be_on_the_sheet():
    assert fight("A: kaioken!7.1").a.form is None


def test_leaving_a_form_is_free():
    ring = saiyan("A: revert!7.1; A: kaioken; B: pass; A: revert")
    assert (ring.a.pl, ring.up) == (5000, "A")


def test_a_form_has_a_price_each_turn_or_in_speed():
    assert saiyan("A: kaioken; B: pass; A: pass; B: pass").a.hp == 970
    assert saiyan("A: ssj; B: pass; A: pass; B: pass").a.energy == 940
    assert saiyan("A: oozaru").a.speed == 25


def test_a_form_that_cannot_be_paid_for_ends_and_burns_no_pl():
    a = saiyan("A: ssj; B: pass", energy=29).a
    assert (a.form, a.energy, a.pl) == (None, 29, 5000)


def test_a_form_never_knocks_its_own_fighter_out():
    a = saiyan("A: kaioken; B: pass", hp=15).a
    assert (a.form, a.hp) == (None, 15)


def test_a_form_replaces_the_one_before():
    assert saiyan("A: kaioken; B: pass; A: kaioken!7.1; A: ssj").a.pl == 12_500
    assert saiyan("A: oozaru kaioken").a.pl == 10_000


def test_the_built_in_forms_are_small_multipliers_with_a_price(catalogue):
    for id in ("kaioken", "oozaru", "super-saiyan", "golden-oozaru"):
        form = catalogue.forms[id]
        assert 1 < form.multiplier <= 5
        assert form.hp_per_turn or form.energy_per_turn or form.speed_percent < 100


def test_any_saiyan_with_a_tail_goes_oozaru_for_free_under_a_full_moon():
    ring = saiyan("A: oozaru", forms=())
    assert (ring.a.pl, ring.up) == (15_000, "A")


def test_oozaru_needs_a_moon_a_tail_and_a_saiyan():
    saiyan("A: oozaru!7.2", moon=False)
    saiyan("A: oozaru!7.2", tail=False)
    saiyan("A: oozaru!7.1", race="frost demon")


def test_a_fake_moon_takes_the_turn_and_transforms_its_maker_at_once():
    ring = saiyan("A: fake moon", moon=False)
    assert (ring.a.pl, ring.a.energy, ring.up) == (15_000, 900, "B")


def test_without_a_tail_a_fake_moon_wastes_the_turn_and_its_energy():
    ring = fight("A: fake moon", a=TAILLESS)
    assert (ring.a.pl, ring.a.energy, ring.up) == (5000, 900, "B")


def test_the_moon_then_hangs_for_both():
    ring = fight("A: fake moon", a=TAILLESS, b=SAIYAN)
    assert ring.b.form is None
    assert ring.then("B: oozaru").b.pl == 15_000


@pytest.mark.parametrize(
    ("script", "up"),
    [
        ("A: oozaru; A: super saiyan", "B"),
        ("A: super saiyan; B: pass; A: oozaru", "A"),
        ("A: super saiyan; B: pass; A: golden oozaru", "A"),
        ("A: super saiyan; B: pass; A: fake moon", "B"),
        ("A: oozaru golden oozaru", "B"),
        ("A: golden oozaru", "B"),
    ],
)
def test_golden_oozaru_is_both_forms_and_only_super_saiyan_takes_a_turn(script, up):
    ring = saiyan(script)
    assert (ring.a.form.id, ring.a.pl, ring.up) == ("golden-oozaru", 20_000, up)


def test_golden_oozaru_needs_all_that_its_halves_do():
    saiyan("A: golden oozaru!7.1", forms=())
    saiyan("A: golden oozaru!7.2", moon=False)
    saiyan("A: golden oozaru!7.2", tail=False)


def test_losing_the_tail_ends_oozaru_at_once_and_for_the_match():
    a = saiyan("A: oozaru pass; B: saw []; A: oozaru!7.2").a
    assert (a.tail, a.form, a.pl) == (False, None, 5000)


def test_losing_it_leaves_a_golden_oozaru_super_saiyan():
    assert saiyan("A: golden oozaru; B: saw []").a.form.id == "super-saiyan"


def test_losing_it_leaves_other_forms_alone():
    a = saiyan("A: kaioken; B: saw []").a
    assert (a.tail, a.form.id) == (False, "kaioken")
