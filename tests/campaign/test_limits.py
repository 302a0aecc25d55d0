"""No figure passes what a save or a recording can hold, and none is cut in silence."""

import json

import pytest

from game.campaign import creation, spending
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights, scenes
from game.campaign.state.campaign import Attempt, Step
from game.play.campaign.saved import content_of
from game.rules.fields import LARGEST
from game.storage.saved_state import as_json, from_json
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from tests.support.campaigns import (
    answer,
    challenge,
    in_week,
    new_campaign,
    no_talent,
    offer,
    take,
    with_pack,
)

WINDFALL = """
encounters:
  windfall:
    deck: story
    text: It rains power.
    gain: {pl: 1000000000, hp: 1000000000, energy: 1000000000, speed: 1000000000, int: 100000,
           points: 1000000000, zeni: 1000000000, lives: 1000000000, items: {senzu: 5000000000}}
"""


def check_files_can_be_read(campaign):
    assert from_json(json.loads(json.dumps(as_json(campaign.state)))) == campaign.state
    match = fights.match_for(campaign, [s for s in campaign.state.agenda if s.kind == "fight"][-1])
    read = parse_transcript(RecordedFight(match).transcript(), "fight").match
    assert [each.pl for each in read.sheets] == [each.pl for each in match.sheets]


def test_a_huge_gain_stops_at_the_limit_and_says_so(tmp_path):
    campaign = new_campaign(with_pack(tmp_path, WINDFALL), points=1, lives=1)
    assert "At the limit: PL at 1,000,000,000" in campaign.news[0].line
    campaign.you.stats["int"] = 999_999
    campaign.state.seen = [id for id in campaign.state.seen if id != "windfall"]
    days.advance(campaign)
    answer(campaign, "go-on")
    state, told = campaign.state, campaign.news[-1]
    assert {*state.you.stats.values()} == {LARGEST, 1_000_000}
    assert {state.you.points, state.you.zeni, state.you.lives, state.you.items["senzu"]} == {
        LARGEST
    }
    assert told.text
    assert all(word in told.line for word in ("int at 1,000,000;", "points", "zeni", "lives"))
    campaign.state.agenda.append(Step("fight", "giran", "fight"))  # though he would yield
    check_files_can_be_read(campaign)


def test_a_save_already_past_the_limit_loses_nothing_and_fights_at_the_limit(catalogue):
    old = new_campaign(catalogue, boss_day=1)
    old.state.you.stats["pl"] = LARGEST + 5
    campaign = Campaign(old.content, old.state)
    days.advance(campaign)
    assert campaign.you.stats["pl"] == LARGEST + 5
    assert [news.line[:15] for news in campaign.news] == ["New in lessons:"]
    days.take(campaign, hub.day_end(campaign))
    assert "Your PL counts as 1,000,000,000" in offer(scenes.offers(campaign), "fight").stakes
    answer(campaign, "fight")
    check_files_can_be_read(campaign)


def test_a_save_with_an_impossible_attempt_is_refused(catalogue):
    campaign = new_campaign(catalogue, agenda=[Step("sprint", attempt=Attempt(done=-5))])
    with pytest.raises(ValueError, match="attempt"):
        from_json(as_json(campaign.state))


def test_points_that_a_stat_has_no_room_for_are_kept(catalogue):
    campaign = new_campaign(catalogue, points=100)
    campaign.you.stats["int"] = 999_990
    spending.spend(campaign, {"int": 100})
    assert (campaign.sheet.intellect, campaign.you.points) == (1_000_000, 90)
    assert campaign.news[0].line == "At the limit: int at 1,000,000."


def test_an_origin_past_the_limit_is_told_before_the_first_save(tmp_path):
    modded = with_pack(
        tmp_path, "encounters: {origins: {choices: {wild: {gain: {pl: 999999999}}}}}"
    )
    content = content_of(modded, modded.campaigns["border"])
    campaign = Campaign(content, creation.new_state(content, 1, "Ann"))
    creation.set_out(campaign)
    assert (campaign.sheet.pl, len(campaign.news)) == (LARGEST, 1)


def test_a_foe_stops_at_the_limit_too(tmp_path):
    pack = """
    campaigns:
      border:
        bosses:
          - {foe: raditz, scene: raditz, pl: 1, hp: 1, energy: 1,
             usual_pl: 1000000000, usual_hp: 1000000000, usual_energy: 1}
    encounters: {giran: {choices: {fight: {fight: {power: 1000}}}}}
    """
    campaign = new_campaign(with_pack(tmp_path, pack), board=["giran"])
    assert "A sheet holds no more" in offer(hub.town(campaign), "giran.fight").stakes
    challenge(campaign)
    check_files_can_be_read(campaign)


def test_an_endless_voyage_is_cut_short_with_a_warning(tmp_path):
    modded = with_pack(tmp_path, "economies: {standard: {ship_days: 1000000000}}")
    assert "at most 1,000 days" in str(modded.warnings[0])
    campaign = in_week(modded, 4, flags=["ship"])
    take(campaign, hub.voyages(campaign), "to namek")
    no_talent(campaign)
    assert campaign.state.day == 1022
