"""The newcomer's lesson, as a campaign gives it."""

from game.ui.dojo.screen import give_lesson
from tests.support.campaigns import new_campaign
from tests.support.player import playing


async def test_your_saiyan_is_told_what_a_step_wanted_and_warms_up_before_the_clock(catalogue):
    hero = new_campaign(catalogue).sheet
    async with playing(catalogue, lambda game: give_lesson(game, lambda: None, hero)) as player:
        await player.press("enter")
        pupil = player.app.screen.practice.recorded.match.sheets[0]
        assert (pupil.name, pupil.look) == ("Ann", hero.look)
        await player.press("escape")
        assert "wanted: dodge, then Space, twice. Oob counted none." in player.text
        await player.press("2")
        assert "Warm-up" in player.text
        await player.press("escape")
        assert "against the clock" in player.text
