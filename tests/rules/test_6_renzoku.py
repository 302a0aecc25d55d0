"""6.8: Renzoku Energy Dan."""

import pytest

from tests.support.ring import dealt, fight

FIRST = "A: renzoku [zanzoken]; B: pass;"


def test_the_first_round_is_an_attack_like_any_other():
    ring = fight("A: renzoku [dodge, deflect]")
    assert (ring.b.hp, ring.a.energy, ring.up) == (830, 900, "B")
    assert dealt("A: renzoku [zap]") == 0


def test_the_next_two_are_free_and_add_50_under_the_same_count():
    ring = fight(FIRST + "A: renzoku; A: zap [dodge]; B: pass; A: renzoku + zap []")
    assert (ring.b.hp, ring.a.energy) == (1000 - 300 - 350, 700)


def test_there_is_no_fourth_round_and_no_second_barrage():
    fight(FIRST + "A: renzoku zap []; B: pass;" * 2 + "A: renzoku!6.8")


def test_one_round_a_turn():
    assert dealt(FIRST + "A: renzoku; A: renzoku!6.8; A: zap []") == 350
    fight("A: zanzoken renzoku []; A: renzoku!6.8")


@pytest.mark.parametrize("two", ["multi zap [] []", "zanzoken zap []; A: zap []"])
def test_it_rides_on_the_turns_first_attack_only(two):
    assert dealt(FIRST + f"A: renzoku {two}") == 650


def test_it_cannot_be_called_after_the_first_attack():
    fight(FIRST + "A: zanzoken zap []; A: renzoku!6.8")


@pytest.mark.parametrize(("words", "damage"), [("LP RP LK RP RK", 100), ("COMBO", 0)])
def test_with_a_combo_it_lands_if_any_strike_does(words, damage):
    assert dealt(FIRST + f"A: renzoku COMBO [{words}]") == damage


def test_it_is_halved_or_evaded_with_its_attack():
    assert dealt(FIRST + "A: renzoku zap [barrier]; B: pass; A: renzoku zap [zanzoken]") == 175


def test_an_uncalled_round_is_destroyed_and_the_third_may_still_follow():
    ring = fight(FIRST + "A: zap []; B: pass; A: renzoku zap []; B: pass; A: renzoku!6.8")
    assert ring.b.hp == 1000 - 300 - 350
    assert "Renzoku round 3: 50 more on Ann's attack." in ring.said


def test_a_round_called_without_an_attack_is_not_kept():
    assert dealt(FIRST + "A: renzoku pass; B: pass; A: zap []") == 300


def test_a_round_cannot_ride_on_a_counter():
    script = "A: renzoku [zanzoken]; B: zap [counter renzoku!5.1, counter]; A: renzoku!6.8"
    assert dealt(script + "; A: zap []") == 300


def test_each_round_is_announced_with_its_number_and_damage():
    ring = fight("A: renzoku")
    assert ring.now.count.attack.name.endswith("round 1")
    ring.then("[]; B: pass; A: renzoku zap []")
    assert "Renzoku round 2: 50 more on Ann's attack." in ring.said
    assert ring.said[-1] == "0 in, damage 350. (300 + 50 round 2 = 350)"
