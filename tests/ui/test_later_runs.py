"""A second run, from the hall of fame to a returning boss, on the real screens."""

from game.campaign.hall_of_fame import Run
from game.campaign.state.campaign import Step
from game.rules.character import Look
from game.storage.hall_file import enter
from game.storage.home import Home
from tests.support.campaign_screens import campaign_player, put, saved, showing
from tests.support.campaigns import in_week


async def test_a_finished_run_opens_an_origin_and_a_rank_at_creation(catalogue, home):
    run = Run(campaign="border", seed=1, name="Old", finished=1, look=Look())
    enter(Home.locate().hall_of_fame, [run])
    async with campaign_player(catalogue, reduced_motion=True) as player:
        await player.press("enter", "1", "4", "1", "1")
        assert "Stitch" in player.text
        await player.press("3")
        assert showing(player) == "CreationScreen"
        await player.press("2")
    state = saved(home)
    assert (state.rank, state.you.origin, bool(state.alternates)) == (1, "border", True)


async def test_a_returning_boss_takes_one_key_to_hit_and_one_to_leave(catalogue, home):
    campaign = in_week(catalogue, 4, agenda=[Step("scene", "raditz-returns")], rank=2)
    put(home, campaign.state)
    async with campaign_player(catalogue, reduced_motion=True) as player:
        await player.press("enter")
        assert "damage. Raditz yields." in player.text
        await player.press("enter")
        assert showing(player) == "HubScreen" and "Elite" in player.text
