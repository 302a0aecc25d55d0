"""Spared foes who change sides, scenes for losing, and what the epilogue makes of everybody."""

import pytest

from game.campaign import epilogue, spending
from game.campaign.allies import company, stories
from game.campaign.calendar import days, hub
from game.campaign.encounters import fights, losing, scenes
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from game.play.campaign.saved import content_of, reopened
from game.rules.commands import Refused
from game.rules.engine import begin, step_together
from game.rules.parser import read_line
from game.storage.saved_state import from_json
from game.storage.slots import read_save
from tests.support.campaigns import answer, end_day, fought, in_week, offer, paperwork, take
from tests.support.saves import RELEASE

GIRAN = Step("fight", "giran", "fight")


def with_allies(catalogue, *ids, week=4):
    """They have joined today."""
    campaign = in_week(catalogue, week)
    for ally in map(catalogue.allies.get, ids):
        campaign.state.fates[ally.who] = "spared"
        campaign.state.seen.append(ally.story[0])
        campaign.state.ally_days[ally.id] = campaign.state.day
    return campaign


def assists(campaign, step=GIRAN):
    moves = fights.match_for(campaign, step).sheets[0].moves
    return [id for id in moves if campaign.content.book.moves[id].word == "assist"]


@pytest.mark.parametrize(("reason", "joins"), [("knockout", True), ("finisher", False)])
def test_the_stakes_promise_an_ally_and_only_mercy_brings_one(catalogue, reason, joins):
    campaign = in_week(catalogue, 1, 7)
    end_day(campaign)
    assert "Knockout (spares): an ally" in offer(scenes.offers(campaign), "fight").stakes
    answer(campaign, "fight")
    fought(campaign, reason=reason)
    campaign.you.talents, campaign.state.agenda = [], [Step("night")]
    days.advance(campaign)
    while campaign.step and campaign.step.encounter != "raditz-stays":
        campaign.pop()
    days.advance(campaign)
    assert bool(campaign.scene) == joins
    if joins:
        answer(campaign, "go-on")
    assert assists(campaign) == (["raditz-drop"] if joins else [])


def test_one_ally_comes_and_the_player_chooses_who(catalogue):
    campaign = with_allies(catalogue, "raditz", "vegeta")
    assert assists(campaign) == ["vegeta-lesson"]
    assert assists(campaign, Step("fight", "vegeta-looks-in", "spar")) == []
    take(campaign, stories.companions(campaign), "raditz")
    assert assists(campaign) == ["raditz-drop"]
    campaign.state.fates["raditz"] = "killed"
    assert assists(campaign) == ["vegeta-lesson"]


def test_a_visit_a_day_tells_the_story_and_its_end_changes_the_assist(catalogue):
    campaign = with_allies(catalogue, "raditz")
    for choice in ("sorry", "hold"):
        with pytest.raises(Closed, match="for one day"):
            take(campaign, stories.visits(campaign), "raditz")
        campaign.state.day += 1
        take(campaign, stories.visits(campaign), "raditz")
        stakes = offer(scenes.offers(campaign), choice).stakes
        answer(campaign, choice)
    assert "the assist Raditz Hold" in stakes
    assert assists(campaign) == ["raditz-hold"]
    assert "dinner" in epilogue.afterwards(campaign, ["raditz"])[0]


def test_every_assist_can_be_called_by_one_word_and_only_once(catalogue):
    for ally in catalogue.allies.values():
        for flag in ("", *ally.outcomes):
            campaign = with_allies(catalogue, ally.id)
            campaign.state.flags.append(flag)
            campaign.you.stats["speed"] = 999
            fight = begin(fights.match_for(campaign, GIRAN))
            called = read_line(fight, 0, "assist")
            after, _ = step_together(fight, 0, called)
            assert called[0].subject == company.assist(campaign, ally).id
            with pytest.raises(Refused):
                step_together(fight._replace(sides=after.sides), 0, called)


def test_no_assist_is_a_prize_and_allies_add_two_fights_at_most(catalogue):
    assert not [move for move in spending.prizes(in_week(catalogue, 1)) if move.word == "assist"]
    story = (catalogue.encounters[id] for ally in catalogue.allies.values() for id in ally.story)
    assert sum(len(scene.foes) for scene in story) <= 2


def test_a_released_save_meets_those_it_spared_one_a_morning(catalogue):
    state = from_json(read_save(RELEASE / "saves" / "week-five.json").campaign)
    state.fates |= {"raditz": "spared", "nappa": "spared", "vegeta": "spared"}
    campaign = reopened(content_of(catalogue, catalogue.campaigns["border"]), state)
    state.minutes, state.world, met = 0, "earth", []
    for _ in range(3):
        stories.begin(campaign, stories.due(campaign))
        met.append(campaign.step.encounter)
        scenes.go_on(campaign, campaign.scene.gain)
        assert stories.due(campaign) is None
        state.day += 1
    assert met == ["raditz-stays", "nappa-digs", "vegeta-watches"]


def test_losing_the_final_has_a_scene(catalogue):
    campaign = in_week(catalogue, 2, 6, agenda=[Step("fight", "final-1", "fight")])
    fought(campaign, winner=1, reason="knockout")
    (news,) = [each for each in campaign.news if each.text]
    assert "Second prize" in news.text and news.stage and not news.beaten


def test_what_a_boss_says_to_the_loser_waits_for_the_retry(catalogue):
    campaign = in_week(catalogue, 1, 7)
    end_day(campaign)
    answer(campaign, "fight")
    fought(campaign, winner=1, reason="knockout")
    assert not [each for each in campaign.news if "liked best" in each.text]
    assert "liked best" in losing.to_the_boss(campaign, catalogue.encounters["raditz"]).text


def test_cell_leads_straight_to_the_finale_and_the_ending(catalogue):
    campaign = in_week(catalogue, 9, 7)
    days.take(campaign, hub.day_end(campaign))
    answer(campaign, "fight")
    fought(campaign, hp=300)
    assert [step.kind for step in campaign.state.agenda] == ["report", "night"]
    paperwork(campaign)
    told = []
    while campaign.scene:
        told.append(campaign.scene.id)
        answer(campaign, "go-on")
    assert (told, campaign.step.kind) == (["the-last-count", "ending-whole"], "end")


def test_the_epilogue_has_each_person_once_as_they_ended_up(catalogue):
    campaign = with_allies(catalogue, "nappa")
    state = campaign.state
    state.fates |= {"nam": "killed", "giran": "spared", "saibaman": "spared", "gone": "spared"}
    state.self_destructed = ["saibaman"]
    state.flags = ["krillin-dead", "yamcha-dead", "yamcha-back"]
    state.taken = {"krillin-teaches.any": 4, "nappa-teaches.any": 16, "roshi-teaches.any": 2}
    assert dict(epilogue.groups(campaign)) == {
        "finished": ["nam", "saibaman"],
        "lost": ["krillin"],
        "spared": ["giran"],
        "friends": ["oob", "bulma", "yamcha", "roshi"],
        "allies": ["nappa"],
    }
    state.flags = []
    assert "yamcha" not in [id for group in epilogue.groups(campaign) for id in group.people]
