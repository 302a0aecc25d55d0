"""What release 0.1.0 wrote: each save opens and plays on, and each recording scores the same."""

import json
import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest

from game.campaign.calendar import days
from game.campaign.state.campaign import Step
from game.cli import main
from game.content.loader import load
from game.play.campaign.saved import content_of, missing, reopened
from game.play.campaign.session import CampaignSession
from game.simulation.campaigns import Playthrough
from game.simulation.policies import POLICIES
from game.storage.save_file import read_save
from game.storage.saved_state import as_json, from_json
from game.storage.slots import Slots
from game.ui.campaign.flow import CampaignFlow
from tests.support.campaign_screens import take_owed_talents
from tests.support.coin_toss_campaigns import TossedFights
from tests.support.failing_disk import Disk
from tests.support.player import playing
from tests.support.saves import RELEASE, RELEASED_SAVES, SAMPLES

SCORES = json.loads((RELEASE / "scores.json").read_bytes())
HUGE = SAMPLES / "save-v1-huge-pl.json"
# What each save opens on, and keys that make a choice there.
FIRST_SCREENS = {
    "at-a-ball": ("The old pod", ["1"]),
    "before-a-boss": ("YOUR MOVE", [*"forfeit", "enter"]),
    "boss-lost": ("Try again", ["1"]),
    "choosing-a-move": ("You have earned a new move", ["1"]),
    "dead": ("Week 2, Tuesday", ["6", "1"]),
    "finished": ("Epilogue", []),
    "first-week": ("Week 1, Wednesday", ["1"]),
    "in-a-lesson": ("two pints", ["escape"]),
    "most-of-the-balls": ("Week 3, Sunday", ["4", "space"]),
    "on-namek": ("Namek", ["1"]),
    "week-eight": ("Week 8, Wednesday", ["6", "1"]),
    "week-five": ("Green sky, blue grass", ["1"]),
}
# These stand in the middle of something, and their breakthroughs come after it.
BUSY = ("at-a-ball", "before-a-boss", "boss-lost", "choosing-a-move", "finished", "in-a-lesson")

each_save = pytest.mark.parametrize("sample", RELEASED_SAVES, ids=lambda path: path.stem)


def as_far_as(old, new):
    """`new` without the keys that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def put(home, sample, name="old.json"):
    home.mkdir(exist_ok=True)
    shutil.copy(sample, home / name)


@asynccontextmanager
async def opened(catalogue, slot="old", name=None):
    def opening(game):
        game.push_screen(CampaignFlow(slot, name))

    async with playing(catalogue, opening, lesson_offered=True, fitted_wpm=40) as player:
        await player.settle()
        yield player


def test_no_sample_is_left_out():
    assert [path.stem for path in RELEASED_SAVES] == sorted(FIRST_SCREENS)
    assert sorted(path.name for path in (RELEASE / "replays").iterdir()) == sorted(SCORES)


@pytest.mark.parametrize("name", SCORES)
def test_a_recording_scores_the_same(capsys, name):
    assert main(["ref", str(RELEASE / "replays" / name), "--json"]) == 0
    assert as_far_as(SCORES[name], json.loads(capsys.readouterr().out)) == SCORES[name]


@each_save
def test_a_save_opens_whole_and_plays_on(catalogue, home, sample):
    written = json.loads(sample.read_bytes())["save"]["1"]["campaign"]
    with Slots(home).open(Slots(home).import_save(sample)) as slot:
        state = from_json(slot.load().campaign)
        campaign = reopened(content_of(catalogue, catalogue.campaigns[state.campaign]), state)
        assert as_far_as(written, as_json(campaign.state)) == written
        assert not missing(campaign.content, state)

        game = Playthrough(catalogue, campaign, POLICIES["balanced"](campaign, Random(1)), wpm=60)
        assert game.play(last_day=written["day"])
        assert campaign.won or campaign.state.day > written["day"]
        CampaignSession(catalogue, slot, campaign, lambda: 0).save()
        assert from_json(slot.load().campaign) == campaign.state


@each_save
async def test_a_save_opens_on_its_screen_and_takes_keys(catalogue, home, sample):
    put(home, sample)
    async with opened(catalogue) as player:
        text, keys = FIRST_SCREENS[sample.stem]
        beaten = len(read_save(sample).campaign["beaten"])
        assert await take_owed_talents(player) == (0 if sample.stem in BUSY else beaten)
        await player.until(text)
        if keys:
            await choose(player, home, keys)


async def choose(player, home, keys):
    """Press the keys, and then Enter for as long as it takes the save to change."""
    before = read_save(home / "old.json").campaign
    await player.press(*keys)
    for _ in range(10):
        await player.wait(1)
        if read_save(home / "old.json").campaign != before:
            return
        await player.press("enter")
    raise AssertionError(f"nothing was saved:\n{player.text}")


async def test_a_save_that_went_past_the_largest_pl_opens_unchanged(catalogue, home):
    put(home, HUGE)
    async with opened(catalogue) as player:
        assert "Week 1, Monday" in player.text
        assert read_save(home / "old.json").pl == 1_000_005_250
        await choose(player, home, ["1"])


async def test_a_lone_backup_is_offered_and_a_new_saiyan_leaves_it_alone(catalogue, home):
    put(home, sample := RELEASE / "saves" / "first-week.json", "sim.json.bak")
    async with opened(catalogue, slot=None, name="Sim") as player:
        await player.press("1")
    assert set(Slots(home).all()) == {"sim", "sim-2"}
    assert (home / "sim.json.bak").read_bytes() == sample.read_bytes()
    async with opened(catalogue, slot="sim", name="Somebody New") as player:
        assert "A missing save" in player.text
        await player.press("enter")
    assert read_save(home / "sim.json").day == read_save(sample).day


async def test_using_the_backup_on_a_full_disk_changes_nothing(catalogue, home):
    put(home, sample := RELEASE / "saves" / "first-week.json", "old.json.bak")
    (home / "old.json").write_text("{")
    async with opened(catalogue) as player:
        with Disk(1, "for good").in_use():
            await player.press("enter")
            await player.until("No space left")
    assert (home / "old.json").read_text() == "{"
    assert (home / "old.json.bak").read_bytes() == sample.read_bytes()


def test_a_version_2_save_opens_whole(catalogue):
    sample = SAMPLES / "save-v2.json"
    written = json.loads(sample.read_bytes())["save"]["1"]["campaign"]
    state = from_json(read_save(sample).campaign)
    campaign = reopened(content_of(catalogue, catalogue.campaigns[state.campaign]), state)
    assert as_far_as(written, as_json(campaign.state)) == written
    assert campaign.you.talents and not missing(campaign.content, state)


@each_save
def test_a_save_has_a_breakthrough_for_each_boss_that_it_had_beaten(catalogue, sample):
    state = from_json(read_save(sample).campaign)
    beaten = len(state.beaten)
    campaign = reopened(content_of(catalogue, catalogue.campaigns[state.campaign]), state)
    days.advance(campaign)  # as opening it does
    game = TossedFights(catalogue, campaign, POLICIES["train-only"](campaign, Random(1)), wpm=60)
    assert game.play(last_day=state.day)
    assert campaign.won or sum(campaign.you.breakthroughs.values()) >= beaten


def test_a_released_packs_campaign_plays_through_to_its_ending():
    catalogue = load([SAMPLES / "pack-v1"])
    content = content_of(catalogue, catalogue.campaigns["lighthouse"])
    game = TossedFights.new(catalogue, content, "balanced", 40, seed=1)
    assert game.play(last_day=200)
    assert game.campaign.step == Step("end") and "lamp-lit" in game.campaign.state.seen
