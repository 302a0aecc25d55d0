"""The radar, the rival and the dragon."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign.calendar import hub
from game.campaign.dragon_balls import hunt
from game.campaign.dragon_balls.deck import is_guardian
from game.campaign.encounters import scenes
from game.campaign.offers import Closed
from game.simulation.searcher import Searcher
from tests.support.campaigns import (
    answer,
    dig_up,
    end_day,
    fought,
    new_campaign,
    offer,
    paperwork,
    take,
)

SEEDS = st.integers(0, 2**32)


def places(campaign):
    return [ball.at for ball in hunt.current(campaign).balls]


def test_the_seed_lays_out_the_map_the_encounters_and_the_challengers(catalogue):
    campaigns = [new_campaign(catalogue, seed) for seed in (1, 1, *range(2, 9))]
    layouts = [(places(each), dig_up(each).encounter, each.state.board[0]) for each in campaigns]
    assert layouts[0] == layouts[1]
    assert all(len(set(map(str, part))) > 1 for part in zip(*layouts, strict=True))


@settings(max_examples=12)
@given(seed=SEEDS)
def test_the_radar_never_lies_and_deduction_finds_a_ball_in_about_a_day(catalogue, seed):
    campaign = new_campaign(catalogue, seed)
    search, searcher = hunt.current(campaign), Searcher(campaign)
    while not campaign.step:
        try:
            searcher.next_move()()
        except Closed:
            end_day(campaign)
        if search.pings:
            assert search.balls[search.locked].at in hunt.radar(campaign).possible
    assert campaign.state.day <= 2


def test_int_narrows_the_ring_and_flight_speeds_the_walk(catalogue):
    wild, capsule, temple = (
        new_campaign(catalogue, origin=id) for id in ("wild", "capsule", "temple")
    )
    for campaign in (wild, capsule, temple):
        hunt.ping(campaign)
        hunt.walk(campaign, 1, 0)
    assert hunt.radar(capsule).possible != hunt.radar(wild).possible
    assert hunt.band_width(capsule) < hunt.band_width(wild)
    assert temple.state.minutes < wild.state.minutes


def test_a_step_that_the_day_has_no_time_for_costs_nothing(catalogue):
    campaign = new_campaign(catalogue, minutes=590)
    with pytest.raises(Closed, match="today has 10m left"):
        hunt.dig(campaign)
    assert (campaign.state.minutes, hunt.current(campaign).digs) == (590, [])


@settings(max_examples=20)
@given(seed=SEEDS)
def test_at_most_half_of_the_balls_are_guarded(catalogue, seed):
    campaign = new_campaign(catalogue, seed)
    met = [catalogue.encounters[dig_up(campaign, number).encounter] for number in range(7)]
    assert len({each.id for each in met}) == 7
    assert sum(map(is_guardian, met)) <= 3


@pytest.mark.parametrize(
    ("result", "holder"),
    [((0, "finisher"), "you"), ((1, "finisher"), "ground"), ((1, "forfeit"), "rival")],
)
def test_forfeiting_gives_up_the_ball_and_dying_leaves_it(catalogue, result, holder):
    campaign = new_campaign(catalogue)
    ball = dig_up(campaign, encounter="dinosaur")
    answer(campaign, "fight")
    fought(campaign, *result)
    assert ball.holder == holder


def test_a_trade_can_wait_until_it_is_affordable(catalogue):
    campaign = new_campaign(catalogue, zeni=0)
    ball = dig_up(campaign, encounter="antiques")
    assert offer(scenes.offers(campaign), "buy").closed == "It costs 400 zeni, and you have 0."
    answer(campaign, "leave")
    campaign.you.zeni = 400
    hunt.dig(campaign)
    answer(campaign, "buy")
    assert (ball.holder, campaign.you.zeni) == ("you", 0)


def test_the_rival_collects_and_can_be_beaten_for_the_bag(catalogue):
    campaign = new_campaign(catalogue, boss_day=99)
    for _ in range(40):
        end_day(campaign)
    assert hunt.held(campaign, "rival") == campaign.economy.rival_bag
    hunt.current(campaign).you = hunt.current(campaign).rival
    hunt.confront(campaign)
    answer(campaign, "fight")
    fought(campaign)
    paperwork(campaign)
    assert (hunt.held(campaign), hunt.held(campaign, "rival")) == (campaign.economy.rival_bag, 0)


def test_seven_balls_grant_one_wish_then_scatter_as_stone(catalogue):
    campaign = new_campaign(catalogue, boss_day=99)
    hp, before = campaign.sheet.hp, places(campaign)
    assert hub.summoning(campaign) == []
    for number in range(7):
        hunt.hand_over(campaign, number, "you")
    take(campaign, hub.summoning(campaign), "summon")
    answer(campaign, "body")
    assert (campaign.sheet.hp - hp, hunt.held(campaign), campaign.state.tally.wishes) == (100, 0, 1)
    assert places(campaign) != before
    for _ in range(7):
        assert "stone" in hunt.closed(campaign)
        end_day(campaign)
    assert not hunt.closed(campaign)
