"""Section 1: the sheet and the match. The clock's part of 1.4 and 1.5 is in tests/play."""

import pytest

from game.content.loader import load
from game.rules.match import Start
from game.rules.parser import Unknown
from tests.support.ring import fight


def test_the_reference_sheet(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("characters: {cy: {pl: 5000}}")
    cy = load([pack]).characters["cy"]
    assert (cy.pl, cy.hp, cy.energy, cy.speed, cy.intellect) == (5000, 1000, 300, 50, 25)


def test_fighters_alternate():
    assert fight("B: zap!1.2; A: zap []; A: zap!1.2; B: zap []").up == "A"


@pytest.mark.parametrize(("speed", "first"), [(49, "A"), (50, "A"), (51, "B")])
def test_the_faster_goes_first_or_else_the_first_named(speed, first):
    assert fight(b={"speed": speed}).up == first


@pytest.mark.parametrize("line", ["zap + saw", "zap COMBO", "saurken zap", "zanzoken zap zap"])
def test_two_moves_never_combine(line):
    assert fight(f"A: {line}!1.2").energy == (1000, 1000)


def test_free_actions_come_before_the_move():
    ring = fight("A: fly; A: land; A: fly + zap []")
    assert (ring.a.flying, ring.b.hp, ring.up) == (True, 700, "B")


def test_an_illegal_action_costs_nothing_not_even_the_free_ones_on_its_line():
    ring = fight("A: zanzoken fly huge!3.3")
    assert (ring.up, ring.a.energy, ring.a.flying, ring.a.used) == ("A", 1000, False, ())


def test_nonsense_is_told_apart_from_an_illegal_action():
    with pytest.raises(Unknown, match="'moonwalk'"):
        fight("A: fly moonwalk")


@pytest.mark.parametrize("kind", ["battle", "spar"])
def test_a_knockout_loses_alive(kind):
    ring = fight("A: zap []", b={"hp": 250}, kind=kind)
    assert (ring.now.outcome[:2], ring.b.hp, ring.b.dead) == ((0, "knockout"), 0, False)


def test_nothing_follows_the_end():
    assert fight("A: zap []; B: zap!1.3; A: forfeit!1.3", b={"hp": 300}).now.outcome.winner == 0


def test_thirty_rounds_are_a_tie():
    ring = fight("A: pass; B: pass;" * 29 + "A: pass")
    assert ring.now.outcome is None
    assert ring.then("B: pass").now.outcome[:2] == (None, "round limit")


def test_the_last_turn_is_played_out_with_its_counter():
    ring = fight("A: pass; B: pass;" * 29 + "A: pass; B: zap [counter zap] []", b={"hp": 300})
    assert ring.now.outcome[:2] == (0, "knockout")


@pytest.mark.parametrize(("who", "winner"), [("A", 1), ("B", 0)])
def test_a_forfeit_loses_on_either_turn_and_never_kills(who, winner):
    ring = fight(f"{who}: forfeit")
    assert (ring.now.outcome.winner, ring.a.dead, ring.b.dead) == (winner, False, False)


@pytest.mark.parametrize("script", ["A: offer tie; B: accept", "B: offer tie; A: accept"])
def test_a_tie_is_offered_and_accepted_on_either_turn(script):
    assert fight(script).now.outcome[:2] == (None, "agreed")


def test_a_declined_offer_is_gone_and_costs_no_turn():
    ring = fight("A: offer tie; B: decline; B: accept!1.4")
    assert (ring.now.outcome, ring.up) == (None, "A")


def test_only_the_other_fighter_answers_an_offer():
    assert fight("A: accept!1.4; A: offer tie; A: accept!1.4; A: decline!1.4").now.tie_offer == 0


def test_an_offer_stands_until_the_other_fights_on():
    assert fight("A: offer tie; A: zap [dodge]; B: accept").now.outcome.reason == "agreed"
    assert not fight("B: offer tie; A: pass; A: accept!1.4").now.outcome


def test_an_offer_in_a_wind_up_leaves_the_count_to_run():
    assert fight("A: zap; B: offer tie; A: decline [dodge]").b.hp == 750
    assert fight("A: zap; B: offer tie; A: accept", b={"hp": 1}).now.outcome.reason == "agreed"


def test_a_fighter_may_be_away_for_five_minutes():
    assert fight().now.match.rules.away_seconds == 300


def test_a_senzu_takes_the_turn_and_restores_hp_and_energy():
    ring = fight("A: senzu", a={"items": {"senzu": 1}}, starts=(Start(10, 5), Start()))
    assert (ring.a.hp, ring.a.energy, ring.up) == (1000, 1000, "B")
    ring.then("B: senzu!1.6; B: zap [senzu!1.6]; A: senzu!1.6")


def test_a_senzu_is_no_defence():
    ring = fight("A: zap [senzu!2.1]", b={"items": {"senzu": 1}})
    assert (ring.b.hp, ring.b.holds("senzu")) == (700, 1)


def test_a_pass_gives_the_turn_up():
    ring = fight("A: pass")
    assert (ring.up, ring.hp, ring.energy) == ("B", (1000, 1000), (1000, 1000))
