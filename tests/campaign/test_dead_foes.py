"""The dead stay in the next dimension (8.7), and nothing waits for them."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from game.rules.engine import begin
from game.rules.state import Outcome
from tests.support.campaigns import (
    answer,
    challenge,
    dig_up,
    end_day,
    fought,
    in_week,
    new_campaign,
    paperwork,
    take,
    with_pack,
)
from tests.support.coin_toss_campaigns import tossed


@pytest.mark.parametrize("world", ["earth", "namek"])
def test_a_finished_rival_digs_no_more(catalogue, world):
    campaign = new_campaign(catalogue, world=world, boss_day=99)
    search = hunt.current(campaign)
    search.you, search.balls[0].holder = search.rival, "rival"
    hunt.confront(campaign)
    answer(campaign, "fight")
    fought(campaign)
    paperwork(campaign)
    for _ in range(40):
        end_day(campaign)
    assert (hunt.held(campaign), hunt.held(campaign, "rival")) == (1, 0)
    with pytest.raises(Closed, match="no rival"):
        hunt.confront(campaign)


def test_the_balls_of_a_dead_rival_can_be_dug_up_again(catalogue):
    campaign = new_campaign(catalogue, fates={"pilaf": "killed"})
    hunt.current(campaign).balls[0].holder = "rival"
    days.advance(campaign)
    assert "Pilaf held are marked" in campaign.news[0].line
    ball = dig_up(campaign, encounter="dinosaur")
    answer(campaign, "fight")
    fought(campaign, 1, "forfeit")
    paperwork(campaign)
    assert (ball.holder, ball.marked) == ("ground", True)
    dig_up(campaign, encounter="dinosaur")
    answer(campaign, "fight")
    fought(campaign)
    assert ball.holder == "you"


@pytest.mark.parametrize(("scene", "foe"), [("dinosaur", "dinosaur"), ("yajirobe", "yajirobe")])
def test_a_dead_guardian_leaves_the_deck_and_the_ball_that_they_sat_on(catalogue, scene, foe):
    campaign = new_campaign(catalogue, fates={foe: "killed"})
    met = [dig_up(campaign, number, scene).encounter for number in range(7)]
    assert all(met)
    assert scene not in met


def test_the_dead_neither_challenge_nor_spar_nor_teach_nor_fuse_nor_call(catalogue):
    dead = dict.fromkeys(("giran", "gohan", "goten", "pilaf"), "killed")
    campaign = in_week(catalogue, 1, weekday=3, board=["giran"], fates=dead)
    campaign.you.partner = "goten"
    campaign.state.seen.remove("pilaf-declares")
    days.advance(campaign)
    listed = {each.id.partition(".")[0] for each in (*hub.town(campaign), *hub.lessons(campaign))}
    assert (listed, campaign.step, campaign.sheet.partner) == (
        {"shop", "roshi-teaches", "piccolo-teaches"},
        None,
        None,
    )


@pytest.mark.parametrize("reason", ["finisher", "self-destruct"])
def test_a_boss_who_comes_back_does_not_bring_a_dead_henchman(catalogue, reason):
    campaign = in_week(catalogue, 2, weekday=7)
    end_day(campaign)
    answer(campaign, "go-on")
    answer(campaign, "fight")
    fight = begin(fights.match_for(campaign, campaign.step))
    you, foe = fight.sides
    fight = fight._replace(sides=(you, foe._replace(dead=True)), outcome=Outcome(0, reason))
    fights.settle(campaign, fight, fights.seed_for(campaign))
    paperwork(campaign)
    answer(campaign, "now")
    fought(campaign, 1, "forfeit")
    paperwork(campaign)
    take(campaign, fights.second_chances(campaign), "stand")
    while not campaign.step:
        end_day(campaign)
    assert (campaign.step.encounter, campaign.step.boss) == ("nappa-himself", True)
    assert campaign.state.count_fate("killed") == (reason == "finisher")


def test_a_scene_that_was_waiting_for_a_dead_guardian_gives_up_its_ball(catalogue):
    campaign = new_campaign(catalogue, fates={"pirate-robot": "killed"})
    zeni = campaign.you.zeni
    campaign.push(Step("scene", "pirate-cave", ball=0))
    days.advance(campaign)
    assert (campaign.step, hunt.held(campaign), campaign.you.zeni) == (None, 1, zeni)


def test_a_dead_foe_who_was_the_only_way_to_a_ball_does_not_bar_it(tmp_path):
    pack = "encounters: {dinosaur: {who: villager, choices: {stare: {say: Stare}}}}"
    campaign = new_campaign(with_pack(tmp_path, pack), fates={"dinosaur": "killed"})
    ball = dig_up(campaign, encounter="dinosaur")
    days.advance(campaign)
    assert (campaign.step, ball.holder) == (None, "you")


def test_a_boss_who_was_finished_earlier_is_wished_back(tmp_path):
    pack = "encounters: {giran: {choices: {fight: {fight: {foe: raditz}}}}}"
    campaign = new_campaign(with_pack(tmp_path, pack), day=6)
    challenge(campaign)
    fought(campaign)
    paperwork(campaign)
    end_day(campaign)
    assert "wished Raditz back" in campaign.news[-1].text
    end_day(campaign)
    assert [each.id for each in scenes.offers(campaign)] == ["raditz.fight"]


def test_the_campaign_can_be_won_with_everybody_dead(catalogue):
    game = tossed(catalogue, "balanced", 1)
    game.campaign.state.fates = dict.fromkeys(catalogue.characters, "killed")
    assert game.play(last_day=600)
    assert game.campaign.won
    assert game.campaign.state.tally.wishes
