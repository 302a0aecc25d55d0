"""Section 3: ki attacks, their price and their traits."""

import pytest

from game.rules.timing import beat_scale
from tests.support.ring import PLAIN, SAIYAN, dealt, fight

FOUR_DEFLECTS = "deflect " * 4


@pytest.mark.parametrize(
    ("words", "damage"),
    [("", 300), ("dodge", 250), ("block", 270), ("dodge " * 4, 100), ("dodge block", 220)],
)
def test_an_attack_starts_at_300_less_dodges_and_blocks(words, damage):
    assert dealt(f"A: zap [{words}]") == damage


def test_a_dearer_move_starts_no_higher():
    assert dealt("A: big zap []") == 300


def test_damage_is_never_below_zero():
    assert dealt(f"A: zap [{'dodge ' * 9}]") == 0
    assert dealt("A: zap []", b={"pl": 100_000}) == 0


@pytest.mark.parametrize(
    ("mine", "theirs", "damage"),
    [
        *[(20_000, 10_000, 350), (10_000, 20_000, 250)],
        *[(5999, 5000, 300), (5000, 5999, 300), (6000, 5000, 305), (5000, 6999, 295)],
    ],
)
def test_the_gap_is_five_for_each_whole_thousand(mine, theirs, damage):
    assert dealt("A: zap []", a={"pl": mine}, b={"pl": theirs}) == damage


def test_the_gap_uses_pl_after_forms():
    assert dealt("A: ssj; B: pass; A: zap []", a=SAIYAN) == 335


def test_the_gap_uses_pl_after_the_move_is_paid_for():
    assert dealt("A: big zap []", a={"energy": 0}) == 290


def test_a_move_costs_a_tenth_of_its_pl():
    assert fight("A: zap []; B: big zap []").energy == (900, 800)


def test_a_move_needs_current_pl_at_or_above_its_own():
    assert dealt("A: huge []", a={"pl": 6000}) == 305
    fight("A: huge!3.3; A: kaioken; B: pass; A: huge []", a={**SAIYAN, "pl": 5999})
    fight("A: zap []; B: pass; A: big zap!3.3", a={"pl": 2500, "energy": 0})


def test_a_move_must_be_known():
    assert fight("A: saw!3.3", a=PLAIN).up == "A"


def test_out_of_energy_a_move_burns_its_pl():
    assert fight("A: zap []", a={"energy": 0}).a.pl == 4000


def test_what_energy_is_left_is_spent_and_each_missing_point_burns_ten():
    a = fight("A: zap []", a={"energy": 70}).a
    assert (a.energy, a.pl) == (0, 4700)


def test_a_burn_outlasts_a_senzu():
    a = fight("A: big zap []; B: pass; A: senzu", a={"energy": 100, "items": {"senzu": 1}}).a
    assert (a.energy, a.pl) == (100, 4000)


def test_a_burn_is_taken_off_after_the_multiplier_and_stops_at_zero():
    ring = fight("A: zap []; B: pass; A: kaioken", a={**SAIYAN, "energy": 0})
    assert ring.a.pl == 9000
    assert ring.then("B: pass; A: huge []; B: pass; A: revert").a.pl == 0


def test_built_in_ki_moves_begin_at_1000_and_dearer_ones_have_traits(catalogue):
    blasts = [move for move in catalogue.moves.values() if not move.technique]
    assert min(move.pl for move in blasts) == 1000
    assert [move.id for move in blasts if move.pl > 1000 and not move.traits] == []
    assert [move.id for move in blasts if move.damage is not None] == []


def test_a_move_file_may_set_its_own_start():
    assert dealt("A: pebble [dodge]", a={"moves": ("pebble",)}) == 70


@pytest.mark.parametrize(
    ("words", "damage"),
    [
        *[("dodge " * 3, 300), ("dodge " * 4, 0), ("fly dodge dodge dodge", 0)],
        *[("block deflect dodge", 190), ("dodge dodge deflect deflect", 140)],
    ],
)
def test_homing_dodges_count_only_all_together(words, damage):
    ring = fight(f"A: orb [{words}]")
    assert (1000 - ring.b.hp, ring.now.count) == (damage, None)


def test_four_deflects_send_a_homing_blast_back_however_strong_it_is():
    ring = fight(f"A: orb [{FOUR_DEFLECTS}] []", a={"pl": 25_000})
    assert (ring.hp, ring.energy, ring.up) == ((800, 1000), (900, 960), "B")


def test_a_returned_blast_is_plain():
    ring = fight(f"A: razor orb [{FOUR_DEFLECTS}] [dodge]", a=SAIYAN)
    assert (ring.a.hp, ring.a.tail) == (750, True)
    assert fight(f"A: orb [{FOUR_DEFLECTS}] [{FOUR_DEFLECTS}]").now.count is None


def test_a_returned_blast_can_knock_its_owner_out():
    assert fight(f"A: orb [{FOUR_DEFLECTS}] []", a={"hp": 300}).now.outcome.winner == 1


def test_only_a_homing_blast_that_is_still_coming_is_sent_back():
    assert fight(f"A: zap [{FOUR_DEFLECTS}]").now.count is None
    assert fight(f"A: orb [zanzoken{', deflect!2.1' * 4}]").now.count is None


@pytest.mark.parametrize(
    ("words", "tail"), [("dodge " * 3, False), ("dodge dodge block block", True)]
)
def test_cutting_takes_the_tail_if_150_gets_through(words, tail):
    assert fight(f"A: saw [{words}]", b=SAIYAN).b.tail is tail


def test_no_other_blast_takes_a_tail():
    assert fight("A: zap []", b=SAIYAN).b.tail


def test_piercing_ignores_blocks_unless_the_defender_is_blind():
    assert dealt("A: needle [block!3.5, dodge]") == 250
    assert dealt("A: saurken; A: needle [block]") == 270


def test_wide_makes_a_dodge_worth_20():
    assert dealt("A: flood [dodge, fly, block]") == 230


def test_swift_beats_are_a_tenth_shorter():
    assert beat_scale(fight("A: dart").now) == pytest.approx(0.9)


def test_heavy_cannot_be_deflected_absorbed_or_met():
    ring = fight("A: anvil [deflect!3.5, absorb!3.5, big zap!3.5]")
    assert (ring.b.hp, ring.b.energy) == (700, 1000)


def test_charged_gathers_for_a_turn_in_plain_sight_and_is_paid_then():
    ring = fight("A: bomb")
    assert (ring.up, ring.a.energy, ring.b.hp) == ("B", 900, 1000)
    assert [each.label(1) for each in ring.a.conditions] == ["gathering bomb"]


def test_charged_named_again_fires_at_500():
    ring = fight("A: bomb; B: pass; A: bomb [dodge]")
    assert (ring.a.energy, ring.b.hp) == (900, 550)


@pytest.mark.parametrize("other", ["pass", "zap [zanzoken]"])
def test_any_other_move_wastes_the_charge(other):
    ring = fight(f"A: bomb; B: pass; A: {other}; B: pass; A: bomb")
    assert (ring.now.count, ring.b.hp, ring.up) == (None, 1000, "B")


def test_a_lost_turn_wastes_the_charge():
    assert fight("A: bomb; B: saurken; B: pass; A: bomb").now.count is None


def test_a_free_action_or_a_counter_does_not_waste_it():
    assert dealt("A: bomb; B: zap [counter zap] []; A: fly bomb []") == 800


def test_charged_is_never_a_counter_an_extra_attack_or_a_defence():
    fight("A: bomb; B: zap [counter bomb!3.5, bomb!3.5]; A: zanzoken zap []; A: bomb!3.5")
    fight("A: multi bomb!6.5; A: zanzoken; A: bomb!6.3")


def test_a_deflect_takes_off_80_for_10_energy():
    ring = fight("A: zap [deflect, deflect]")
    assert (ring.b.hp, ring.b.energy) == (860, 980)


def test_a_deflect_needs_real_energy():
    b = fight("A: zap [deflect, deflect!3.6]", b={"energy": 19}).b
    assert (b.hp, b.energy, b.pl) == (780, 9, 5000)


@pytest.mark.parametrize(("answer", "energy"), [("zap", 900), ("big zap", 800)])
def test_a_blast_of_at_least_the_same_pl_cancels_and_is_paid_for(answer, energy):
    ring = fight(f"A: zap [{answer}]")
    assert (ring.hp, ring.b.energy, ring.up) == ((1000, 1000), energy, "B")


def test_a_weaker_blast_takes_off_100():
    assert dealt("A: big zap [zap, dodge]") == 150


def test_a_blast_needs_real_energy_and_to_be_known():
    assert dealt("A: zap [zap!3.7, saw!3.3]", b={**PLAIN, "energy": 99}) == 300


def test_a_blast_once_a_count():
    assert dealt("A: big zap [zap, zap!3.7]") == 200


def test_a_blast_twice_a_match():
    assert dealt("A: zap [zap]; B: pass;" * 2 + "A: zap [zap!3.7]") == 300


@pytest.mark.parametrize("words", ["barrier dodge", "dodge barrier"])
def test_the_order_is_start_gap_barrier_words(words):
    assert dealt(f"A: zap [{words}]", a={"pl": 8000}) == 315 // 2 - 50
