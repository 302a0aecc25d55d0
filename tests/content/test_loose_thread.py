"""The saga that ships as a pack: it loads, each of its ideas acts, and it plays to an ending."""

import json
from random import Random

import pytest

from game.campaign import hall_of_fame, sequels, spending
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.content.loader import load
from game.content.packs import built_in_folder
from game.play.campaign.saved import content_of, missing, reopened
from game.play.tournament.content import is_modded
from game.rules.abilities.bearing import drawn_as
from game.simulation.policies import POLICIES
from game.storage.saved_state import as_json, from_json
from game.storage.slots import read_save
from game.ui.art.actors import actor_in_fight, actor_of, frame
from tests.support.campaign_screens import campaign_player, put, saved, showing
from tests.support.campaigns import in_week, new_campaign
from tests.support.coin_toss_campaigns import TossedFights
from tests.support.sequels import Bout, check_only_adds, finished

FOLDER = built_in_folder() / "packs" / "loose-thread"
SAGA = "thread-saga"


@pytest.fixture(scope="module")
def on():
    return load([FOLDER])


def test_it_loads_with_no_warnings_and_changes_nothing_built_in(on, catalogue):
    assert not on.warnings and not list(FOLDER.rglob("*.py"))
    check_only_adds(on, catalogue, "thread-")
    assert not is_modded(on, "goten")


def test_a_run_under_way_is_the_same_with_it_on(on, catalogue):
    state = as_json(in_week(catalogue, 8).state)
    runs = []
    for each in (catalogue, on):
        campaign = reopened(content_of(each, each.campaigns["border"]), from_json(state))
        assert not missing(campaign.content, campaign.state)
        prizes = spending.prizes(campaign)
        TossedFights(each, campaign, POLICIES["train-only"](campaign, Random(3)), 40).play(200)
        assert hall_of_fame.is_over(campaign) and campaign.you.talents
        runs.append((prizes, as_json(campaign.state)))
    assert runs[0] == runs[1]


@pytest.mark.parametrize("start", ["finished", "new"])
def test_it_plays_through_to_an_ending(on, start):
    content = content_of(on, on.campaigns[SAGA])
    if start == "new":
        game = TossedFights.new(on, content, "fight-only", 40, 1)
    else:
        campaign = finished(on)
        sequels.go_on(campaign, content)
        days.advance(campaign)
        game = TossedFights(on, campaign, POLICIES["train-only"](campaign, Random(2)), 40)
    game.play(200)
    state = game.campaign.state
    assert hall_of_fame.is_over(game.campaign)
    assert state.beaten[-3:] == ["thread-nibbs", "thread-shears", "thread-purl"]
    assert state.seen[-3:-1] == ["thread-casting-on", "thread-casting-off"]
    assert state.seen[-1] in content.definition.endings
    assert ("thread-so-far" in state.seen) == (start == "new")
    assert {"thread-old-tup", "thread-a-fitting", "thread-famous-saiyans"} <= set(state.seen)
    assert set(state.you.talents) & set(content.definition.exclusive.talents)


def test_a_save_that_the_first_release_finished_goes_on(on):
    saves = (FOLDER.parents[2] / "tests/samples/release-0.1.0/saves").glob("*.json")
    states = [from_json(read_save(path).campaign) for path in saves]
    state = next(each for each in states if each.agenda and each.agenda[0].kind == "end")
    campaign = Campaign(content_of(on, on.campaigns["border"]), state)
    sequels.go_on(campaign, content_of(on, on.campaigns[SAGA]))
    days.advance(campaign)
    assert campaign.boss_name == "Sir Nibbs" and state.boss_day > state.day


async def test_a_finished_save_is_asked_and_then_waits_for_its_pack(on, catalogue, home):
    home.mkdir()
    put(home, finished(catalogue).state)
    async with campaign_player(on) as player:
        assert "Go on: The Loose Thread" in player.text
        await player.press("enter")
        assert showing(player) == "SceneScreen"
    assert (saved(home).campaign, saved(home).day) == (SAGA, 64)
    runs = json.loads((home / "hall-of-fame.db").read_text())["runs"]
    assert [run["campaign"] for run in runs.values()] == ["border"]
    before = (home / "ann.json").read_bytes()
    async with campaign_player(catalogue) as player:
        assert "Switch its pack on" in player.text
        await player.press("enter")
    assert (home / "ann.json").read_bytes() == before


def test_sir_nibbs_hides_for_two_turns_and_comes_out_a_moth(on):
    bout = Bout(on, "thread-nibbs", foes_hp=1300).then("A: finger blast []")
    assert (bout.b.form.id, bout.b.hp, bout.up) == ("thread-cocoon", 1000, "A")
    assert bout.then("A: finger blast []").b.hp == 1000 - 80
    bout.then("A: COMBO []")
    assert (bout.b.form.id, bout.b.hp) == ("thread-imago", 920 - 300 + 250)
    assert "thread-wing-dust" in bout.b.kit.moves


def test_the_marshal_cuts_in_the_third_round_and_rock_blunts_it(on):
    bout, taken = Bout(on, "thread-shears"), []
    for _ in range(3):
        before = bout.a.hp
        bout.play("A: pass; B: short cut [rock]")
        taken.append(before - bout.a.hp)
    assert taken[0] == taken[1] == taken[2] - 260 == on.moves["thread-short-cut"].damage - 48


def test_dame_purl_darns_and_knits_in_the_moves_of_others(on):
    bout = Bout(on, "thread-purl", foes_hp=1500).then("A: finger blast []")
    assert (bout.b.hp, bout.b.form.id) == (1500 - 300 + 80, "thread-winged")
    bout.then("B: wing dust []; A: finger blast []; B: cross cut []")
    assert bout.b.form.id == "thread-bladed"
    assert bout.b.kit.learned == ("thread-wing-dust", "thread-cross-cut", "finger-blast")


def test_dame_purl_makes_a_sock_but_not_at_once_nor_twice_running(on):
    bout = Bout(on, "thread-purl").then("A: pass; B: turn the heel!9; B: pass; A: pass; B: pass")
    bout.then("A: pass; B: turn the heel []")
    sprite = drawn_as(bout.now.match, bout.a)
    drawn = frame(on, actor_in_fight(bout.a, None, sprite))
    assert drawn.image.rows == frame(on, actor_of(on.characters["thread-sock"])).image.rows
    bout.then("B: turn the heel!9; B: needlepoint [dodge!9, flop]")
    assert (bout.up, drawn_as(bout.now.match, bout.a)) == ("A", "")


@pytest.mark.parametrize(
    ("foe", "script", "result"),
    [
        ("odd-sock", "A: pass; B: masenko []; A: pass; B: masenko []", (9000 - 690, 1000)),
        ("pincushion", "A: finger blast []", (9000 - 130, 700)),
        ("thimble", "A: finger blast []", (9000, 810)),
        ("inchworm", "A: pass; B: pass; A: pass; B: masenko []", (9000 - 305, 1000)),
    ],
)
def test_each_of_the_staff_has_an_idea(on, foe, script, result):
    assert Bout(on, f"thread-{foe}").after(script).hp == result


def test_ramshorn_is_entered_from_fleece_and_each_is_worn_over_the_saiyan(on):
    bout = Bout(on, "goten", forms=("thread-fleece", "thread-ramshorn"))
    bout.then("A: ramshorn!7.1; A: fleece; B: pass; A: ramshorn")
    assert bout.a.pl == 12_250
    you = new_campaign(on).sheet
    for form, colour in (("thread-fleece", 0xFBF8F0), ("thread-ramshorn", 0xF4C050)):
        image = frame(on, actor_of(you, on.forms[form]), size=40).image
        pixels = {each for row in image.rows for each in row}
        assert {colour, int(you.look.clothes[1:], 16)} <= pixels


TALENTS = {
    "make-do": ("A: pass; B: finger blast []", (765, 1000)),
    "black-sheep": ("A: pass; B: pass; " * 2 + "A: pass; B: finger blast [baa]", (742, 1000)),
    "knit-one": ("A: pass; B: finger blast [dodge, dodge, block]", (890, 1000)),
    "static-cling": ("A: COMBO []; B: pass; A: finger blast [dodge]", (1000, 420)),
    "to-a-flame": ("A: finger blast zip zap pow []", (1000, 595)),
    "cut-once": ("A: pass; B: pass; A: pass; B: pass; A: finger blast []", (1000, 540)),
}  # fmt: skip


def test_a_pulled_thread_unravels_the_foe(on):
    bout = Bout(on, "dojo-coach", abilities=on.talents["thread-pulled-thread"].abilities)
    recorded = bout.after("A: pass; B: pass; A: pass; B: finger blast").recorded
    recorded.open_count()
    recorded.call(3)
    recorded.hear("tug")
    recorded.close_count()
    assert bout.after("A: pass; B: pass; A: pass").b.hp == 1000 - 2 * 55


@pytest.mark.parametrize("id", TALENTS)
def test_each_talent_acts(on, id):
    script, result = TALENTS[id]
    bout = Bout(on, "dojo-coach", hp=1000, abilities=on.talents[f"thread-{id}"].abilities)
    assert bout.after(script).hp == result
