"""What fights are worth, and what follows them (8.3 to 8.5)."""

from copy import deepcopy
from dataclasses import replace

import pytest

from game.campaign import spending
from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from tests.support.campaigns import (
    answer,
    challenge,
    end_day,
    fought,
    in_week,
    new_campaign,
    offer,
    paperwork,
    take,
)


def battle(campaign, *result, **you):
    campaign.state.minutes = 0
    challenge(campaign)
    report = fought(campaign, *result, **you)
    paperwork(campaign)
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
    campaign = new_campaign(catalogue)
    assert battle(campaign, winner, reason).points == campaign.you.points == earned
    assert (campaign.you.record, campaign.dead) == (record, False)


def test_grinding_never_pays(catalogue):
    campaign, strong = new_campaign(catalogue), new_campaign(catalogue)
    assert [battle(campaign, 0, "knockout").points for _ in range(2)] == [100, 15]
    strong.state.you.stats["pl"] = 11_000  # enough to make Giran weak, and not to make him yield
    assert battle(strong).points == 15
    spars = []
    for _ in range(2):
        take(campaign, hub.town(campaign), "gohan")
        spars.append(fought(campaign).points)
        paperwork(campaign)
    assert (spars, campaign.you.record, campaign.you.wins) == ([15, 2], (2, 0, 0), 2)


@pytest.mark.parametrize(("winner", "reason", "every"), [(0, "knockout", 4), (None, "agreed", 8)])
def test_a_new_move_comes_each_time(catalogue, winner, reason, every):
    campaign = new_campaign(catalogue)
    earned = [n for n in range(1, 2 * every + 1) if battle(campaign, winner, reason).move]
    assert earned == [every, 2 * every]


def test_a_new_move_must_be_within_base_pl(catalogue):
    campaign = new_campaign(catalogue, moves_owed=1, agenda=[Step("prize")])
    with pytest.raises(Closed, match="out of reach"):
        spending.learn(campaign, "energy-absorption")
    campaign.you.stats["pl"] = catalogue.moves["energy-absorption"].pl
    spending.learn(campaign, "energy-absorption")


def test_a_tie_by_self_destruct_earns_its_user_nothing(catalogue):
    campaign = new_campaign(catalogue)
    assert battle(campaign, None, "self-destruct", 0, dead=True).points == 0
    assert (campaign.you.ties, campaign.dead) == (0, True)


def test_healing_takes_fifteen_minutes(catalogue):
    campaign = new_campaign(catalogue)
    battle(campaign, hp=1)
    assert (campaign.state.minutes - campaign.economy.fight_minutes, campaign.you.wounds) == (
        15,
        None,
    )


def test_a_cut_tail_grows_back_in_two_days_and_an_eaten_bean_is_gone(catalogue):
    campaign, tails = new_campaign(catalogue), []
    campaign.you.items["senzu"] = 3
    battle(campaign, tail=False, used=("item senzu",))
    for _ in range(3):
        tails.append(campaign.sheet.tail)
        end_day(campaign)
    assert (tails, campaign.you.items["senzu"]) == ([False, False, True], 2)


def test_the_moon_is_full_on_its_day(catalogue):
    moons = []
    for day in (5, 6):
        challenge(campaign := new_campaign(catalogue, day=day))
        moons.append(fights.match_for(campaign, campaign.step).full_moon)
    assert moons == [False, True]


def facing(catalogue, week):
    campaign = in_week(catalogue, week, weekday=7)
    end_day(campaign)
    return campaign


def test_mercy_wins_a_master_and_a_finisher_pays_but_is_avenged(catalogue):
    kind, cruel = facing(catalogue, 3), facing(catalogue, 3)
    for campaign, reason in ((kind, "knockout"), (cruel, "finisher")):
        campaign.state.seen.remove("revenge-turles")
        answer(campaign, "fight")
        fought(campaign, 0, reason)
        paperwork(campaign)
        assert (campaign.week, campaign.state.boss_day) == (4, 28)
        for _ in range(2):
            while campaign.step:  # a spared Vegeta has a story of his own
                days.take(campaign, scenes.offers(campaign)[0])
            end_day(campaign)
    assert cruel.state.you.zeni > kind.state.you.zeni
    assert (kind.step, cruel.step.encounter) == (None, "revenge-turles")
    assert offer(hub.lessons(kind), "moon")
    assert "vegeta-teaches.moon" not in [each.id for each in hub.lessons(cruel)]


@pytest.mark.parametrize("result", [(1, "finisher"), (1, "forfeit"), (None, "round limit")])
def test_a_retry_rewinds_everything_but_the_tally(catalogue, result):
    campaign = facing(catalogue, 1)
    before, seed = deepcopy(campaign.state), fights.seed_for(campaign)
    answer(campaign, "fight")
    fought(campaign, *result, used=("item senzu",), tail=False)
    paperwork(campaign)
    take(campaign, fights.second_chances(campaign), "retry")
    assert replace(campaign.state, tally=before.tally) == before
    assert campaign.state.tally.setbacks == {"raditz": 1}
    assert fights.seed_for(campaign) != seed


def test_a_death_that_stands_costs_a_place_and_the_boss_returns(catalogue):
    campaign = facing(catalogue, 6)
    for ball in hunt.current(campaign).balls:  # so that friends have none to search for
        ball.holder = "you"
    answer(campaign, "go-on")
    answer(campaign, "fight")
    fought(campaign, 1)
    paperwork(campaign)
    take(campaign, fights.second_chances(campaign), "stand")
    energy = campaign.sheet.energy
    while not (campaign.step and campaign.step.boss):
        answer(campaign, "go-on") if campaign.step else end_day(campaign)
    assert (campaign.state.day, campaign.state.places_lost, campaign.dead) == (46, 1, False)
    assert (campaign.step.encounter, campaign.sheet.energy) == ("freeza-himself", energy)
    answer(campaign, "fight")
    fought(campaign)
    assert "super-saiyan" in campaign.sheet.forms


@pytest.mark.parametrize(("choice", "hp", "lost"), [("now", 640, 0), ("wait", None, 1)])
def test_an_ambush_is_fought_hurt_or_costs_ground(catalogue, choice, hp, lost):
    campaign = facing(catalogue, 2)
    answer(campaign, "go-on")
    answer(campaign, "fight")
    fought(campaign, hp=640)
    paperwork(campaign)
    assert "640 HP" in offer(scenes.offers(campaign), "now").stakes
    answer(campaign, choice)
    spending.spend(campaign, {})
    days.advance(campaign)
    assert (fights.match_for(campaign, campaign.step).starts[0].hp, campaign.state.places_lost) == (
        hp,
        lost,
    )
