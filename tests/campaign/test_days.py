"""The calendar: training, lessons, Snake Way, voyages, and a boss who is kept waiting."""

import pytest

from game.campaign.calendar import days, hub, snake_way
from game.campaign.campaign import Closed
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.saiyan import points
from tests.support.campaigns import (
    answer,
    challenge,
    end_day,
    fought,
    in_week,
    new_tale,
    offer,
    paperwork,
    take,
    with_pack,
)


def test_training_gives_20_points_on_weekdays_only(catalogue):
    tale = new_tale(catalogue)
    for _ in range(5):
        take(tale, hub.training(tale), "train")
    assert (tale.run.day, tale.run.points) == (6, 100)
    with pytest.raises(Closed, match="No training on Saturday"):
        take(tale, hub.training(tale), "train")
    assert offer(hub.lessons(tale), "flight").closed == "No training on Saturday."
    assert not any(way.closed for way in snake_way.offers(tale))


def test_a_fight_or_a_search_rules_out_training_but_not_each_other(catalogue):
    searcher, fighter = new_tale(catalogue), new_tale(catalogue)
    hunt.ping(searcher)
    assert "had a search" in hub.training(searcher)[0].closed
    challenge(searcher)
    challenge(fighter)
    fought(fighter)
    paperwork(fighter)
    assert "had a fight" in hub.training(fighter)[0].closed
    assert "had a fight" in snake_way.closed(fighter)
    hunt.ping(fighter)


def test_a_hundred_points_buy_what_the_rules_say(catalogue):
    tale = new_tale(catalogue, points=100)
    tale.run.you.stats |= {"pl": 5000, "energy": 300, "speed": 50, "int": 25}
    with pytest.raises(Closed):
        points.spend(tale, {"pl": 101})
    points.spend(tale, dict.fromkeys(("pl", "energy", "speed", "int"), 25))
    sheet = tale.sheet
    assert (sheet.pl, sheet.energy, sheet.speed, sheet.intellect) == (5250, 550, 75, 50)
    tale.run.points = 21
    assert points.as_last_time(tale) == {"pl": 6, "energy": 5, "speed": 5, "int": 5}


def test_garments_give_more_and_slow_one_fight(catalogue):
    tale = new_tale(catalogue, garments=15)
    take(tale, hub.training(tale), "garments")
    assert tale.run.points == 35
    points.spend(tale, {"pl": 35})
    challenge(tale)
    assert fights.match_for(tale, tale.step).sheets[0].speed == 12
    fought(tale)
    assert not tale.run.slowed


def test_keep_training_stops_for_a_scene_and_for_the_weekend(catalogue):
    tale = new_tale(catalogue)
    tale.run.seen.remove("pilaf-declares")
    days.take(tale, hub.routine(tale))
    assert (tale.run.day, tale.run.points, tale.step.encounter) == (3, 40, "pilaf-declares")
    answer(tale, "go-on")
    while not hub.routine(tale).closed:
        days.take(tale, hub.routine(tale))
    assert (tale.run.day, tale.run.points) == (6, 100)


def test_a_lesson_takes_its_days_and_a_failed_drill_one_more(catalogue):
    tale = new_tale(catalogue)
    take(tale, hub.lessons(tale), "flight")
    take(tale, hub.training(tale), "train")
    take(tale, hub.lessons(tale), "flight")
    scenes.end_drill(tale, passed=False)
    days.advance(tale)
    assert "bukujutsu" not in tale.sheet.moves
    take(tale, hub.lessons(tale), "flight")
    scenes.end_drill(tale, passed=True)
    days.advance(tale)
    assert ("bukujutsu" in tale.sheet.moves, tale.run.day) == (True, 5)
    assert not [each for each in hub.lessons(tale) if each.id.endswith("flight")]


def test_a_lesson_out_of_reach_says_why_and_is_the_next_unlock(catalogue):
    tale = new_tale(catalogue)
    tale.run.you.stats["pl"] = 6990
    assert offer(hub.lessons(tale), "zanzoken").closed == "It needs PL 7,000, and you have 6,990."
    assert days.next_unlock(tale) == (7000, "Zanzoken, with Roshi")


def test_the_dead_run_snake_way_until_friends_wish_them_back(catalogue):
    tale = new_tale(catalogue)
    challenge(tale)
    fought(tale, winner=1)
    paperwork(tale)
    answer(tale, "go-on")
    assert tale.dead
    assert hunt.closed(tale)
    assert all(each.closed for each in (*hub.training(tale), *hub.town(tale), *hub.lessons(tale)))
    for _ in range(3):
        take(tale, snake_way.offers(tale), "sprint")
        snake_way.end_sprint(tale, passed=True)
        days.advance(tale)
    answer(tale, "laugh")
    assert (tale.step.encounter, tale.dead, tale.run.day) == ("wished-back", False, 5)
    answer(tale, "go-on")
    assert not offer(hub.lessons(tale), "kaioken").closed


def test_a_fall_loses_a_stretch_and_a_walk_beats_training(catalogue):
    tale = new_tale(catalogue, stretch=3)
    take(tale, snake_way.offers(tale), "sprint")
    snake_way.end_sprint(tale, passed=False)
    days.advance(tale)
    assert (tale.run.stretch, tale.run.points, tale.run.day) == (2, 0, 2)
    take(tale, snake_way.offers(tale), "walk")
    assert tale.run.stretch == 3
    assert tale.run.points > tale.economy.training


def test_a_life_in_reserve_skips_death(catalogue):
    tale = new_tale(catalogue, lives=1)
    challenge(tale)
    fought(tale, winner=1)
    paperwork(tale)
    assert (tale.dead, tale.run.lives, tale.run.day) == (False, 0, 1)


@pytest.mark.parametrize("away", [{"alive_day": 10}, {"world": "namek"}])
def test_a_boss_waits_at_a_price_for_one_who_is_away(catalogue, away):
    tale = new_tale(catalogue, day=7, **away)
    end_day(tale)
    assert (tale.run.boss_day, tale.run.places_lost, tale.week) == (11, 1, 1)
    assert "East City" in tale.news[0].text
    assert fights.boss_sheet(tale).pl == tale.boss.pl * 93 // 100


def test_namek_is_days_away_by_ship_and_none_by_instant_transmission(catalogue):
    tale = in_week(catalogue, 4)
    assert hub.voyages(tale) == []
    tale.run.flags.append("ship")
    tale.run.you.moves.append("zanzoken")
    take(tale, hub.voyages(tale), "to namek")
    assert (tale.world.id, tale.run.day, tale.run.points) == ("namek", 24, 40)
    assert all(each.closed for each in hub.town(tale))
    tale.run.you.moves.append("instant-transmission")
    take(tale, hub.voyages(tale), "to earth")
    assert (tale.world.id, tale.run.day) == ("earth", 24)


def test_a_voyage_that_would_miss_the_boss_warns(catalogue):
    warnings = [
        bool(hub.voyages(in_week(catalogue, 4, weekday, flags=["ship"]))[0].warning)
        for weekday in (3, 4)
    ]
    assert warnings == [False, True]


def test_the_ending_remembers(catalogue):
    assert days.ending(new_tale(catalogue)).id == "ending-whole"
    assert days.ending(new_tale(catalogue, places_lost=1)).id == "ending-scarred"
    assert days.ending(new_tale(catalogue, places_lost=4)).id == "ending-ruins"
    for fate, ending in (("spared", "ending-friends"), ("killed", "ending-feared")):
        fates = dict.fromkeys(list(catalogue.characters)[:20], fate)
        assert days.ending(new_tale(catalogue, fates=fates)).id == ending


@pytest.mark.parametrize(("won_on", "next_boss"), [(7, 14), (9, 14), (11, 21), (15, 21)])
def test_a_late_win_does_not_eat_the_next_bosss_week(catalogue, won_on, next_boss):
    tale = new_tale(catalogue, day=won_on, boss_day=won_on)
    end_day(tale)
    answer(tale, "fight")
    fought(tale)
    assert tale.run.boss_day == next_boss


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
    assert (monday.run.day, monday.run.points, monday.run.diary) == (51, 100, ["train"])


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
    tale = new_tale(with_pack(tmp_path, pack))
    take(tale, hub.lessons(tale), "term")
    assert (tale.step.encounter, tale.run.day, tale.run.diary) == ("exam", 2, ["lesson"])
