"""The campaign refuses what is closed, whatever a screen asks."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.campaign import Closed, Offer
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.rules.engine import begin
from game.rules.state import Outcome
from tests.support.campaigns import challenge, dig_up, fought, new_tale, paperwork


def test_fridays_train_cannot_be_taken_through_the_weekend(catalogue):
    tale = new_tale(catalogue, day=5)
    (train,) = hub.training(tale)
    days.take(tale, train)
    with pytest.raises(Closed, match="has passed"):
        days.take(tale, train)
    assert (tale.run.day, tale.run.points, tale.run.places_lost) == (6, 20, 0)


def test_an_offer_is_judged_by_the_campaign_as_it_is_and_not_by_its_own_word(catalogue):
    tale = new_tale(catalogue)
    (train,) = hub.training(tale)
    tale.run.day = 6
    with pytest.raises(Closed, match="No training on Saturday"):
        days.take(tale, train)
    with pytest.raises(Closed, match="not one of the campaign's"):
        days.take(tale, Offer("train", "Train"))


def test_the_day_waits_for_the_agenda(catalogue):
    tale = new_tale(catalogue)
    dig_up(tale)
    with pytest.raises(Closed, match="Finish this scene first"):
        days.take(tale, hub.day_end(tale))
    with pytest.raises(Closed, match="Finish this scene first"):
        hunt.dig(tale)
    assert len(tale.run.agenda) == 1


def test_a_step_on_the_map_is_one_cell(catalogue):
    with pytest.raises(Closed, match="one cell"):
        hunt.walk(new_tale(catalogue), 5, 0)


def test_an_earlier_fights_result_does_not_settle_the_next(catalogue):
    tale = new_tale(catalogue)
    challenge(tale)
    won = begin(fights.match_for(tale, tale.step))._replace(outcome=Outcome(0, "knockout"))
    seed = fights.seed_for(tale)
    fought(tale, 1, "forfeit")
    paperwork(tale)
    challenge(tale, "nam")
    with pytest.raises(Closed, match="already been settled"):
        fights.settle(tale, won, seed)
