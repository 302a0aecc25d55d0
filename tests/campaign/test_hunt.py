"""The radar, the rival and the dragon."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign.calendar import hub
from game.campaign.campaign import Closed
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes
from game.simulation.searcher import Searcher
from tests.support.campaigns import (
    answer,
    dig_up,
    end_day,
    fought,
    new_tale,
    offer,
    paperwork,
    take,
)

SEEDS = st.integers(0, 2**32)


def places(tale):
    return [ball.at for ball in hunt.current(tale).balls]


def test_the_seed_lays_out_the_map_the_encounters_and_the_challengers(catalogue):
    tales = [new_tale(catalogue, seed) for seed in (1, 1, *range(2, 9))]
    layouts = [(places(each), dig_up(each).encounter, each.run.board[0]) for each in tales]
    assert layouts[0] == layouts[1]
    assert all(len(set(map(str, part))) > 1 for part in zip(*layouts, strict=True))


@settings(max_examples=12)
@given(seed=SEEDS)
def test_the_radar_never_lies_and_deduction_finds_a_ball_in_about_a_day(catalogue, seed):
    tale = new_tale(catalogue, seed)
    state, searcher = hunt.current(tale), Searcher(tale)
    while not tale.step:
        try:
            searcher.next_move()()
        except Closed:
            end_day(tale)
        if state.pings:
            assert state.balls[state.locked].at in hunt.possible(tale)
    assert tale.run.day <= 2


def test_int_narrows_the_ring_and_flight_speeds_the_walk(catalogue):
    wild, capsule, temple = (new_tale(catalogue, origin=id) for id in ("wild", "capsule", "temple"))
    for tale in (wild, capsule, temple):
        hunt.ping(tale)
        hunt.walk(tale, 1, 0)
    assert hunt.possible(capsule) != hunt.possible(wild)
    assert hunt.band_width(capsule) < hunt.band_width(wild)
    assert temple.run.minutes < wild.run.minutes


def test_a_step_that_the_day_has_no_time_for_costs_nothing(catalogue):
    tale = new_tale(catalogue, minutes=590)
    with pytest.raises(Closed, match="today has 10m left"):
        hunt.dig(tale)
    assert (tale.run.minutes, hunt.current(tale).digs) == (590, [])


@settings(max_examples=20)
@given(seed=SEEDS)
def test_at_most_half_of_the_balls_are_guarded(catalogue, seed):
    tale = new_tale(catalogue, seed)
    met = [catalogue.encounters[dig_up(tale, number).encounter] for number in range(7)]
    assert len({each.id for each in met}) == 7
    assert sum(map(hunt.is_guardian, met)) <= 3


@pytest.mark.parametrize(
    ("result", "holder"),
    [((0, "finisher"), "you"), ((1, "finisher"), "you"), ((1, "forfeit"), "rival")],
)
def test_forfeiting_gives_up_the_ball_and_dying_keeps_it(catalogue, result, holder):
    tale = new_tale(catalogue)
    ball = dig_up(tale, encounter="dinosaur")
    answer(tale, "fight")
    fought(tale, *result)
    assert ball.holder == holder


def test_a_trade_can_wait_until_it_is_affordable(catalogue):
    tale = new_tale(catalogue, zeni=0)
    ball = dig_up(tale, encounter="antiques")
    assert offer(scenes.offers(tale), "buy").closed == "It costs 400 zeni, and you have 0."
    answer(tale, "leave")
    tale.run.zeni = 400
    hunt.dig(tale)
    answer(tale, "buy")
    assert (ball.holder, tale.run.zeni) == ("you", 0)


def test_the_rival_collects_and_can_be_beaten_for_the_bag(catalogue):
    tale = new_tale(catalogue, boss_day=99)
    for _ in range(40):
        end_day(tale)
    assert hunt.held(tale, "rival") == tale.economy.rival_bag
    hunt.current(tale).you = hunt.current(tale).rival
    hunt.confront(tale)
    answer(tale, "fight")
    fought(tale)
    paperwork(tale)
    assert (hunt.held(tale), hunt.held(tale, "rival")) == (tale.economy.rival_bag, 0)


def test_seven_balls_grant_one_wish_then_scatter_as_stone(catalogue):
    tale = new_tale(catalogue, boss_day=99)
    hp, before = tale.sheet.hp, places(tale)
    assert hub.summoning(tale) == []
    for number in range(7):
        hunt.hand_over(tale, number, "you")
    take(tale, hub.summoning(tale), "summon")
    answer(tale, "body")
    assert (tale.sheet.hp - hp, hunt.held(tale), tale.run.tally.wishes) == (100, 0, 1)
    assert places(tale) != before
    for _ in range(7):
        assert "stone" in hunt.closed(tale)
        end_day(tale)
    assert not hunt.closed(tale)
