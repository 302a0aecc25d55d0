"""6.1: flight, jumping and dropping."""

import pytest

from tests.support.ring import PLAIN, TECHNIQUES, dealt, fight

TOUCH = "A: COMBO [LP RP LK RP RK]; B: pass;"  # one strike lands, for 50


@pytest.mark.parametrize(
    "line",
    [
        *("fly", "solar flare", "saurken", "fake moon", "zanzoken", "teleport combined"),
        *("multi zap", "shock wave", "renzoku", "split 2", "self-destruct", "fuse"),
    ],
)
def test_every_technique_must_be_known(line):
    assert fight(f"A: {line}!3.3", a=PLAIN).up == "A"


@pytest.mark.parametrize("word", ["fly", "zanzoken", "teleport", "barrier", "absorb", "sense"])
def test_every_defending_technique_must_be_known(word):
    assert dealt(f"A: zap [{word}!3.3]", b=PLAIN) == 300


@pytest.mark.parametrize("line", ["fly zap", "bukujutsu + zap", "zap + fly"])
def test_flying_is_free_and_goes_with_another_move(line):
    ring = fight(f"A: {line} []")
    assert (ring.a.flying, ring.a.energy, ring.b.hp) == (True, 900, 700)


@pytest.mark.parametrize(
    "script",
    ["B: fly", "A: zap; B: fly []", "A: zap [counter]; B: fly", "A: solar flare [fly]"],
)
def test_flying_is_free_at_any_time(script):
    assert fight(script).b.flying


def test_landing_is_free_on_ones_own_turn_only():
    ring = fight("B: fly; B: land!1.2; A: land!6.1; A: zap [land!2.1]; B: land")
    assert (ring.b.flying, ring.up) == (False, "B")


def test_in_a_count_it_is_one_dodge_and_that_count_gets_no_longer():
    ring = fight("A: multi zap [fly, fly!6.1] []")
    numbers = "".join(line.text for line in ring.recorded.log if line.kind == "number")
    assert (ring.b.hp, numbers) == (450, "54321654321")


def test_staying_up_costs_ten_at_the_start_of_each_own_turn():
    assert fight("A: fly pass; B: pass; A: pass; B: pass").a.energy == 980


def test_a_fighter_who_cannot_pay_lands_and_burns_nothing():
    a = fight("A: fly pass; B: pass", a={"energy": 9}).a
    assert (a.flying, a.energy, a.pl) == (False, 9, 5000)


def test_the_grounded_still_dodge_block_deflect_counter_and_fire():
    ring = fight("A: fly zap [dodge block deflect counter zap] []; B: zap []", b=PLAIN)
    assert ring.hp == (400, 860)


def test_a_combo_cannot_reach_a_flier_from_the_ground():
    fight("B: fly; A: COMBO!6.1; A: pass; B: zap [counter COMBO!6.1]")


def test_a_fliers_combo_reaches_anyone():
    assert dealt("A: fly COMBO []") == dealt("B: fly; A: fly COMBO []") == 300


def test_flying_off_in_a_combos_count_does_not_escape_it():
    assert dealt("A: COMBO [fly, LP]") == 250


def test_a_jump_is_free_needs_no_technique_and_pays_the_cheapest_move_twice():
    ring = fight("B: fly; A: jump; A: COMBO []", a={"moves": ("big-zap", "zap")})
    assert (ring.a.energy, ring.b.hp, ring.a.flying) == (800, 700, False)


def test_a_jump_burns_pl_when_energy_is_short():
    assert fight("B: fly; A: jump", a={"energy": 150}).a.pl == 4500


def test_a_jump_needs_a_ki_move_and_a_flier_to_reach():
    fight("B: fly; A: jump!6.1", a={"moves": TECHNIQUES})
    fight("A: jump!6.1; B: fly; A: jump; A: jump!6.1")


def test_a_jump_is_good_for_one_combo():
    fight("B: fly; A: zanzoken jump COMBO []; A: COMBO!6.1")
    fight("B: fly; A: jump pass; B: pass; A: COMBO!6.1")


def test_a_reserved_counter_may_jump():
    assert fight("A: fly zap [counter]; B: jump COMBO []").a.hp == 700


def test_a_drop_takes_the_turn_and_is_300_with_no_gap():
    ring = fight(TOUCH + "A: drop []", a={"pl": 15_000}, b=PLAIN)
    assert (ring.b.hp, ring.up) == (1000 - 100 - 300, "B")


def test_a_drop_needs_touching_a_flier_and_one_who_cannot_fly():
    fight("A: drop!6.1", b=PLAIN)
    fight(TOUCH + "A: drop!6.1")
    fight(TOUCH + "A: drop!6.1", a=PLAIN, b=PLAIN)


def test_firing_at_the_ground_slows_the_fall_for_its_energy_and_is_not_a_turn():
    ring = fight(TOUCH + "A: drop [zap]", b=PLAIN)
    assert (ring.b.hp, ring.b.energy, ring.up) == (950, 900, "B")


def test_slowing_a_fall_may_burn_and_is_not_one_of_the_two_blasts():
    b = fight(TOUCH + "A: drop [zap]", b={**PLAIN, "energy": 0}).b
    assert (b.hp, b.pl, b.used) == (950, 4000, ())


def test_touching_never_outlasts_a_lost_turn_so_the_blind_are_never_dropped():
    fight("A: COMBO []; B: saurken; B: drop!6.1", a=PLAIN)
    fight(TOUCH + "A: saurken; A: drop!6.1", b=PLAIN)
