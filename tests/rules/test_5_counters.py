"""Section 5: counters and finishers."""

import pytest

from game.rules.state import Phase
from tests.support.ring import PLAIN, SAIYAN, dealt, fight


def test_the_hit_is_taken_then_the_counter_has_its_own_count_and_price():
    ring = fight("A: saw [dodge dodge dodge counter: zap]")
    assert (ring.hp, ring.up) == ((1000, 850), "A")
    ring.then("[dodge dodge dodge dodge]")
    assert (ring.hp, ring.energy) == ((900, 850), (900, 900))


def test_a_counter_may_be_a_combo():
    assert fight("A: zap [counter COMBO, dodge] [LP]").hp == (750, 750)


def test_a_counter_burns_pl_like_any_move_and_only_after_the_hit():
    ring = fight("A: zap [counter zap] []", b={"energy": 0})
    assert (ring.hp, ring.b.pl) == ((705, 700), 4000)


def test_once_a_match_for_each_fighter():
    ring = fight("A: zap [counter zap] []; B: zap [counter zap] []; A: zap [counter!5.1]")
    assert ring.now.phase is Phase.TURN


def test_a_counter_cannot_be_countered_and_the_try_is_not_spent():
    ring = fight("A: zap [counter zap] [counter zap!5.1]; B: zap [counter zap] []")
    assert ring.hp == (400, 400)


def test_it_does_not_use_up_the_next_turn():
    ring = fight("A: zap [counter zap] []")
    assert (ring.up, ring.now.phase) == ("B", Phase.TURN)


def test_it_is_lost_to_a_knockout():
    ring = fight("A: zap [counter zap]", b={"hp": 300})
    assert (ring.now.outcome.winner, ring.a.hp, ring.b.energy) == (0, 1000, 1000)


def test_the_move_straight_after_counter_is_never_a_blast_or_a_match():
    assert dealt("A: zap [counter big zap]") == 300
    assert dealt("A: COMBO [counter COMBO]") == 300


def test_a_later_move_is_a_blast_or_a_match_again():
    assert fight("A: zap [counter zap, zap] []").hp == (700, 1000)
    assert fight("A: COMBO [counter COMBO, COMBO] []").hp == (700, 1000)


def test_counter_alone_reserves_it():
    ring = fight("A: zap [counter, dodge]")
    assert (ring.now.phase, ring.up, ring.b.hp) == (Phase.COUNTER, "B", 750)
    assert ring.then("A: zap!1.2; B: huge!3.3; B: zap []").a.hp == 700


def test_a_reserved_counter_can_be_let_go_and_stays_spent():
    assert fight("A: zap [counter]; B: pass; B: pass; A: zap [counter!5.1]").a.hp == 1000


@pytest.mark.parametrize(
    "move", ["saurken", "shock wave", "multi zap", "finisher zap", "kaioken", "self-destruct"]
)
def test_a_counter_is_a_ki_move_or_a_combo_and_nothing_else(move):
    ring = fight(f"A: zap [counter {move}!5.1]", a={"hp": 100}, b=SAIYAN)
    assert (ring.now.phase, ring.b.used, ring.b.hp) == (Phase.TURN, (), 700)
    ring.then(f"B: pass; A: zap [counter]; B: {move}!5.1")


def test_a_counter_that_the_hit_puts_out_of_reach_is_chosen_again():
    ring = fight("A: pass; B: oozaru pass; A: saw [counter huge]", b=SAIYAN, full_moon=True)
    assert (ring.now.phase, ring.b.energy) == (Phase.COUNTER, 1000)


@pytest.mark.parametrize(
    "script",
    [
        "A: multi zap [counter saw]",
        "A: zanzoken zap [counter saw]",
        "A: zanzoken zap [counter]; B: saw",
    ],
)
def test_it_comes_before_any_further_attack_of_the_turn(script):
    attack = fight(script).now.count.attack
    assert (attack.seat, attack.move.id) == (1, "saw")


def test_a_counter_that_knocks_out_ends_the_rest_of_the_turn():
    ring = fight("A: multi zap [counter zap] []", a={"hp": 300})
    assert (ring.now.outcome.winner, ring.b.hp) == (1, 700)


def test_a_counter_then_the_returned_blast_then_the_rest_of_a_multi_attack():
    ring = fight(f"A: multi orb [counter zap, {'deflect ' * 4}]")
    waiting = (ring.now.count.attack, *ring.now.queue)
    assert [each.origin for each in waiting] == ["counter", "returned", "turn"]
    assert ring.then("[barrier] [dodge] []").hp == (750, 700)


def test_a_finisher_wins_at_once_at_500_hp():
    ring = fight("A: finisher: zap", b={"hp": 500})
    assert (ring.now.outcome[:2], ring.b.hp, ring.now.count) == ((0, "finisher"), 0, None)


def test_not_at_501():
    assert fight("A: finisher: zap!5.2", b={"hp": 501}).up == "A"


@pytest.mark.parametrize(("kind", "dead"), [("battle", True), ("spar", False)])
def test_it_kills_only_in_a_battle(kind, dead):
    assert fight("A: finisher zap", b={"hp": 500}, kind=kind).b.dead is dead


@pytest.mark.parametrize("move", ["huge", "bomb"])
def test_it_names_any_known_ki_move_and_costs_nothing(move):
    a = fight(f"A: finisher {move}", a={"energy": 7}, b={"hp": 1}).a
    assert (a.energy, a.pl) == (7, 5000)


def test_it_names_nothing_else():
    script = "A: finisher saw!3.3; A: finisher!5.2; A: finisher COMBO!5.2; A: finisher saurken!5.2"
    assert not fight(script, a=PLAIN, b={"hp": 1}).now.outcome


def test_it_is_never_an_extra_attack_or_a_defence():
    script = "A: zanzoken; A: finisher zap!6.3; A: zap [finisher zap!2.1]; A: finisher zap!6.3"
    assert fight(script, a={"hp": 500}, b={"hp": 500}).hp == (500, 200)


def test_holding_back_spares_the_foe():
    ring = fight("A: zap []", b={"hp": 100})
    assert (ring.now.outcome.winner, ring.b.dead) == (0, False)
