"""Disciplines, breakthroughs and the choice of a talent."""

from random import Random

import pytest

from game.campaign.calendar import days, hub
from game.campaign.encounters import fights
from game.campaign.offers import Closed
from game.campaign.saiyan import talents
from game.campaign.training import breakthroughs, progress
from game.play.campaign.saved import content_of, reopened
from game.storage.saved_state import as_json, from_json
from game.storage.slots import read_save
from tests.support.campaigns import answer, end_day, fought, in_week, new_campaign, paperwork, take
from tests.support.saves import RELEASED_SAVES


def train(campaign, id="train"):
    take(campaign, hub.training(campaign), id)


def break_through(campaign, discipline="ki", done_well=False):
    """As far as the choice of talents."""
    wanted = campaign.content.disciplines[discipline]
    campaign.you.progress[discipline] = progress.needed(campaign, wanted)
    days.advance(campaign)
    breakthroughs.end_trial(campaign, done_well)
    return [talent.id for talent in breakthroughs.offered(campaign)]


def test_a_day_pays_its_points_and_advances_only_the_discipline_in_hand(catalogue):
    campaign = new_campaign(catalogue)
    progress.turn_to(campaign, "speed")
    assert (campaign.state.day, campaign.state.minutes) == (1, 0)
    train(campaign)
    assert campaign.you.points == 20
    assert campaign.you.progress == {"speed": progress.a_day_of(campaign, "training")}
    with pytest.raises(Closed):
        progress.turn_to(campaign, "cookery")


def test_garments_are_faster_and_lessons_and_the_road_slower(catalogue):
    def gained(act, **changes):
        campaign = new_campaign(catalogue, **changes)
        act(campaign)
        return sum(campaign.you.progress.values())

    weighted = gained(lambda campaign: train(campaign, "garments"), garments=15)
    lesson = gained(lambda campaign: take(campaign, hub.lessons(campaign), "flight"))
    road = gained(lambda campaign: progress.practise(campaign, "road"))
    assert weighted > gained(train) > lesson > road > 0


@pytest.mark.parametrize("discipline", ["body", "ki", "speed", "mind"])
def test_the_first_breakthrough_comes_in_week_one_on_the_day_promised(catalogue, discipline):
    campaign = new_campaign(catalogue, focus=discipline)
    promised = progress.days_to_go(campaign, progress.focus(campaign))
    for _ in range(promised):
        assert campaign.step is None
        train(campaign)
    assert promised <= 5 and campaign.step.kind == "trial"
    assert breakthroughs.discipline_of(campaign).id == discipline


def test_a_trial_done_well_adds_a_fourth_talent_to_the_same_three(catalogue):
    three, four = (break_through(new_campaign(catalogue), done_well=well) for well in (False, True))
    assert (len(three), len(set(four))) == (3, 4) and four[:3] == three


def test_the_offer_follows_the_seed_and_survives_quitting(catalogue):
    campaign = new_campaign(catalogue)
    offered = break_through(campaign)
    again = reopened(campaign.content, from_json(as_json(campaign.state)))
    assert [talent.id for talent in breakthroughs.offered(again)] == offered
    assert break_through(new_campaign(catalogue, seed=2)) != offered


def test_a_talent_is_in_the_next_fight_and_spare_progress_is_kept(catalogue):
    campaign = new_campaign(catalogue)
    first, *_ = break_through(campaign)
    campaign.you.progress["ki"] += 4
    breakthroughs.choose(campaign, first)
    assert set(catalogue.talents[first].abilities) <= set(campaign.sheet.abilities)
    assert (campaign.you.progress["ki"], campaign.you.breakthroughs) == (4, {"ki": 1})
    assert campaign.step is None


def test_a_talent_that_is_not_on_offer_is_refused_and_taking_none_spends_the_turn(catalogue):
    campaign = new_campaign(catalogue)
    offered = break_through(campaign)
    with pytest.raises(Closed, match="not on offer"):
        breakthroughs.choose(campaign, next(id for id in catalogue.talents if id not in offered))
    assert campaign.step.kind == "talent"
    breakthroughs.choose(campaign)
    assert (campaign.you.talents, campaign.you.breakthroughs) == ([], {"ki": 1})


def test_a_seventh_talent_must_replace_one_and_takes_its_place(catalogue):
    six = list(catalogue.talents)[:6]
    campaign = new_campaign(catalogue, talents=six.copy())
    new, *_ = offered = break_through(campaign)
    assert not set(offered) & set(six)
    with pytest.raises(Closed, match="hold 6"):
        breakthroughs.choose(campaign, new)
    breakthroughs.choose(campaign, new, replacing=six[2])
    assert campaign.you.talents == [*six[:2], new, *six[3:]]


def test_a_draw_leans_to_the_discipline_and_builds_on_a_style_that_is_held(catalogue):
    you = new_campaign(catalogue, talents=["iron-skin"]).you
    for seed in range(20):
        first, second, third = talents.draw(you, catalogue.talents, Random(seed), 3, "speed")
        assert (first.discipline, second.style, third.discipline) == ("speed", "wall", "speed")


def test_every_talent_can_be_drawn_and_there_are_enough_styles(catalogue):
    campaign = new_campaign(catalogue)
    drawn = {
        talent.id
        for discipline in progress.disciplines(campaign)
        for seed in range(30)
        for talent in talents.draw(campaign.you, catalogue.talents, Random(seed), 3, discipline.id)
    }
    assert drawn == set(catalogue.talents) and len(drawn) >= 36
    assert len({talent.style for talent in catalogue.talents.values()}) >= 4


def test_a_talent_chosen_at_a_bosss_arrival_is_kept_through_a_retry(catalogue):
    campaign = in_week(catalogue, 1, weekday=7, points=10)
    end_day(campaign)
    answer(campaign, "fight")
    first, *_ = break_through(campaign)
    breakthroughs.choose(campaign, first)
    fought(campaign, winner=1, reason="knockout")
    paperwork(campaign)
    days.take(campaign, fights.second_chances(campaign)[0])
    assert campaign.you.talents == [first] and campaign.step.kind == "scene"


@pytest.mark.parametrize("sample", RELEASED_SAVES, ids=lambda path: path.stem)
def test_a_released_save_has_one_trial_and_a_choice_for_each_boss_beaten(catalogue, sample):
    state = from_json(read_save(sample).campaign)
    campaign = reopened(content_of(catalogue, catalogue.campaigns["border"]), state)
    owed, steps = 0 if campaign.won else len(state.beaten), []
    state.agenda = []
    days.advance(campaign)
    while campaign.step and campaign.step.breakthrough:
        steps.append(campaign.step.kind)
        if campaign.step.kind == "trial":
            breakthroughs.end_trial(campaign, done_well=False)
        else:
            breakthroughs.choose(campaign, breakthroughs.offered(campaign)[0].id)
    assert steps == ["trial"] * bool(owed) + ["talent"] * owed
    assert len(campaign.you.talents) == owed
