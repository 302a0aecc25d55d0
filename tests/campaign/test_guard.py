"""The campaign refuses what is closed, whatever a screen asks."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.offers import Closed, Offer
from game.rules.engine import begin
from game.rules.state import Outcome
from tests.support.campaigns import challenge, dig_up, fought, new_campaign, paperwork


def test_fridays_train_cannot_be_taken_through_the_weekend(catalogue):
    campaign = new_campaign(catalogue, day=5)
    (train,) = hub.training(campaign)
    days.take(campaign, train)
    with pytest.raises(Closed, match="has passed"):
        days.take(campaign, train)
    assert (campaign.state.day, campaign.you.points, campaign.state.places_lost) == (6, 20, 0)


def test_an_offer_is_judged_by_the_campaign_as_it_is_and_not_by_its_own_word(catalogue):
    campaign = new_campaign(catalogue)
    (train,) = hub.training(campaign)
    campaign.state.day = 6
    with pytest.raises(Closed, match="No training on Saturday"):
        days.take(campaign, train)
    with pytest.raises(Closed, match="not one of the campaign's"):
        days.take(campaign, Offer("train", "Train"))


def test_the_day_waits_for_the_agenda(catalogue):
    campaign = new_campaign(catalogue)
    dig_up(campaign)
    with pytest.raises(Closed, match="Finish this scene first"):
        days.take(campaign, hub.day_end(campaign))
    with pytest.raises(Closed, match="Finish this scene first"):
        hunt.dig(campaign)
    assert len(campaign.state.agenda) == 1


def test_a_step_on_the_map_is_one_cell(catalogue):
    with pytest.raises(Closed, match="one cell"):
        hunt.walk(new_campaign(catalogue), 5, 0)


def test_an_earlier_fights_result_does_not_settle_the_next(catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    won = begin(fights.match_for(campaign, campaign.step))._replace(outcome=Outcome(0, "knockout"))
    seed = fights.seed_for(campaign)
    fought(campaign, 1, "forfeit")
    paperwork(campaign)
    challenge(campaign, "nam")
    with pytest.raises(Closed, match="already been settled"):
        fights.settle(campaign, won, seed)
