"""Twists, journeys, landmarks and the advice under the map."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.campaign.dragon_balls import hunt, journeys, travel, world_map
from game.campaign.dragon_balls.advice import advice
from game.campaign.dragon_balls.refit import refit
from game.campaign.offers import Closed
from game.campaign.state.dragon_balls import Ping
from game.content.checking.worlds import hunt_faults
from game.simulation.searcher import Searcher
from game.storage.saved_state import as_json, from_json
from tests.support.campaigns import answer, new_campaign
from tests.support.hunts import twisted


def next_ball(campaign, look=lambda: None):
    """Search through one endless day, until somebody has another ball."""
    search, searcher = hunt.current(campaign), Searcher(campaign)
    buried = len(hunt.unfound(search))
    for _ in range(80):
        campaign.state.minutes = 0
        look()
        searcher.next_move()()
        if campaign.step:
            hunt.hand_over(campaign, campaign.pop().ball, "you")
        if len(hunt.unfound(search)) < buried:
            return
    raise AssertionError("no ball was found")


@pytest.mark.parametrize("world", ["earth", "namek"])
@pytest.mark.parametrize("kind", ["moving", "jammed", "sunken", "decoy", "race"])
def test_under_any_twist_the_radar_is_honest_and_the_advice_is_of_use(catalogue, world, kind):
    for seed in range(3):
        campaign = twisted(catalogue, kind, seed, world)
        assert hunt.radar(campaign).kind == kind

        def look(campaign=campaign):
            radar, said = hunt.radar(campaign), advice(campaign)
            assert radar.hunt.balls[radar.hunt.locked].at in radar.possible
            if "ping" in said:
                assert len(radar.answers(radar.hunt.you)) > 1
            assert ("Enter" in said) == radar.finished
            assert len(said) <= 78

        next_ball(campaign, look)


def test_the_first_ball_is_plain_and_no_twist_comes_twice_running(catalogue):
    orders = []
    for seed in (1, 1, 2):
        campaign, kinds = new_campaign(catalogue, seed), []
        while hunt.unfound(hunt.current(campaign)):
            campaign.state.minutes = 0
            hunt.ping(campaign)
            kinds.append(hunt.radar(campaign).kind)
            hunt.hand_over(campaign, hunt.current(campaign).locked, "you")
        assert kinds[0] == "" and len(set(kinds[1:6])) == 5
        assert all(one != other for one, other in pairwise(kinds))
        orders.append(kinds)
    assert orders[0] == orders[1] != orders[2]


def test_a_moving_ball_runs_from_a_ping_as_far_as_the_shore(catalogue):
    radar = hunt.radar(twisted(catalogue, "moving"))
    assert radar.after_ping((13, 6), at=(11, 6)) == (15, 6)
    assert radar.after_ping((17, 6), at=(11, 6)) == (18, 6)


def test_a_decoy_answers_only_from_afar_and_is_silent_once_dug_up(catalogue):
    campaign = twisted(catalogue, "decoy")
    search = hunt.current(campaign)
    search.balls, search.locked = [replace(search.balls[search.locked], at=(2, 4))], 0
    search.you, search.decoy, search.pings = (19, 4), (12, 4), []
    hunt.ping(campaign)
    assert (search.pings[0].near, search.pings[0].echo) == (4, 16)
    search.you = (12, 4)
    assert hunt.radar(campaign).read((2, 4)).echo is None
    hunt.dig(campaign)
    assert search.decoy is None and "An orange" in campaign.news[-1].line
    assert (search.pings[0].near, search.pings[0].echo) == (16, None)


def test_a_race_is_lost_on_the_fourth_ping_or_hole(catalogue):
    campaign = twisted(catalogue, "race")
    search = hunt.current(campaign)
    search.you = (21, 14)
    for _ in range(3):
        assert not hunt.held(campaign, "rival")
        hunt.dig(campaign)
    assert (hunt.held(campaign, "rival"), search.twist) == (1, "")


def pinned(catalogue, **changes):
    campaign = new_campaign(catalogue, **changes)
    search = hunt.current(campaign)
    search.balls[0].at, search.balls[1:] = (3, 7), []
    search.locked, search.pings = 0, [Ping((3, 7), 0, 0)]
    return campaign


def test_with_one_cell_left_a_ping_is_refused_and_one_key_digs(catalogue):
    campaign = pinned(catalogue)
    assert advice(campaign).startswith("One cell is left. Enter goes there")
    with pytest.raises(Closed, match="nothing new"):
        hunt.ping(campaign)
    journeys.fetch(campaign)
    assert campaign.step.ball == 0


def test_a_journey_stops_where_the_day_does(catalogue):
    campaign = pinned(catalogue, minutes=570)
    journeys.fetch(campaign)
    assert world_map.steps_between(hunt.current(campaign).you, (11, 6)) == 2
    assert advice(campaign).startswith("Too late to walk")
    with pytest.raises(Closed, match="today has 0m left"):
        journeys.fetch(campaign)


def test_the_quickest_way_goes_round_the_mountains_unless_you_fly(catalogue):
    walker, flier = (new_campaign(catalogue, origin=id) for id in ("wild", "temple"))
    assert (4, 9) not in travel.route(walker, (3, 8), [(6, 10)])
    assert travel.route(flier, (4, 7), [(4, 11)]) == [(4, 8), (4, 9), (4, 10), (4, 11)]


def test_a_landmark_gives_gear_once(catalogue):
    campaign = new_campaign(catalogue)
    journeys.visit(campaign, 0)
    answer(campaign, "nimbus")
    assert (travel.step_minutes(campaign, (0, 0)), campaign.state.busy) == (8, "search")
    journeys.visit(campaign, 0)
    answer(campaign, "fridge")
    with pytest.raises(Closed, match="Kame House: You have seen it all"):
        journeys.visit(campaign, 0)


def test_things_happen_seldom_once_each_and_never_stop_the_player(catalogue):
    campaign = new_campaign(catalogue)
    campaign.news.clear()
    for step in range(200):
        campaign.state.minutes = 0
        hunt.walk(campaign, 1 if step % 2 else -1, 0)
    lines = [each.line for each in campaign.news]
    assert 2 <= len(lines) == len(set(lines)) <= 12
    assert not (campaign.step or any(each.text for each in campaign.news))


@pytest.mark.parametrize("kind", ["moving", "jammed", "sunken", "decoy", "race"])
def test_a_twist_survives_a_save_and_its_own_removal(catalogue, kind):
    campaign = twisted(catalogue, kind)
    saved = from_json(as_json(campaign.state)).hunts["earth"]
    refit(campaign.world, saved)
    assert saved == hunt.current(campaign)
    refit(replace(campaign.world, twists={}), saved)
    assert not saved.pings
    assert {ball.at for ball in saved.balls} <= set(world_map.land(campaign.world))


def test_the_check_names_what_a_redrawn_map_leaves_out(catalogue):
    islet = replace(catalogue.worlds["earth"], map="p@p ppp ppp")
    faults = list(hunt_faults(catalogue, islet, flags={"nimbus", "radar-tuned"}))
    assert {fault.field for fault in faults} == {"landmarks", "twists", "gear"}
    assert all(fault.warning for fault in faults)
