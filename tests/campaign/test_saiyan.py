"""A Saiyan fights, is rewarded and grows with no campaign around them."""

import pytest

from game.campaign.definitions.story import Gain
from game.campaign.offers import Closed
from game.campaign.saiyan import points, rewards
from game.campaign.saiyan.fighter import new_saiyan
from game.campaign.saiyan.rewards import Terms
from game.rules.commands import Command
from game.rules.engine import begin, step
from game.rules.match import FOE, PLAYER, Match, Start


@pytest.fixture
def economy(catalogue):
    return catalogue.economies["standard"]


@pytest.fixture
def you(catalogue, economy):
    return new_saiyan(catalogue.rules["standard"], economy, "Ann", "", "", ["kamehameha"])


def forfeited(catalogue, economy, you, loser):
    sheet, start = you.at_the_bell(you.sheet(catalogue.book, economy, {}, tail=True), economy)
    sheets = (sheet, catalogue.characters["raditz"])
    match = Match(catalogue.book, catalogue.rules["standard"], sheets, starts=(start, Start()))
    return step(begin(match), loser, Command("forfeit"))[0]


def test_four_wins_buy_stats_and_a_move(catalogue, economy, you):
    for _ in range(4):
        report = rewards.reward(you, economy, forfeited(catalogue, economy, you, FOE), Terms())
    assert (report.points, report.record_before) == (100, (3, 0, 0))
    assert (you.record, you.points, you.moves_owed) == ((4, 0, 0), 430, 1)

    assert points.spend(you, economy, {"pl": 400, "int": 0}) == {"pl": 400}
    prizes = rewards.prizes(you, catalogue.book, reserved=())
    rewards.learn(you, "masenko", prizes)
    sheet = you.sheet(catalogue.book, economy, {}, tail=True)
    assert sheet.pl == economy.start_pl + 400 * economy.per_point["pl"]
    assert (sheet.moves, you.points) == (("kamehameha", "masenko"), 30)
    with pytest.raises(Closed):
        rewards.learn(you, rewards.in_reach(you, prizes)[0].id, prizes)


def test_wounds_carry_into_the_next_fight_and_slowness_does_not(catalogue, economy, you):
    rewards.receive(you, Gain(hp=50, items={"senzu": 2}))
    you.wounds, you.slowed = (700, 20), True
    fight = forfeited(catalogue, economy, you, PLAYER)
    assert fight.match.sheets[PLAYER].speed < you.stats["speed"]
    rewards.take_toll(you, fight, "battle")
    assert (you.wounds, you.slowed, you.items) == ((700, 20), False, {"senzu": 2})
    assert you.stats["hp"] == catalogue.rules["standard"].reference.hp + 50
