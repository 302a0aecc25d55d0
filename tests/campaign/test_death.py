"""The dead stay dead until a wish is made (8.7)."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.death import dying
from game.campaign.death.residents import residents
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.snake_way import journey
from game.content.loader import load
from tests.support.campaigns import SHORT, answer, end_day, new_campaign


def holding(catalogue, balls, **changes):
    campaign = new_campaign(catalogue, **changes)
    for ball in hunt.current(campaign, campaign.home).balls[:balls]:
        ball.holder = "you"
    return campaign


def finish(campaign):
    dying.die(campaign)
    answer(campaign, "go-on")


@pytest.mark.parametrize(("balls", "dead"), [(0, 5), (1, 4), (3, 3), (5, 2), (7, 1)])
def test_holding_more_balls_shortens_death_as_the_stakes_say(catalogue, balls, dead):
    campaign = holding(catalogue, balls)
    assert f"{dead} day" in dying.stakes(campaign)
    finish(campaign)
    found = []
    while campaign.dead:
        found.append(dying.gathered(campaign))
        end_day(campaign)
    assert (len(found), found[0], found[-1]) == (dead, balls, 7)


def test_the_wish_is_spent_at_home_wherever_one_fell(catalogue):
    campaign = holding(catalogue, 4, world="namek")
    assert dying.stakes(campaign) == "If you are finished: 3 days dead, 4 balls lost."
    finish(campaign)
    assert hunt.closed(campaign) and not journey.closed(campaign)
    assert all(each.closed for each in (*hub.training(campaign), *hub.town(campaign)))
    days.take(campaign, *dying.waiting(campaign))
    assert [step.encounter for step in campaign.state.agenda] == ["friends-wish", "wished-back"]
    assert (campaign.state.day, campaign.at_home, hunt.held(campaign)) == (5, True, 0)
    assert hunt.closed(campaign) == "The balls are stone for 7 more days."


def test_stone_balls_lengthen_death_and_a_boss_does_not_fade_for_it(catalogue):
    campaign = new_campaign(catalogue, day=2)
    hunt.scatter(campaign)
    assert dying.stakes(campaign) == "If you are finished: 11 days dead, missing Raditz."
    finish(campaign)
    assert "still stone" in dying.progress(campaign) and "in 11 days" in dying.progress(campaign)
    days.take(campaign, *dying.waiting(campaign))
    assert (campaign.state.day, campaign.state.places_lost) == (14, 2)
    assert fights.boss_sheet(campaign).pl == campaign.boss.pl


def test_a_boss_who_finishes_the_player_fades_once(catalogue):
    campaign = new_campaign(catalogue, day=7)
    finish(campaign)
    days.take(campaign, *dying.waiting(campaign))
    assert (campaign.state.places_lost, campaign.state.reprieves) == (2, 1)


def test_a_released_death_ends_on_its_day_and_keeps_the_balls(catalogue):
    campaign = holding(catalogue, 3, alive_day=2)
    end_day(campaign)
    assert (campaign.dead, campaign.step.encounter, hunt.held(campaign)) == (
        False,
        "wished-back",
        3,
    )


def test_with_no_afterlife_death_is_three_days_and_costs_no_balls():
    campaign = holding(load([SHORT]), 3, campaign_id="long-weekend")
    dying.die(campaign)
    days.advance(campaign)
    days.take(campaign, *dying.waiting(campaign))
    assert (campaign.state.day, campaign.dead, hunt.held(campaign)) == (5, False, 3)


def test_finished_foes_and_dead_friends_can_be_met(catalogue):
    fates = {"raditz": "killed", "nappa": "spared", "nam": "killed", "gone-with-a-pack": "killed"}
    campaign = new_campaign(catalogue, fates=fates, flags=["yamcha-dead"])
    yamcha, nam, raditz = residents(campaign)
    assert (yamcha.friend, nam.friend) == (True, False)
    assert "Twice" in raditz.text and "Nam" in nam.text and "{" not in nam.text
    campaign.state.flags.append("yamcha-back")
    assert residents(campaign) == [nam, raditz]
