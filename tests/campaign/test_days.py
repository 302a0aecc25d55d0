"""The calendar: training, lessons, Snake Way, voyages, and a boss who is kept waiting."""

from dataclasses import replace

import pytest

from game.campaign import spending
from game.campaign.calendar import days, hub, unlocks
from game.campaign.definitions.story import Choice, Encounter, Needs
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Closed
from game.campaign.snake_way import journey
from tests.support.campaigns import (
    answer,
    challenge,
    end_day,
    fought,
    in_week,
    new_campaign,
    no_talent,
    offer,
    paperwork,
    take,
    with_pack,
)


def test_training_gives_20_points_on_weekdays_only(catalogue):
    campaign = new_campaign(catalogue)
    for _ in range(5):
        take(campaign, hub.training(campaign), "train")
        no_talent(campaign)
    assert (campaign.state.day, campaign.you.points) == (6, 100)
    with pytest.raises(Closed, match="No training on Saturday"):
        take(campaign, hub.training(campaign), "train")
    assert offer(hub.lessons(campaign), "flight").closed == "No training on Saturday."
    assert not any(way.closed for way in journey.offers(campaign))


def test_a_fight_or_a_search_rules_out_training_but_not_each_other(catalogue):
    searcher, fighter = new_campaign(catalogue), new_campaign(catalogue)
    hunt.ping(searcher)
    assert "had a search" in hub.training(searcher)[0].closed
    challenge(searcher)
    challenge(fighter)
    fought(fighter)
    paperwork(fighter)
    assert "had a fight" in hub.training(fighter)[0].closed
    assert "had a fight" in journey.closed(fighter)
    hunt.ping(fighter)


def test_a_hundred_points_buy_what_the_rules_say(catalogue):
    campaign = new_campaign(catalogue, points=100)
    campaign.you.stats |= {"pl": 5000, "energy": 300, "speed": 50, "int": 25}
    with pytest.raises(Closed):
        spending.spend(campaign, {"pl": 101})
    spending.spend(campaign, dict.fromkeys(("pl", "energy", "speed", "int"), 25))
    sheet = campaign.sheet
    assert (sheet.pl, sheet.energy, sheet.speed, sheet.intellect) == (5250, 550, 75, 50)
    campaign.you.points = 21
    assert spending.as_last_time(campaign) == {"pl": 6, "energy": 5, "speed": 5, "int": 5}


def test_garments_give_more_and_slow_one_fight(catalogue):
    campaign = new_campaign(catalogue, garments=15)
    take(campaign, hub.training(campaign), "garments")
    assert campaign.you.points == 35
    spending.spend(campaign, {"pl": 35})
    challenge(campaign)
    assert fights.match_for(campaign, campaign.step).sheets[0].speed == 12
    fought(campaign)
    assert not campaign.you.slowed


def test_keep_training_stops_for_a_breakthrough_a_scene_and_the_weekend(catalogue):
    campaign = new_campaign(catalogue)
    campaign.state.seen.remove("pilaf-declares")
    days.take(campaign, hub.routine(campaign))
    assert campaign.step.kind == "trial"
    no_talent(campaign)
    assert (campaign.state.day, campaign.you.points, campaign.step.encounter) == (
        3,
        40,
        "pilaf-declares",
    )
    answer(campaign, "go-on")
    while not hub.routine(campaign).closed:
        days.take(campaign, hub.routine(campaign))
        no_talent(campaign)
    assert (campaign.state.day, campaign.you.points) == (6, 100)


@pytest.mark.parametrize(("deck", "stops"), [("town", False), ("masters", True)])
def test_keep_training_stops_for_a_new_lesson_and_not_for_the_shop(catalogue, deck, stops):
    novelty = Encounter(
        id="x", name="X", deck=deck, choices={"a": Choice(say="Hat", needs=Needs(day=2))}
    )
    encounters = catalogue.encounters | {"x": novelty}
    # Under these rules there are no breakthroughs to stop it.
    border = replace(catalogue.campaigns["border"], rules="standard")
    campaign = new_campaign(replace(catalogue, encounters=encounters, campaigns={"border": border}))
    days.take(campaign, hub.routine(campaign))
    assert (campaign.state.day == 2) == stops
    assert any(news.line.endswith(": Hat.") for news in campaign.news)


def test_a_lesson_takes_its_days_and_a_failed_drill_one_more(catalogue):
    campaign = new_campaign(catalogue)
    take(campaign, hub.lessons(campaign), "flight")
    take(campaign, hub.training(campaign), "train")
    no_talent(campaign)
    take(campaign, hub.lessons(campaign), "flight")
    scenes.end_drill(campaign, passed=False)
    days.advance(campaign)
    no_talent(campaign)
    assert "bukujutsu" not in campaign.sheet.moves
    take(campaign, hub.lessons(campaign), "flight")
    scenes.end_drill(campaign, passed=True)
    days.advance(campaign)
    assert ("bukujutsu" in campaign.sheet.moves, campaign.state.day) == (True, 5)
    assert not [each for each in hub.lessons(campaign) if each.id.endswith("flight")]


def test_a_lesson_out_of_reach_says_why_and_is_the_next_unlock(catalogue):
    campaign = new_campaign(catalogue)
    campaign.you.stats["pl"] = 6990
    assert (
        offer(hub.lessons(campaign), "zanzoken").closed == "It needs PL 7,000, and you have 6,990."
    )
    assert unlocks.promise(campaign) == "At PL 7,000, in lessons: Zanzoken, with Roshi."


def test_the_dead_run_snake_way_until_friends_wish_them_back(catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    fought(campaign, winner=1)
    paperwork(campaign)
    answer(campaign, "go-on")
    assert all(each.closed for each in hub.lessons(campaign))
    take(campaign, journey.offers(campaign), "walk")
    assert (campaign.dead, campaign.state.stretch, campaign.state.alive_day) == (True, 1, 7)


def test_a_life_in_reserve_skips_death(catalogue):
    campaign = new_campaign(catalogue, lives=1)
    challenge(campaign)
    fought(campaign, winner=1)
    paperwork(campaign)
    assert (campaign.dead, campaign.you.lives, campaign.state.day) == (False, 0, 1)


@pytest.mark.parametrize("away", [{"alive_day": 10}, {"world": "namek"}])
def test_a_boss_waits_at_a_price_for_one_who_is_away(catalogue, away):
    campaign = new_campaign(catalogue, day=7, **away)
    end_day(campaign)
    assert (campaign.state.boss_day, campaign.state.places_lost, campaign.week) == (11, 1, 1)
    assert "East City" in campaign.news[0].text
    assert fights.boss_sheet(campaign).pl == campaign.boss.pl * 93 // 100


def test_namek_is_days_away_by_ship_and_none_by_instant_transmission(catalogue):
    campaign = in_week(catalogue, 4)
    assert hub.voyages(campaign) == []
    campaign.state.flags.append("ship")
    campaign.you.moves.append("zanzoken")
    take(campaign, hub.voyages(campaign), "to namek")
    assert (campaign.world.id, campaign.state.day, campaign.you.points) == ("namek", 24, 40)
    assert all(each.closed for each in hub.town(campaign))
    campaign.you.moves.append("instant-transmission")
    take(campaign, hub.voyages(campaign), "to earth")
    assert (campaign.world.id, campaign.state.day) == ("earth", 24)


def test_a_voyage_that_would_miss_the_boss_warns(catalogue):
    warnings = [
        bool(hub.voyages(in_week(catalogue, 4, weekday, flags=["ship"]))[0].warning)
        for weekday in (3, 4)
    ]
    assert warnings == [False, True]


def test_the_ending_remembers(catalogue):
    assert days.ending(new_campaign(catalogue)).id == "ending-whole"
    assert days.ending(new_campaign(catalogue, places_lost=1)).id == "ending-scarred"
    assert days.ending(new_campaign(catalogue, places_lost=4)).id == "ending-ruins"
    for fate, ending in (("spared", "ending-friends"), ("killed", "ending-feared")):
        fates = dict.fromkeys(list(catalogue.characters)[:20], fate)
        assert days.ending(new_campaign(catalogue, fates=fates)).id == ending


@pytest.mark.parametrize(("won_on", "next_boss"), [(7, 14), (9, 14), (11, 21), (15, 21)])
def test_a_late_win_does_not_eat_the_next_bosss_week(catalogue, won_on, next_boss):
    campaign = new_campaign(catalogue, day=won_on, boss_day=won_on)
    end_day(campaign)
    answer(campaign, "fight")
    fought(campaign)
    assert campaign.state.boss_day == next_boss


GYM = """
encounters:
  gym:
    deck: town
    choices:
      lift: {say: Lift, pay: {hours: 2}, gain: {points: 100}}
"""


@pytest.mark.parametrize("room", ["gravity", "lift"])
def test_training_by_another_name_takes_a_whole_weekday(catalogue, tmp_path, room):
    modded = with_pack(tmp_path, GYM)
    assert "Write `days: 1`" in str(modded.warnings[0])
    saturday, monday, fighter = (in_week(modded, 8, day, zeni=1500) for day in (6, 1, 1))
    assert offer(hub.town(saturday), room).closed == "No training on Saturday."
    take(fighter, hub.town(fighter), "gohan")
    fought(fighter)
    paperwork(fighter)
    assert "had a fight" in offer(hub.town(fighter), room).closed
    take(monday, hub.town(monday), room)
    assert (monday.state.day, monday.state.you.points, monday.state.diary) == (51, 100, ["train"])


def test_nothing_built_in_sells_points_for_hours(catalogue):
    choices = [each for scene in catalogue.encounters.values() for each in scene.choices.values()]
    assert [each.say for each in choices if each.pay.hours and each.gain.points] == []


def test_a_fight_that_a_lesson_leads_to_waits_for_the_morning(tmp_path):
    pack = """
    encounters:
      school:
        deck: masters
        choices: {term: {say: Term, pay: {days: 1}, gain: {then: exam}}}
      exam:
        choices: {sit: {say: Sit it, fight: {foe: nam}}}
    """
    campaign = new_campaign(with_pack(tmp_path, pack))
    take(campaign, hub.lessons(campaign), "term")
    assert (campaign.step.encounter, campaign.state.day, campaign.state.diary) == (
        "exam",
        2,
        ["lesson"],
    )
