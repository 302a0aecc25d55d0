"""Snake Way and the check-in, on their screens."""

import pytest

from game.campaign.death import dying
from game.campaign.state.campaign import Attempt, Step
from tests.support.campaign_screens import campaign_player, put, saved, showing
from tests.support.campaigns import answer, new_campaign


async def test_a_run_survives_quitting_and_ends_on_the_planet(catalogue, home):
    nearly_there = Step("sprint", choice="sprint", attempt=Attempt("2", 12, streak=12))
    agenda = [nearly_there, Step("night", choice="road"), Step("road")]
    put(home, new_campaign(catalogue, stretch=4, agenda=agenda).state)
    async with campaign_player(catalogue) as player:
        run = player.app.screen.run
        first, last = (hurdle.word for hurdle in run.course.hurdles[12:])
        await player.press(*first, last[0])
        player.clock.now += 1
        spent = run.spent(player.clock.now)
    async with campaign_player(catalogue, pace="untimed", reduced_motion=True) as player:
        assert player.app.screen.run.spent(player.clock.now) == pytest.approx(spent)
        assert "Word 14 of 14" in player.text and "Jump off" in player.text
        await player.press(*last[1:])
        assert "Made it! Not one wrong key." in player.text
        await player.press("escape")
        assert "Chase Bubbles" in player.text
    assert (saved(home).stretch, saved(home).travels.best_streak) == (6, 14)


async def test_the_dead_see_the_search_meet_a_foe_and_are_wished_back(catalogue, home):
    campaign = new_campaign(catalogue, fates={"nappa": "killed"})
    dying.die(campaign)
    answer(campaign, "go-on")
    put(home, campaign.state)
    async with campaign_player(catalogue, reduced_motion=True) as player:
        assert "Your friends have 0 of 7" in " ".join(player.text.split())
        await player.press("2")
        assert "Nappa has an allotment" in player.text
        await player.press("escape", "4")
        assert showing(player) == "WishScreen" and "Bring back Ann" in player.text
