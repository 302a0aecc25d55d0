"""No figure passes what a save or a recording can hold, and none is cut in silence."""

import json
from random import Random

import pytest

from game.campaign import creation
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.campaign.saiyan import points
from game.campaign.state import Attempt, Step
from game.play.campaign.saved import as_json, from_json, story_of
from game.rules.fields import LARGEST
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from tests.support.campaigns import answer, challenge, in_week, new_tale, offer, take, with_pack

WINDFALL = """
encounters:
  windfall:
    deck: story
    text: It rains power.
    gain: {pl: 1000000000, hp: 1000000000, energy: 1000000000, speed: 1000000000, int: 100000,
           points: 1000000000, zeni: 1000000000, lives: 1000000000, items: {senzu: 5000000000}}
"""


def check_files_can_be_read(tale):
    assert from_json(json.loads(json.dumps(as_json(tale.run)))) == tale.run
    match = fights.match_for(tale, tale.run.agenda[-1])
    read = parse_transcript(RecordedFight(match).transcript(), "fight").match
    assert [each.pl for each in read.sheets] == [each.pl for each in match.sheets]


def test_a_huge_gain_stops_at_the_limit_and_says_so(tmp_path):
    tale = new_tale(with_pack(tmp_path, WINDFALL), points=1, lives=1)
    assert "At the limit: PL at 1,000,000,000" in tale.news[0].line
    tale.run.you.stats["int"] = 999_999
    tale.run.seen = [id for id in tale.run.seen if id != "windfall"]
    days.advance(tale)
    answer(tale, "go-on")
    run, told = tale.run, tale.news[-1]
    assert {*run.you.stats.values()} == {LARGEST, 1_000_000}
    assert {run.points, run.zeni, run.lives, run.you.items["senzu"]} == {LARGEST}
    assert told.text
    assert all(word in told.line for word in ("int at 1,000,000;", "points", "zeni", "lives"))
    challenge(tale)
    check_files_can_be_read(tale)


def test_a_save_already_past_the_limit_loses_nothing_and_fights_at_the_limit(catalogue):
    old = new_tale(catalogue, board=["giran"])
    old.run.you.stats["pl"] = LARGEST + 5
    tale = Campaign(old.story, old.run, Random)
    days.advance(tale)
    assert (tale.run.you.stats["pl"], tale.news) == (LARGEST + 5, [])
    assert "Your PL counts as 1,000,000,000" in offer(hub.town(tale), "giran.fight").stakes
    challenge(tale)
    check_files_can_be_read(tale)


def test_a_save_with_an_impossible_attempt_is_refused(catalogue):
    tale = new_tale(catalogue, agenda=[Step("sprint", attempt=Attempt(done=-5))])
    with pytest.raises(ValueError, match="attempt"):
        from_json(as_json(tale.run))


def test_points_that_a_stat_has_no_room_for_are_kept(catalogue):
    tale = new_tale(catalogue, points=100)
    tale.run.you.stats["int"] = 999_990
    points.spend(tale, {"int": 100})
    assert (tale.sheet.intellect, tale.run.points) == (1_000_000, 90)
    assert tale.news[0].line == "At the limit: int at 1,000,000."


def test_an_origin_past_the_limit_is_told_before_the_first_save(tmp_path):
    modded = with_pack(
        tmp_path, "encounters: {origins: {choices: {wild: {gain: {pl: 999999999}}}}}"
    )
    story = story_of(modded, modded.campaigns["border"])
    tale = Campaign(story, creation.new_run(story, 1, "Ann"), Random)
    creation.set_out(tale)
    assert (tale.sheet.pl, len(tale.news)) == (LARGEST, 1)


def test_a_foe_stops_at_the_limit_too(tmp_path):
    pack = """
    campaigns:
      border:
        bosses:
          - {foe: raditz, scene: raditz, pl: 1, hp: 1, energy: 1,
             usual_pl: 1000000000, usual_hp: 1000000000, usual_energy: 1}
    encounters: {giran: {choices: {fight: {fight: {power: 1000}}}}}
    """
    tale = new_tale(with_pack(tmp_path, pack), board=["giran"])
    assert "A sheet holds no more" in offer(hub.town(tale), "giran.fight").stakes
    challenge(tale)
    check_files_can_be_read(tale)


def test_an_endless_voyage_is_cut_short_with_a_warning(tmp_path):
    modded = with_pack(tmp_path, "economies: {standard: {ship_days: 1000000000}}")
    assert "at most 1,000 days" in str(modded.warnings[0])
    tale = in_week(modded, 4, flags=["ship"])
    take(tale, hub.voyages(tale), "to namek")
    assert tale.run.day == 1022
