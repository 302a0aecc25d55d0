"""6.9: Split Form.

Bo's PL is set to one body's where a test is not about the gap: 2,500 for two, 1,250 for four.
"""

import pytest

from game.rules.timing import windup_seconds
from tests.support.ring import PLAIN, SAIYAN, dealt, fight

HALF, QUARTER = {"pl": 2500}, {"pl": 1250}
ONE_DOWN = "A: split 4; B: zap at Ann3 [];"


def hps(ring):
    return [body.hp for body in ring.a.bodies]


def energies(ring):
    return [body.energy for body in ring.a.bodies]


@pytest.mark.parametrize("bodies", ["", "0", "1", "5"])
def test_two_to_four_bodies(bodies):
    assert fight(f"A: split {bodies}!6.9").a.used == ()


def test_splitting_takes_the_turn_is_paid_for_and_divides_the_stats():
    ring = fight("A: split 3")
    assert (hps(ring), energies(ring)) == ([333] * 3, [300] * 3)
    assert (ring.a.pl, ring.a.speed, ring.up) == (1666, 16, "B")


def test_int_is_divided_too():
    assert windup_seconds(fight("A: split 2; B: zap", a={"intellect": 200}).now) == 1.5


def test_a_bodys_pl_limits_its_moves():
    fight("A: split 3; B: pass; A: big zap!3.3")


def test_limited_uses_stay_one_pool():
    script = (
        "A: split 2; B: multi zap at 1 [zanzoken] [zanzoken]; A: pass; B: zap at 2 [zanzoken!6.3]"
    )
    assert hps(fight(script, a={"moves": ("split-form", "zanzoken")}, b=HALF)) == [500, 200]


def test_no_splitting_again_while_split_or_after():
    fight("A: split 2; B: pass; A: split 2!6.9; A: rejoin; A: split 2!6.9")


@pytest.mark.parametrize(("bodies", "start"), [(2, 340), (3, 360), (4, 380)])
def test_the_bodies_attack_under_one_count_and_each_pays(bodies, start):
    ring = fight(f"A: split {bodies}; B: pass; A: zap [dodge]", b={"pl": 5000 // bodies})
    assert (1000 - ring.b.hp, ring.up) == (start - 50, "B")
    assert energies(ring) == [900 // bodies - 100] * bodies


def test_the_gap_is_one_bodys_and_added_once():
    assert dealt("A: split 2; B: pass; A: zap []") == 340 - 10


def test_only_standing_bodies_attack_and_pay():
    ring = fight(ONE_DOWN + "A: zap []", b=QUARTER)
    assert (1000 - ring.b.hp, energies(ring)) == (95 * 3, [125, 125, 225, 125])


def test_each_body_burns_its_own_pl_and_the_whole_keeps_the_burn():
    ring = fight("A: split 2; B: pass; A: zap []", a={"energy": 100})
    assert ring.a.pl == 1500
    assert ring.then("B: pass; A: rejoin").a.pl == 3000


def test_a_combo_has_one_more_strike_for_each_standing_body_beyond_the_first():
    assert dealt("A: split 4; B: pass; A: COMBO!4.1; A: COMBO LP LP LP []", b=QUARTER) == 450
    assert dealt(ONE_DOWN + "A: COMBO LP LP []", b=QUARTER) == 400


@pytest.mark.parametrize("aim", ["at Ann2", "at ann 2", "at 2"])
@pytest.mark.parametrize("attack", ["zap", "COMBO", "shock wave", "renzoku"])
def test_the_opponent_aims_at_one_body(attack, aim):
    assert hps(fight(f"A: split 2; B: {attack} {aim} []", b=HALF)) == [500, 200]


def test_the_default_aim_is_the_standing_body_with_least_hp():
    ring = fight("A: split 2; B: zap at 2 []; A: pass; B: multi zap [] []", b=HALF)
    assert hps(ring) == [200, 0]


def test_the_aim_must_be_a_standing_body():
    fight("A: zap at 1!6.9;" + ONE_DOWN + "A: pass; B: zap at 3!6.9; B: zap at 5!6.9")


@pytest.mark.parametrize("aim", ["at Ann2", "at Ann 2", "at 2"])
def test_a_counter_is_aimed_in_the_count(aim):
    ring = fight(f"A: split 2; B: pass; A: zap [counter zap {aim}, dodge] []", b=HALF)
    assert (hps(ring), ring.b.hp) == ([500, 200], 710)


def test_only_the_body_aimed_at_pays_for_its_defence():
    assert energies(fight("A: split 2; B: zap at 2 [deflect barrier]")) == [450, 220]


def test_all_the_standing_bodies_throw_a_counter():
    ring = fight("A: split 4; B: zap at 1 [counter zap] []", b=QUARTER)
    assert (ring.b.hp, energies(ring)) == (1000 - 95 * 3, [225, 125, 125, 125])


def test_a_multi_attack_a_charged_move_and_a_round_all_split():
    start = "A: renzoku [zanzoken]; B: pass; A: split 2; B: pass;"
    assert dealt(start + "A: renzoku multi zap [] []", b=HALF) == 340 + 50 + 340
    assert dealt("A: split 2; B: pass; A: bomb; B: pass; A: bomb []", b=HALF) == 540


def test_a_finisher_takes_one_body_at_or_under_500_over_n():
    ring = fight("A: split 2; B: zap at 2 [dodge]; A: pass; B: finisher zap at 1!5.2", b=HALF)
    ring.then("B: finisher zap")
    assert (hps(ring), ring.now.outcome, ring.a.dead, ring.up) == ([500, 0], None, False, "A")


def test_a_finisher_on_the_last_body_kills():
    ring = fight("A: split 2; B: finisher zap; A: pass; B: finisher zap", a={"hp": 500})
    assert (ring.now.outcome.winner, ring.a.dead) == (1, True)


def test_when_all_are_down_the_fighter_has_lost():
    ring = fight("A: split 2; B: multi zap at 2 [] []", a={"hp": 200})
    assert (ring.now.outcome[:2], ring.a.dead) == ((1, "knockout"), False)


def test_a_knocked_out_body_cannot_be_healed():
    script = ONE_DOWN + "A: pass; B: zap at 1 [dodge dodge]; A: senzu"
    assert hps(fight(script, a={"items": {"senzu": 1}}, b=QUARTER)) == [250, 250, 0, 250]


def test_a_score_sheet_shows_summed_hp_and_energy_and_one_bodys_pl():
    a = fight("A: split 2; B: zap []", b=HALF).a
    assert (a.hp, a.energy, a.pl) == (700, 900, 2500)


def test_rejoining_is_free_and_divides_the_damage():
    ring = fight("A: pass; B: zap []; A: split 3; B: zap [deflect dodge]; A: rejoin")
    assert (ring.a.hp, ring.a.energy, ring.a.pl) == (700 - 185 // 3, 890, 5000)
    assert ring.up == "A"


def test_a_body_takes_no_more_damage_than_it_has_hp():
    assert fight(ONE_DOWN + "A: rejoin").a.hp == 1000 - 250 // 4


def test_only_the_split_rejoin():
    fight("A: rejoin!6.9")


def test_a_form_multiplies_and_costs_every_body():
    ring = fight("A: kaioken; B: pass; A: split 2; B: pass", a=SAIYAN)
    assert (ring.a.pl, hps(ring)) == (5000, [985 // 2 - 15] * 2)


def test_a_drop_or_a_self_destruct_takes_one_body():
    touch = "A: split 2; B: COMBO at 1 [LP RP LK RP RK]; A: pass;"
    assert hps(fight(touch + "B: drop at 2 []", a={"moves": ("split-form",)}, b=HALF)) == [450, 200]
    ring = fight(touch + "B: self-destruct", b=HALF)
    assert (hps(ring), ring.now.outcome.winner, ring.a.dead) == ([0, 500], 0, False)


def test_the_split_self_destruct_with_all_their_hp():
    ring = fight("A: split 2; B: COMBO []; A: self-destruct", b={**PLAIN, **HALF})
    assert (ring.hp, ring.a.dead) == ((0, 300), True)
