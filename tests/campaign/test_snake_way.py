"""The journey along Snake Way, and King Kai's planet."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.encounters import scenes
from game.campaign.offers import Closed
from game.campaign.snake_way import course, journey, planet
from game.campaign.snake_way.course import Result
from game.campaign.state.campaign import Attempt, Step
from game.content.loader import load
from game.content.problems import BadFile
from game.play.campaign.saved import reopened
from tests.support.campaigns import SHORT, answer, new_campaign, offer, take, with_pack


def on_the_road(catalogue, stretch, **changes):
    return new_campaign(catalogue, stretch=stretch, agenda=[Step("road")], **changes)


def run(campaign, result, way="sprint"):
    take(campaign, journey.onward(campaign) if campaign.step else journey.offers(campaign), way)
    journey.end_run(campaign, result)
    days.advance(campaign)


def test_a_week_on_the_road_pays_less_than_a_week_of_training(catalogue):
    campaign = new_campaign(catalogue)
    assert 0 < 7 * journey.points(campaign, running=True) < 5 * campaign.economy.training


def test_a_journey_shuts_out_the_rest_until_one_turns_back_and_loses_the_place(catalogue):
    campaign = new_campaign(catalogue)
    take(campaign, journey.offers(campaign), "walk")
    assert campaign.scene.deck == "snake-way"
    campaign.pop()
    days.advance(campaign)
    assert (campaign.state.day, campaign.state.stretch, campaign.state.diary) == (2, 1, ["road"])
    with pytest.raises(Closed, match="You are on Snake Way"):
        days.take(campaign, hub.training(campaign)[0])
    take(campaign, journey.onward(campaign), "turn-back")
    assert (campaign.step, campaign.state.day, campaign.state.stretch) == (None, 2, 0)
    assert not hub.training(campaign)[0].closed


@pytest.mark.parametrize(
    ("day", "ending"),
    [(1, "Sunday."), (2, "too soon for a walk."), (5, "too soon, even at a run.")],
)
def test_the_boss_that_a_journey_threatens_is_named_first(catalogue, day, ending):
    text = journey.outlook(new_campaign(catalogue, day=day))
    assert "Raditz comes on Sunday" in text and text.endswith(ending)


def test_on_the_bosss_day_only_turning_back_has_no_warning(catalogue):
    offers = journey.onward(on_the_road(catalogue, 3, day=7))
    assert [each.id for each in offers if not each.warning] == ["turn-back"]


def test_forks_differ_by_the_day_and_always_have_the_main_road_and_a_walk(catalogue):
    campaign, forks = new_campaign(catalogue), set()
    for campaign.state.day in range(1, 7):
        forks.add(tuple(each.id for each in journey.offers(campaign)))
    assert len(forks) > 2
    assert {(fork[0], fork[-1]) for fork in forks} == {("sprint", "walk")}


def test_a_run_pays_its_treats_and_a_fall_pays_nothing(catalogue):
    runner, faller = on_the_road(catalogue, 2, zeni=0), on_the_road(catalogue, 2, zeni=0)
    run(runner, Result(True, treats=2, streak=9))
    run(faller, Result(False, treats=2))
    answer(faller, "climb")
    assert (runner.state.stretch, runner.you.zeni, runner.state.travels.best_streak) == (4, 30, 9)
    assert (faller.state.stretch, faller.you.zeni, faller.you.points) == (1, 0, 0)
    assert faller.state.day == 2


def test_a_run_can_become_a_walk_only_before_its_first_key(catalogue):
    campaign = on_the_road(catalogue, 2)
    take(campaign, journey.onward(campaign), "sprint")
    campaign.step.attempt = Attempt(typed="r")
    with pytest.raises(Closed):
        journey.walk_instead(campaign)
    campaign.step.attempt = None
    journey.walk_instead(campaign)
    assert campaign.state.stretch == 3


def test_a_treat_never_begins_like_its_word_and_the_last_word_is_the_most_hurried(catalogue):
    campaign = new_campaign(catalogue)
    road = campaign.content.road
    hurdles = course.for_way(campaign, road, road.ways["lost-property"]).hurdles
    treats = [each for each in hurdles if each.treat]
    assert treats and all(each.treat[0] != each.word[0] for each in treats)
    first, last = (scenes.beats_for(campaign, each.word) - each.beats for each in hurdles[::13])
    assert (first, last) == (0, pytest.approx(0.6 * campaign.economy.reading_beats))


def test_the_planet_teaches_after_the_joke_and_the_monkey(catalogue):
    campaign = on_the_road(catalogue, 4)
    run(campaign, Result(True))

    def listed():
        return [each.id.rpartition(".")[2] for each in planet.offers(campaign) if not each.closed]

    assert listed() == ["greet", "chase", "stay", "go-home"]
    take(campaign, planet.offers(campaign), "greet")
    answer(campaign, "pun")
    for caught in (False, True):
        take(campaign, planet.offers(campaign), "chase")
        planet.end_chase(campaign, Result(caught))
        if not caught:
            assert listed() == ["kaioken", "stay", "go-home"]
            take(campaign, planet.offers(campaign), "stay")
    answer(campaign, "go-on")
    assert listed() == ["kaioken", "mow", "stay", "go-home"]
    take(campaign, planet.offers(campaign), "go-home")
    assert (campaign.step, campaign.state.stretch, campaign.state.laps) == (None, 0, 1)
    assert not offer(hub.lessons(campaign), "kaioken").closed


def test_a_released_save_goes_on_from_its_place_and_its_sprint(catalogue):
    agenda = [Step("sprint", attempt=Attempt("1.5", typed="run le")), Step("night", choice="road")]
    campaign = new_campaign(catalogue, stretch=3, agenda=agenda)
    assert journey.way_ahead(campaign) is None
    journey.end_run(campaign, Result(True))
    days.advance(campaign)
    assert (campaign.step, campaign.state.stretch, campaign.state.day) == (None, 5, 2)
    take(campaign, journey.offers(campaign), "walk")
    assert planet.reached(campaign)


def test_a_campaign_with_no_road_takes_a_day_at_a_time_and_shelves_a_chase():
    campaign = new_campaign(load([SHORT]), campaign_id="long-weekend", stretch=3)
    take(campaign, journey.offers(campaign), "walk")
    assert (campaign.step, campaign.state.stretch, campaign.you.points) == (None, 4, 25)
    run(campaign, Result(False))
    assert (campaign.step, campaign.state.stretch, campaign.you.points) == (None, 3, 25)
    campaign.push(Step("chase", "bubbles-caught"))
    assert reopened(campaign.content, campaign.state).step is None


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ("ways: {sprint: {obstacles: [finn]}}", "'finn' is not in `obstacles`"),
        ("ways: {sprint: {sky: [pinkish]}}", "'pinkish' is not a colour"),
        ("ways: {sprint: {sky: ['']}}", "no colour of a sky can be blank"),
        ("treats: [antidisestablishmentarianism]", "cannot be typed"),
        ("deck: snake-wya", "No encounter is in the deck"),
        ("fall: giran", "has a fight"),
        ("fall: king-kai-teaches", "costs days"),
    ],
)
def test_the_check_finds_a_broken_road(tmp_path, patch, cause):
    with pytest.raises(BadFile, match=cause):
        with_pack(tmp_path, f"pack: {{name: P}}\nroads: {{snake-way: {{{patch}}}}}")
