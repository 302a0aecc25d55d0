"""From a day's training to a talent in the save, on the real screens."""

from tests.support.campaign_screens import campaign_player, put, saved, showing
from tests.support.campaigns import new_campaign


async def test_a_day_leads_to_a_trial_that_survives_quitting_and_a_swap_of_talents(catalogue, home):
    six, needed = list(catalogue.talents)[:6], catalogue.campaigns["border"].training.first
    put(home, new_campaign(catalogue, talents=six.copy(), progress={"ki": needed - 1}).state)
    async with campaign_player(catalogue, reduced_motion=True) as player:
        await player.press("right")
        assert "Train ki" in player.text and "a breakthrough tonight" in player.text
        await player.press("1")
        assert "A breakthrough!" in player.text
        await player.press("1")  # skips the day, and is no key of the trial
        first_word = player.app.screen.run.word()
        await player.press(*first_word)
    async with campaign_player(catalogue, reduced_motion=True) as player:
        run = player.app.screen.run
        assert run.score == len(first_word)
        await player.press(*"".join(run.word(ahead) for ahead in range(8)))
        assert "Choose from 4 talents" in player.text
        await player.wait(1)
        await player.press("enter")
        fourth = player.app.screen.offered[3]
        await player.press("4", "enter")
        assert "Which one goes?" in player.text
        await player.press("2", "enter")
        assert showing(player) == "HubScreen" and f"Talent: {fourth.name}" in player.text
    assert saved(home).you.talents == [six[0], fourth.id, *six[2:]]
