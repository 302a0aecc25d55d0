"""6.3: Zanzoken and Instant Transmission."""

import pytest

from tests.support.ring import SAIYAN, dealt, fight

EIGHT = "COMBO LP LP"


@pytest.mark.parametrize(("id", "word"), [("zanzoken",) * 2, ("instant-transmission", "teleport")])
def test_each_gives_two_charges_that_last_the_match(id, word):
    script = f"A: zap [{word}]; B: pass;" * 2 + f"A: zap [{word}!6.3]"
    assert dealt(script, b={"moves": (id,)}) == 300


def test_both_give_four_in_any_mix():
    ring = fight(
        "A: teleport zap []; A: zap []; B: zap [zanzoken]; A: pass; B: zap [zanzoken];"
        "A: zanzoken combined; A: zanzoken!6.3; A: teleport!6.3"
    )
    assert (ring.hp, ring.a.energy) == ((1000, 400), 800)


def test_a_charge_evades_that_whole_attack_and_no_other():
    assert dealt("A: multi zap [zanzoken] []", a={"pl": 45_000}) == 500


def test_a_second_charge_is_not_wasted_on_an_evaded_attack():
    assert fight("A: zap [zanzoken, zanzoken!2.1]").b.used == ("charge",)


def test_a_charge_buys_one_more_attack_each_defended_separately():
    ring = fight("A: zanzoken; A: zap [dodge]; A: COMBO [LP]")
    assert (ring.b.hp, ring.a.energy, ring.up) == (500, 900, "B")


def test_two_charges_buy_two():
    assert dealt("A: zanzoken teleport zap []; A: saw []; A: COMBO []") == 900


def test_it_is_spent_before_the_first_attack_and_on_ones_own_turn():
    fight("B: zanzoken!1.2; A: zanzoken zap []; A: zanzoken!6.3; A: zanzoken combined!6.3")


@pytest.mark.parametrize("move", ["senzu", "saurken", "kaioken", "split 2", "fuse", "fake moon"])
def test_such_a_turn_holds_nothing_but_attacks(move):
    a = {**SAIYAN, "items": {"senzu": 1}, "partner": "pal"}
    fight(f"A: zanzoken; A: {move}!6.3; A: zap []; A: {move}!6.3", a=a)


def test_the_extra_attack_is_a_ki_attack_or_a_combo():
    assert dealt("A: zanzoken shock wave []; A: shock wave!6.3; A: zap []") == 600


def test_a_pass_ends_such_a_turn():
    assert fight("A: zanzoken zanzoken zap []; A: pass").up == "B"


def test_combined_adds_two_strikes_defended_as_one_attack():
    ring = fight(f"A: zanzoken combined; A: COMBO!4.1; A: {EIGHT} [LP]", a={"pl": 7000})
    assert (ring.b.hp, ring.up) == (1000 - 7 * 50 - 10, "B")


def test_combined_twice_adds_four():
    assert dealt(f"A: zanzoken combined teleport combined {EIGHT} RK RK []") == 500


def test_combined_is_for_one_combo_of_this_turn():
    fight(f"A: zanzoken zanzoken combined {EIGHT} []; A: {EIGHT}!4.1; A: COMBO []")
    fight("A: zanzoken combined zap []; B: zap [counter COMBO] []; A: COMBO []")
