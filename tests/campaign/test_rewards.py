"""What fights are worth, and what follows them (8.3 to 8.5)."""

from copy import deepcopy
from dataclasses import replace

import pytest

from game.campaign.calendar import days, hub
from game.campaign.campaign import Closed
from game.campaign.encounters import fights, scenes
from game.campaign.saiyan import points
from game.campaign.state import Step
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
)


def battle(tale, *result, **you):
    tale.run.minutes = 0
    challenge(tale)
    report = fought(tale, *result, **you)
    paperwork(tale)
    return report


@pytest.mark.parametrize(
    ("winner", "reason", "earned", "record"),
    [
        (0, "finisher", 100, (1, 0, 0)),
        (None, "agreed", 50, (0, 0, 1)),
        (1, "forfeit", 0, (0, 1, 0)),
    ],
)
def test_points_and_record(catalogue, winner, reason, earned, record):
    tale = new_tale(catalogue)
    assert battle(tale, winner, reason).points == tale.run.points == earned
    assert (tale.run.you.record, tale.dead) == (record, False)


def test_grinding_never_pays(catalogue):
    tale, strong = new_tale(catalogue), new_tale(catalogue)
    assert [battle(tale, 0, "knockout").points for _ in range(2)] == [100, 15]
    strong.run.you.stats["pl"] = 50_000
    assert battle(strong).points == 15
    spars = []
    for _ in range(2):
        take(tale, hub.town(tale), "gohan")
        spars.append(fought(tale).points)
        paperwork(tale)
    assert (spars, tale.run.you.record, tale.run.wins) == ([15, 2], (2, 0, 0), 2)


@pytest.mark.parametrize(("winner", "reason", "every"), [(0, "knockout", 4), (None, "agreed", 8)])
def test_a_new_move_comes_each_time(catalogue, winner, reason, every):
    tale = new_tale(catalogue)
    earned = [n for n in range(1, 2 * every + 1) if battle(tale, winner, reason).move]
    assert earned == [every, 2 * every]


def test_a_new_move_must_be_within_base_pl(catalogue):
    tale = new_tale(catalogue, moves_owed=1, agenda=[Step("prize")])
    with pytest.raises(Closed, match="out of reach"):
        points.learn(tale, "energy-absorption")
    tale.run.you.stats["pl"] = catalogue.moves["energy-absorption"].pl
    points.learn(tale, "energy-absorption")


def test_a_tie_by_self_destruct_earns_its_user_nothing(catalogue):
    tale = new_tale(catalogue)
    assert battle(tale, None, "self-destruct", 0, dead=True).points == 0
    assert (tale.run.ties, tale.dead) == (0, True)


def test_healing_takes_fifteen_minutes(catalogue):
    tale = new_tale(catalogue)
    battle(tale, hp=1)
    assert (tale.run.minutes - tale.economy.fight_minutes, tale.run.wounds) == (15, None)


def test_a_cut_tail_grows_back_in_two_days_and_an_eaten_bean_is_gone(catalogue):
    tale, tails = new_tale(catalogue), []
    tale.run.you.items["senzu"] = 3
    battle(tale, tail=False, used=("item senzu",))
    for _ in range(3):
        tails.append(tale.sheet.tail)
        end_day(tale)
    assert (tails, tale.run.you.items["senzu"]) == ([False, False, True], 2)


def test_the_moon_is_full_on_its_day(catalogue):
    moons = []
    for day in (5, 6):
        challenge(tale := new_tale(catalogue, day=day))
        moons.append(fights.match_for(tale, tale.step).full_moon)
    assert moons == [False, True]


def facing(catalogue, week):
    tale = in_week(catalogue, week, weekday=7)
    end_day(tale)
    return tale


def test_mercy_wins_a_master_and_a_finisher_pays_but_is_avenged(catalogue):
    kind, cruel = facing(catalogue, 3), facing(catalogue, 3)
    for tale, reason in ((kind, "knockout"), (cruel, "finisher")):
        tale.run.seen.remove("revenge-turles")
        answer(tale, "fight")
        fought(tale, 0, reason)
        paperwork(tale)
        assert (tale.week, tale.run.boss_day) == (4, 28)
        end_day(tale)
        end_day(tale)
    assert cruel.run.zeni > kind.run.zeni
    assert (kind.step, cruel.step.encounter) == (None, "revenge-turles")
    assert offer(hub.lessons(kind), "moon")
    assert "vegeta-teaches.moon" not in [each.id for each in hub.lessons(cruel)]


@pytest.mark.parametrize("result", [(1, "finisher"), (1, "forfeit"), (None, "round limit")])
def test_a_retry_rewinds_everything_but_the_tally(catalogue, result):
    tale = facing(catalogue, 1)
    before, seed = deepcopy(tale.run), fights.seed_for(tale)
    answer(tale, "fight")
    fought(tale, *result, used=("item senzu",), tail=False)
    paperwork(tale)
    take(tale, fights.second_chances(tale), "retry")
    assert replace(tale.run, tally=before.tally) == before
    assert tale.run.tally.setbacks == {"raditz": 1}
    assert fights.seed_for(tale) != seed


def test_a_death_that_stands_costs_a_place_and_the_boss_returns(catalogue):
    tale = facing(catalogue, 6)
    answer(tale, "go-on")
    answer(tale, "fight")
    fought(tale, 1)
    paperwork(tale)
    take(tale, fights.second_chances(tale), "stand")
    energy = tale.sheet.energy
    while not (tale.step and tale.step.boss):
        answer(tale, "go-on") if tale.step else end_day(tale)
    assert (tale.run.day, tale.run.places_lost, tale.dead) == (46, 1, False)
    assert (tale.step.encounter, tale.sheet.energy) == ("freeza-himself", energy)
    assert "super-saiyan" in tale.sheet.forms


@pytest.mark.parametrize(("choice", "hp", "lost"), [("now", 640, 0), ("wait", None, 1)])
def test_an_ambush_is_fought_hurt_or_costs_ground(catalogue, choice, hp, lost):
    tale = facing(catalogue, 2)
    answer(tale, "go-on")
    answer(tale, "fight")
    fought(tale, hp=640)
    paperwork(tale)
    assert "640 HP" in offer(scenes.offers(tale), "now").stakes
    answer(tale, choice)
    points.spend(tale, {})
    days.advance(tale)
    assert (fights.match_for(tale, tale.step).starts[0].hp, tale.run.places_lost) == (hp, lost)
