"""From the title screen: quick duel, lesson, dojo, replays and settings."""

from dataclasses import replace

from game.storage.home import Home
from game.storage.replays import recent
from game.storage.settings import SettingsFile
from game.transcripts.reading import read_transcript
from game.transcripts.referee import score
from tests.support.player import playing

VETERAN = {"lesson_offered": True, "fitted_wpm": 60}


def kept():
    return SettingsFile(Home.locate().settings).read()


async def fight_to_the_report(player):
    while (
        seen := await player.until("YOUR MOVE", "DEFEND", "Referee's report", step=1.5)
    ) != "Referee's report":
        if seen == "YOUR MOVE":
            await player.send("finisher" if "wins now" in player.text else "combo")
            if "YOUR MOVE" in player.text:
                await player.send("pass")
        else:
            await player.press("d")
            await player.wait(0.5)
            await player.press(*"odge ")
            await player.until("WATCH", step=2)


async def test_a_duel_from_the_title_to_a_rematch_and_its_replay(catalogue):
    async with playing(catalogue, **VETERAN) as player:
        await player.press("3")
        assert len(player.app.screen.cast) >= 16
        await player.press("b", "enter", "enter")
        live = player.app.screen.live
        await fight_to_the_report(player)
        for line in (
            "Goten vs Gohan",
            "Oob (spar",
            "Final HP",
            "Items",
            "0 won, 1 lost",
            "Accuracy",
        ):
            assert line in player.text
        (replay,) = recent(Home.locate().replays)
        assert (
            score(read_transcript(replay)).recorded.fight.sides[0].hp
            == live.recorded.fight.sides[0].hp
        )

        await player.press("r")
        assert player.app.screen.live is not live
        assert [side.hp for side in player.app.screen.live.recorded.fight.sides] == [1000, 1000]
    assert len(kept().history) == 1

    async with playing(catalogue) as player:
        await player.press("5")
        assert "Goten vs Gohan" in player.text
        await player.press("enter", "right", "right")
        assert "paused" in player.text and len(player.app.screen.timed.recorded.log) > 1


async def test_a_newcomer_is_offered_the_lesson_and_the_warm_up_once(catalogue):
    async with playing(catalogue) as player:
        await player.press("3", "enter", "enter")
        assert "Take the lesson" in player.text
        await player.press("2")
        await player.press(*"dodge " * 4, *"block " * 3, *"dodge " * 2)
        await player.wait(21)
        assert "32 words a minute" in player.text
        await player.wait(2)
        await player.press("enter")
        assert player.app.screen.live.pace.beat == 2.08
    assert (kept().lesson_offered, kept().fitted_wpm) == (True, 32.4)


async def test_the_whole_lesson_can_be_passed(catalogue):
    async with playing(catalogue, fitted_wpm=40) as player:
        await player.press("4", "1")
        steps = []
        while await player.until("Try it", "Lesson over", step=2) == "Try it":
            assert "Not quite" not in player.text
            await player.press("enter")
            practice = player.app.screen.practice
            goal = practice.drill.goal
            steps.append((goal, str(practice.pace) == "untimed"))
            if goal == "finisher":
                await player.send(goal)
                continue
            await player.until("DEFEND")
            words = practice.recorded.fight.count.attack.strikes or [goal] * (
                1 + (goal != "counter")
            )
            await player.press(*" ".join(words), " ", "tab")
            if goal == "counter":
                await player.until("Choose your counter", step=2)
                await player.send("1")
        goals = ["dodge", "block", "match", "counter"]
        assert steps == [(goal, untimed) for goal in goals for untimed in (True, False)] + [
            ("finisher", True)
        ]


async def test_the_dojo_keeps_a_best_for_each_pace(catalogue):
    async with playing(catalogue, pace="classic") as player:
        await player.press("4", "2")
        while await player.until("DEFEND", "personal best", step=1) == "DEFEND":
            await player.press(*"dodge ")
            await player.until("WATCH", step=3)
    assert kept().bests == {"plain at 1": 750}


async def test_every_drill_throws_its_attacks(catalogue):
    from game.play.dojo import Practice
    from game.play.pace import Pace
    from game.play.timed_fight import Stage
    from tests.support.live_fights import Clock, run_until

    for drill in catalogue.drills.values():
        if drill.goal != "finisher" and not drill.pupil_attacks:
            practice = Practice(catalogue, drill, Pace(), seed=1)
            run_until(practice, Clock(), Stage.OVER)
            assert len(practice.hits) == drill.counts, drill.id


async def test_settings_are_remembered(catalogue):
    async with playing(catalogue) as player:
        await player.press("7", "right", "3", "5", "6", "7", "8", "9")
    flags = dict.fromkeys(
        ("relaxed", "reduced_motion", "plain_ascii", "high_contrast", "bell"), True
    )
    assert kept() == replace(kept(), pace="classic", difficulty="hard", **flags)
    async with playing(catalogue) as player:
        assert player.app.theme == "stark"
        assert player.text.isascii()


async def test_the_move_list_follows_the_content(catalogue):
    rules = replace(catalogue.rules["standard"], dodge=77)
    async with playing(replace(catalogue, rules={"standard": rules})) as player:
        await player.press("l")
        assert "Takes 77 off" in player.text
