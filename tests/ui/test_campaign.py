"""The campaign through its real screens, on a clock that the test turns."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaign import today
from game.campaign.dragon_balls import hunt, journeys
from game.campaign.encounters import fights
from game.campaign.snake_way import course
from game.campaign.state.campaign import Step
from game.content.loader import load
from game.play.campaign.saved import duel_guests
from game.play.timed_fight import ASLEEP
from game.simulation.searcher import Searcher
from game.storage import records_file
from game.storage.home import Home
from game.transcripts.recorded_fight import RecordedFight
from game.ui.widgets.menu import Menu
from tests.support.campaign_screens import (
    campaign_player,
    put,
    put_at_the_bell,
    saved,
    showing,
    take_owed_talents,
)
from tests.support.campaigns import SHORT, challenge, new_campaign
from tests.support.live_fights import Clock
from tests.support.saves import edit_campaign

SAMPLE = Path(__file__).parent.parent / "samples" / "save-v1.json"
ARROWS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}


async def pick(player, *ids):
    """The first of these offers that is open, or else whichever is."""
    menu = player.app.screen.query_one(Menu)
    offers = [choice.value for choice in menu.choices]
    wanted = [each for id in (*ids, "") for each in offers if id in each.id and not each.closed]
    menu.highlighted = offers.index(wanted[0])
    await player.press("enter")


def feeble(catalogue):
    """Every foe starts within a finisher's reach, so that nine weeks fit in a test."""
    border = catalogue.campaigns["border"]
    bosses = tuple(replace(boss, hp=400, usual_hp=300) for boss in border.bosses)
    lineup = catalogue.lineups["border"]
    foes = {id: replace(foe, hp=300) for id, foe in lineup.foes.items()}
    return replace(
        catalogue,
        campaigns={"border": replace(border, bosses=bosses, alternates=())},
        lineups={"border": replace(lineup, foes=foes)},
    )


async def follow_the_master(player):
    screen = player.app.screen
    if "YOUR MOVE" in player.text or "DEFEND" in player.text:
        assert screen.spar.exercise.answer in player.text.splitlines()[-2]
        await player.send(screen.spar.exercise.answer)
    await player.wait(ASLEEP * 0.9)


async def play_one_screen(player, searchers):
    screen = player.app.screen
    match showing(player):
        case "HubScreen":
            state = screen.campaign.state
            hunting = today.minutes_left(screen.campaign) > 150 and not state.tally.wishes
            learning = state.day > 21 and "bukujutsu" not in state.you.moves
            wanted = ["summon", "boss"] + ["lessons"] * learning
            wanted += ["search"] * hunting + ["road"] * (state.day == 27)
            await pick(player, *wanted, "routine", "sleep")
        case "HuntScreen":
            before = screen.campaign.choices_made
            move = searchers.setdefault(screen, Searcher(screen.campaign)).next_move()
            keys = {hunt.ping: "space", hunt.dig: "d", journeys.chase: "r", journeys.fetch: "enter"}
            await player.press(keys.get(move.func) or ARROWS[move.args[1:]])
            if screen.campaign.choices_made == before:
                await player.press("escape")
        case "DrillScreen":
            await player.press(*"".join(answer for _, answer in screen.drill.lines))
            assert "Done it!" in player.text
            await player.wait(1)
            await player.press("enter")
        case "LessonSparScreen":
            await follow_the_master(player)
        case "FightScreen" if "YOUR MOVE" in player.text:
            await player.send("finisher kamehameha")
        case "FightScreen":
            await player.wait(ASLEEP * 0.9)
        case "BoardScreen" if all(offer.closed for offer in screen.offers):
            await player.press("escape", "7")
        case "SceneScreen" | "SnakeWayScreen" | "BoardScreen" | "PrizeScreen":
            await pick(player, "turn-back", "sprint", "flight")
        case "RoadRunScreen" | "TrialScreen":
            await player.press("escape")
        case _:
            await player.press("enter")


async def test_from_creation_to_the_epilogue_reloading_every_week(catalogue, home, monkeypatch):
    monkeypatch.setattr("game.ui.campaign.new_run.getrandbits", lambda bits: 7)
    catalogue, met, searchers = feeble(catalogue), set(), {}
    async with campaign_player(catalogue, slot=None) as player:
        await player.send("[/b]Zoë")
        await player.press("2", "2", "1", "1")
        assert "30 points to spend" in player.text
    state = saved(home, "b-zoe")
    assert (state.you.origin, state.you.look) == ("capsule", "swept")
    # All but one ball is in the bag already: walking to seven takes a test too long.
    for ball in state.hunts["earth"].balls[1:]:
        ball.holder = "you"
    state.you.stats["speed"] = 999  # so that the finisher comes before any foe's first move
    put(home, state)

    for week in range(1, 10):
        async with campaign_player(catalogue) as player:
            for _ in range(200):
                while not player.app.screen.is_mounted:
                    await player.settle()
                if showing(player) == "EpilogueScreen":
                    await player.press("escape")  # to its last page
                    await player.pilot.pause()
                    break
                if showing(player) == "HubScreen" and player.app.screen.campaign.week > week:
                    assert "[/b]Zoë" in player.text
                    break
                if showing(player) not in met:
                    assert len(player.strips) == 24  # painted once, if nothing else reads it
                met.add(showing(player))
                await play_one_screen(player, searchers)
            last_words = player.text
        assert len(saved(home).beaten) == week, last_words
    assert "What they say of [/b]Zoë" in last_words
    assert "1 wish" in last_words
    assert {"HuntScreen", "DragonScreen", "RoadRunScreen", "SnakeWayScreen", "PrizeScreen"} <= met
    assert "LessonSparScreen" in met and "bukujutsu" in saved(home).you.moves
    assert saved(home).day == 63


async def test_a_name_alone_opens_on_the_hub_already_saved(catalogue, home):
    async with campaign_player(catalogue, slot=None, name="悟空") as player:
        assert "Sunday: Raditz" in player.text
        assert saved(home, "saiyan").you.name == "悟空"
        await player.press("1", "space", "l")
        assert (saved(home, "saiyan").day, saved(home, "saiyan").you.points) == (2, 0)


async def test_enter_alone_goes_on_with_a_lesson_and_giving_up_costs_a_day(catalogue, home):
    put(home, new_campaign(catalogue).state)
    async with campaign_player(catalogue) as player:
        await player.press("3")
        await pick(player, "flight")
        await player.until("Same lesson")
        await player.press("enter")
        await player.until("Taking off is a dodge")
        await player.press("escape")
        await player.until("one more day")
        assert (saved(home).day, "bukujutsu" in saved(home).you.moves) == (3, False)
        await player.press("enter")
        await player.until("Taking off is a dodge")


async def test_a_full_disk_says_so_keeps_the_old_save_and_can_be_retried(
    catalogue, home, monkeypatch
):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    async with campaign_player(catalogue, name="Ann") as player:
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", full)
            await player.press("1")
            await player.until("No space left on device")
        assert saved(home).day == 1
        await player.press("enter")
        assert saved(home).day == 2


async def broken_off(catalogue, home, clock):
    """A fight left after the first exchange. Returns its transcript."""
    giran = catalogue.characters["giran"]  # he is to neither gather nor counter
    patient = replace(giran.personality, saves_counter=True)
    giran = replace(giran, moves=("finger-blast",), personality=patient)
    catalogue = replace(catalogue, characters={**catalogue.characters, "giran": giran})
    put_at_the_bell(home, catalogue)
    async with campaign_player(catalogue, clock=clock) as player:
        await player.until("YOUR MOVE")
        await player.send("kamehameha")
        await player.until("GET READY")
    return (home / "ann.json.fight").read_text()


@pytest.mark.parametrize(("away", "relaxed"), [(290, False), (-500, False), (10**6, True)])
async def test_a_broken_fight_resumes_paused(catalogue, home, away, relaxed):
    clock = Clock()
    transcript = await broken_off(catalogue, home, clock)
    clock.now += away
    async with campaign_player(catalogue, clock=clock, relaxed=relaxed) as player:
        assert "Your fight with Giran is paused" in player.text
        await player.press("enter")
        fight = player.app.screen.live.recorded.fight
        assert (fight.sides[0].energy, fight.turn.number) == (
            saved(home).you.stats["energy"] - 150,
            1,
        )
    assert "Ann: Kamehameha" in transcript
    assert len(list(Home.locate().replays.iterdir())) == 1
    assert saved(home).tally.fights == 0


async def test_one_who_is_too_long_away_forfeits_and_lives(catalogue, home):
    clock = Clock()
    await broken_off(catalogue, home, clock)
    clock.now += 301
    async with campaign_player(catalogue, clock=clock) as player:
        assert "Too late" in player.text
        await player.press("enter")
        assert "0/0/0 → 0/1/0" in player.text
    assert (saved(home).you.record, saved(home).alive_day) == ((0, 1, 0), 0)


async def test_a_win_is_paid_once_wherever_the_game_is_killed(catalogue, home):
    catalogue, clock = feeble(catalogue), Clock()
    put_at_the_bell(home, catalogue)
    async with campaign_player(catalogue, clock=clock) as player:
        await player.until("YOUR MOVE")
        await player.send("finisher kamehameha")
        await player.press("enter")  # with no shout
        await player.wait(0.1)
        assert showing(player) == "FightScreen"
    assert saved(home).you.points == 0
    for _ in range(2):
        clock.now += 10**6
        async with campaign_player(catalogue, clock=clock) as player:
            assert "100 points to spend" in player.text
        assert (saved(home).you.points, saved(home).you.record) == (100, (1, 0, 0))
        assert records_file.read(home / "records.db")[0].modes["campaign"].won == 1


async def test_the_frozen_save_still_opens(catalogue, home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "ann.json")
    async with campaign_player(catalogue) as player:
        assert await take_owed_talents(player) == 2
        assert "Week 3" in player.text
        assert "Sunday: Vegeta" in player.text
    names = [sheet.name for sheet in duel_guests(catalogue, Home.locate())]
    assert names[0] == "Zoë"
    assert {"Raditz", "Nappa"} <= set(names)


async def test_missing_content_is_named_and_comes_back_with_its_pack(catalogue, home, tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "moves: {ember: {pl: 1000}}\nencounters: {picnic: {deck: story, text: Sandwiches!}}"
    )
    modded = load([tmp_path / "pack.yaml"])
    campaign = new_campaign(modded)
    campaign.you.moves.append("ember")
    campaign.push(Step("scene", "picnic"))
    put(home, campaign.state)
    async with campaign_player(catalogue) as player:
        assert "move ember" in player.text
        await player.press("enter", "1")
    assert saved(home).day == 2
    async with campaign_player(modded) as player:
        assert "Sandwiches!" in player.text
        assert "ember" in player.app.screen.campaign.sheet.moves


async def test_a_missing_campaign_is_named_and_its_save_untouched(catalogue, home):
    put(home, new_campaign(load([SHORT]), campaign_id="long-weekend").state)
    before = (home / "ann.json").read_bytes()
    async with campaign_player(catalogue) as player:
        assert "long-weekend" in player.text
    assert (home / "ann.json").read_bytes() == before


@pytest.mark.parametrize("damage", [None, {"day": "soon"}, {"day": 0}, {"you": {}}])
async def test_a_damaged_save_offers_its_backup(catalogue, home, damage):
    async with campaign_player(catalogue, name="Ann") as player:
        await player.press("1", "space", "1")
    if damage:
        edit_campaign(home / "ann.json", **damage)
    else:
        (home / "ann.json").write_text("")
    assert duel_guests(catalogue, Home.locate()) == []
    async with campaign_player(catalogue) as player:
        assert "A damaged save" in player.text
        await player.press("enter")
        assert "Tuesday" in player.text


async def test_the_enter_that_ends_the_warm_up_does_not_spend_the_first_points(catalogue, home):
    async with campaign_player(catalogue, slot=None, fitted_wpm=None) as player:
        await player.send("Ann")
        await player.press("1", "1", "1", "1")
        await player.press(*"dodge " * 4)
        await player.until("Enter goes on", step=5)
        await player.wait(2)
        await player.press("enter")
        await player.pilot.pause()
        assert "30 points to spend" in player.text


@pytest.mark.parametrize(("lesson", "call"), [("zanzoken", "my stick"), ("milk", "two pints")])
async def test_a_save_made_before_a_drill_opens_on_it(catalogue, home, lesson, call):
    campaign = new_campaign(catalogue)
    campaign.push(Step("drill", "roshi-teaches", lesson))
    put(home, campaign.state)
    async with campaign_player(catalogue) as player:
        await player.until(call)
        assert saved(home).shelved == []


async def test_a_lesson_that_a_pack_has_made_impossible_is_passed(home, tmp_path):
    (tmp_path / "pack.yaml").write_text("rules: {standard: {defences: {combo: [match]}}}")
    modded = load([tmp_path / "pack.yaml"])
    campaign = new_campaign(modded)
    campaign.push(Step("drill", "roshi-teaches", "zanzoken"))
    put(home, campaign.state)
    async with campaign_player(modded) as player:
        await player.until("Gained: Zanzoken")


async def test_a_choice_that_has_passed_is_refused_on_screen(catalogue, home):
    put(home, new_campaign(catalogue, day=5).state)
    async with campaign_player(catalogue) as player:
        screen = player.app.screen
        train = screen.query_one(Menu).choices[0].value
        for _ in range(6):
            screen.chosen(train)
        await player.settle()
        assert {each.message for each in player.app._notifications} == {"That choice has passed."}
    assert (saved(home).day, saved(home).you.points) == (6, 20)


def put_at_a_sprint(home, catalogue):
    """One line of words, as a released save or a campaign with no road has it."""
    campaign = new_campaign(catalogue, stretch=3)
    campaign.push(Step("sprint"), Step("night", choice="road"))
    put(home, campaign.state)
    return course.sprint_words(campaign)


async def test_a_sprint_goes_on_with_the_time_that_was_left(catalogue, home):
    words = put_at_a_sprint(home, catalogue)
    async with campaign_player(catalogue) as player:
        await player.press(*words[:6])
        await player.wait(2)
        player.clock.now += 0.2
        await player.press(words[6])
        left = player.app.screen.drill.time_left(player.clock.now)
    async with campaign_player(catalogue, pace="untimed") as player:
        await player.wait(100)
        drill = player.app.screen.drill
        assert (drill.timed, drill.time_left(player.clock.now)) == (True, pytest.approx(left))
        await player.press(*words[7:])
        assert "Done it!" in player.text
    assert saved(home).stretch == 5


async def test_a_slip_is_saved_at_once_and_still_counts_after_quitting(catalogue, home):
    put_at_a_sprint(home, catalogue)
    async with campaign_player(catalogue, pace="untimed") as player:
        await player.press("x", "backspace", "x", "backspace")
        assert saved(home).agenda[0].attempt.slips == 2
    async with campaign_player(catalogue) as player:
        await player.press("x")
        assert "Missed." in player.text
    assert saved(home).agenda[0].encounter == "the-ogres"


async def test_a_missed_exercise_stays_missed_after_quitting(catalogue, home):
    campaign = new_campaign(catalogue)
    campaign.push(Step("drill", "gohan-teaches", "flight"))
    put(home, campaign.state)
    for chances in ("2 chances left", "1 chance left", "Come back tomorrow"):
        async with campaign_player(catalogue) as player:
            await player.until("DEFEND", step=2)
            await player.until(chances, step=1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: re.sub(r"version: \d+", "version: 99", text),
        lambda text: text[: len(text) // 4],
        lambda text: f"{text}%%%%\n",
    ],
    ids=["empty", "newer", "cut short", "scribbled on"],
)
async def test_an_unreadable_fight_is_named_and_kept(catalogue, home, damage):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    put(home, campaign.state)
    recorded = RecordedFight(fights.match_for(campaign, campaign.step), fights.seed_for(campaign))
    (home / "ann.json.fight").write_text(text := damage(recorded.transcript()))
    async with campaign_player(catalogue) as player:
        assert "ann.json.fight.damaged-1" in player.text
        await player.press("enter")
        await player.until("YOUR MOVE")
    assert (home / "ann.json.fight.damaged-1").read_text() == text


async def test_an_unreadable_fight_that_cannot_be_moved_is_not_written_over(
    catalogue, home, monkeypatch
):
    def stuck(path):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("game.play.fight_file.set_aside", stuck)
    put_at_the_bell(home, catalogue)
    (home / "ann.json.fight").write_text("mine")
    async with campaign_player(catalogue) as player:
        assert "left as it is" in player.text
        await player.press("enter")
        await player.until("YOUR MOVE")
    assert (home / "ann.json.fight").read_text() == "mine"
