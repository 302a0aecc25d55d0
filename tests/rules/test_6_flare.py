"""6.2: Solar Flare and Saurken."""

import pytest

from tests.support.ring import PLAIN, dealt, fight

both = pytest.mark.parametrize("move", ["solar flare", "saurken"])
ANSWERS = {
    "scouter": {"moves": (), "items": {"scouter": 1}},
    "sense": {"moves": ("energy-sense",)},
    "barrier": {"moves": ("ki-barrier",)},
    "absorb": {"moves": ("energy-absorption",)},
}


@both
def test_it_hits_with_no_count_and_no_damage_and_is_paid_for(move):
    ring = fight(f"A: {move}", a={"pl": 50_000}, b=PLAIN)
    assert (ring.now.count, ring.b.hp, ring.a.energy) == (None, 1000, 850)


@both
def test_it_burns_pl_when_energy_is_short(move):
    assert fight(f"A: {move}", a={"energy": 0}, b=PLAIN).a.pl == 3500


@both
def test_the_target_loses_a_turn_without_a_word(move):
    ring = fight(f"A: {move}; B: zap!1.2", b=PLAIN)
    assert (ring.up, ring.now.round) == ("A", 2)


@both
def test_the_target_can_only_block_the_attack_that_follows(move):
    assert dealt(f"A: {move}; A: zap [block, dodge!6.2, block, block]", b=PLAIN) == 210


def test_against_a_combo_each_block_takes_30_off_the_total():
    assert dealt("A: saurken; A: COMBO [LP!6.2, block, oops, block]") == 240


@pytest.mark.parametrize("second", ["multi zap [dodge!6.2]", "zanzoken zap [dodge!6.2]; A: zap"])
def test_blindness_covers_one_attack(second):
    assert dealt(f"A: saurken; A: {second} [dodge]") == 550


def test_blindness_covers_the_users_next_turn_only():
    assert dealt("A: saurken; A: pass; B: zap [counter zap] [dodge]; A: zap [dodge]") == 500


def test_a_charged_move_cannot_be_gathered_and_fired_within_it():
    assert dealt("A: saurken; A: bomb; B: pass; A: bomb [dodge]") == 450


@both
def test_three_a_match(move):
    fight(f"A: {move}; A: pass; B: pass;" * 3 + f"A: {move}!6.2", b=PLAIN)


def test_each_has_its_own_three():
    assert fight("A: saurken; A: solar flare;" * 3, b=PLAIN).now.round == 7


def test_solar_flare_never_on_two_own_turns_in_a_row():
    fight("A: solar flare; A: solar flare!6.2; A: pass; B: pass; A: solar flare", b=PLAIN)
    fight("A: solar flare [sense]; B: pass; A: solar flare!6.2")


def test_saurken_may_follow_itself():
    assert dealt("A: saurken; A: saurken; A: zap [dodge!6.2]") == 300


def test_strict_allows_two_solar_flares_and_still_three_saurkens():
    script = "A: saurken; A: solar flare;" * 2 + "A: saurken; A: solar flare!6.2"
    fight(script, b=PLAIN, rules="strict")


def test_that_is_stricts_only_difference(catalogue):
    standard, strict = (vars(catalogue.rules[id]) for id in ("standard", "strict"))
    assert {key for key in strict if strict[key] != standard[key]} == {
        "id",
        "name",
        "about",
        "limits",
    }
    assert strict["limits"] == {"solar-flare": 2}


@pytest.mark.parametrize("word", ANSWERS)
def test_each_of_four_answers_stops_solar_flare(word):
    ring = fight(f"A: solar flare [{word}]", b=ANSWERS[word])
    assert ring.up == "B"
    assert ring.then("B: pass; A: zap [dodge]").b.hp == 750


@pytest.mark.parametrize("word", ANSWERS)
def test_but_only_if_used(word):
    assert dealt("A: solar flare []; A: zap [dodge!6.2]", b=ANSWERS[word]) == 300


def test_having_an_answer_gives_a_count_even_if_it_cannot_be_paid_for():
    assert fight("A: solar flare [barrier!6.4]", b={**ANSWERS["barrier"], "energy": 49}).up == "A"


def test_flight_or_a_senzu_is_no_answer():
    assert not fight("A: solar flare", b={"moves": ("bukujutsu",), "items": {"senzu": 1}}).now.count


def test_a_scouter_is_never_used_up():
    script = "A: solar flare [scouter]; B: pass; A: pass; B: pass;" * 2
    assert fight(script, b=ANSWERS["scouter"]).b.holds("scouter") == 1


def test_nothing_stops_saurken():
    ring = fight("A: saurken", b={"items": {"scouter": 1}})
    assert (ring.now.count, ring.up) == (None, "A")


@pytest.mark.parametrize(("move", "word"), [("solar flare", "blind"), ("saurken", "distracted")])
def test_solar_flare_blinds_and_saurken_distracts(move, word):
    ring = fight(f"A: {move}", b=PLAIN)
    assert f"Bo is {word}: a turn lost" in ring.recorded.transcript()
    assert [each.label(2) for each in ring.b.conditions] == [word]
    ring.recorded.say(0, "zap")
    ring.recorded.open_count()
    assert (ring.now.count.blind, ring.now.count.hindrance) == (True, word)
    assert f"Bo is {word}, and can only block" in str(ring.recorded.hear("dodge")[0].refusal)
