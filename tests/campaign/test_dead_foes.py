"""The dead stay in the next dimension (8.7), and nothing waits for them."""

import pytest

from game.campaign.calendar import days, hub
from game.campaign.campaign import Closed
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.state import Step
from game.rules.engine import begin
from game.rules.state import Outcome
from tests.support.campaigns import (
    answer,
    challenge,
    dig_up,
    end_day,
    fought,
    in_week,
    new_tale,
    paperwork,
    take,
    with_pack,
)
from tests.support.coin_toss_campaigns import tossed


@pytest.mark.parametrize("world", ["earth", "namek"])
def test_a_finished_rival_digs_no_more(catalogue, world):
    tale = new_tale(catalogue, world=world, boss_day=99)
    state = hunt.current(tale)
    state.you, state.balls[0].holder = state.rival, "rival"
    hunt.confront(tale)
    answer(tale, "fight")
    fought(tale)
    paperwork(tale)
    for _ in range(40):
        end_day(tale)
    assert (hunt.held(tale), hunt.held(tale, "rival")) == (1, 0)
    with pytest.raises(Closed, match="no rival"):
        hunt.confront(tale)


def test_the_balls_of_a_dead_rival_can_be_dug_up_again(catalogue):
    tale = new_tale(catalogue, fates={"pilaf": "killed"})
    hunt.current(tale).balls[0].holder = "rival"
    days.advance(tale)
    assert "Pilaf held are marked" in tale.news[0].line
    ball = dig_up(tale, encounter="dinosaur")
    answer(tale, "fight")
    fought(tale, 1, "forfeit")
    paperwork(tale)
    assert (ball.holder, ball.marked) == ("ground", True)
    dig_up(tale, encounter="dinosaur")
    answer(tale, "fight")
    fought(tale)
    assert ball.holder == "you"


@pytest.mark.parametrize(("scene", "foe"), [("dinosaur", "dinosaur"), ("yajirobe", "yajirobe")])
def test_a_dead_guardian_leaves_the_deck_and_the_ball_that_they_sat_on(catalogue, scene, foe):
    tale = new_tale(catalogue, fates={foe: "killed"})
    met = [dig_up(tale, number, scene).encounter for number in range(7)]
    assert all(met)
    assert scene not in met


def test_the_dead_neither_challenge_nor_spar_nor_teach_nor_fuse_nor_call(catalogue):
    dead = dict.fromkeys(("giran", "gohan", "goten", "pilaf"), "killed")
    tale = in_week(catalogue, 1, weekday=3, board=["giran"], fates=dead)
    tale.run.you.partner = "goten"
    tale.run.seen.remove("pilaf-declares")
    days.advance(tale)
    listed = {each.id.partition(".")[0] for each in (*hub.town(tale), *hub.lessons(tale))}
    assert (listed, tale.step, tale.sheet.partner) == (
        {"shop", "roshi-teaches", "piccolo-teaches"},
        None,
        None,
    )


@pytest.mark.parametrize("reason", ["finisher", "self-destruct"])
def test_a_boss_who_comes_back_does_not_bring_a_dead_henchman(catalogue, reason):
    tale = in_week(catalogue, 2, weekday=7)
    end_day(tale)
    answer(tale, "go-on")
    answer(tale, "fight")
    fight = begin(fights.match_for(tale, tale.step))
    you, foe = fight.sides
    fight = fight._replace(sides=(you, foe._replace(dead=True)), outcome=Outcome(0, reason))
    fights.settle(tale, fight, fights.seed_for(tale))
    paperwork(tale)
    answer(tale, "now")
    fought(tale, 1, "forfeit")
    paperwork(tale)
    take(tale, fights.second_chances(tale), "stand")
    while not tale.step:
        end_day(tale)
    assert (tale.step.encounter, tale.step.boss) == ("nappa-himself", True)
    assert tale.count_fate("killed") == (reason == "finisher")


def test_a_scene_that_was_waiting_for_a_dead_guardian_gives_up_its_ball(catalogue):
    tale = new_tale(catalogue, fates={"pirate-robot": "killed"})
    zeni = tale.run.zeni
    tale.push(Step("scene", "pirate-cave", ball=0))
    days.advance(tale)
    assert (tale.step, hunt.held(tale), tale.run.zeni) == (None, 1, zeni)


def test_a_dead_foe_who_was_the_only_way_to_a_ball_does_not_bar_it(tmp_path):
    pack = "encounters: {dinosaur: {who: villager, choices: {stare: {say: Stare}}}}"
    tale = new_tale(with_pack(tmp_path, pack), fates={"dinosaur": "killed"})
    ball = dig_up(tale, encounter="dinosaur")
    days.advance(tale)
    assert (tale.step, ball.holder) == (None, "you")


def test_a_boss_who_was_finished_earlier_is_wished_back(tmp_path):
    pack = "encounters: {giran: {choices: {fight: {fight: {foe: raditz}}}}}"
    tale = new_tale(with_pack(tmp_path, pack), day=6)
    challenge(tale)
    fought(tale)
    paperwork(tale)
    end_day(tale)
    assert "wished Raditz back" in tale.news[-1].text
    end_day(tale)
    assert [each.id for each in scenes.offers(tale)] == ["raditz.fight"]


def test_the_campaign_can_be_won_with_everybody_dead(catalogue):
    game = tossed(catalogue, "balanced", 1)
    game.tale.run.fates = dict.fromkeys(catalogue.characters, "killed")
    assert game.play(last_day=600)
    assert game.tale.won
    assert game.tale.run.tally.wishes
