"""No way of playing crashes or is stuck, and a save at any moment holds the whole campaign."""

import json
from dataclasses import replace

import pytest

from game.campaign import fights
from game.cli import main, simulate_campaign
from game.rules.engine import begin
from game.rules.state import Outcome
from game.session.campaign.policies import POLICIES
from game.session.campaign.saved import as_json, from_json, story_of
from game.session.campaign.simulation import Playthrough, Trial
from tests.campaign.test_content import SHORT

ENDS = [(0, "finisher"), (0, "knockout")] * 2 + [(1, "finisher"), (1, "forfeit"), (None, "agreed")]


class TossedFights(Playthrough):
    """Each fight ends at random, so that many campaigns fit in a test and all go badly."""

    def _fight(self, step):
        fight, dice = begin(fights.match_for(self.tale, step)), self.policy.dice
        outcome = Outcome(*dice.choice(ENDS))
        dead = outcome[:2] == (1, "finisher") and fight.match.kind == "battle"
        you = fight.sides[0]._replace(dead=dead, tail=dice.random() < 0.7)
        return fight._replace(sides=(you, fight.sides[1]), outcome=outcome)


def tossed(catalogue, policy, seed):
    story = story_of(catalogue, catalogue.campaigns["border"])
    return TossedFights.new(catalogue, story, policy, 40, seed)


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_reaches_an_ending(catalogue, policy):
    for seed in range(5 if policy == "random" else 1):
        game = tossed(catalogue, policy, seed)
        assert game.play(last_day=600)
        assert game.tale.won
        assert (
            min(game.tale.run.zeni, game.tale.run.points, *game.tale.run.you.items.values(), 0) == 0
        )


def test_a_run_survives_json_at_every_choice(catalogue):
    game = tossed(catalogue, "random", 3)
    while game.tale.run.day < 30:
        game.choose()
        assert from_json(json.loads(json.dumps(as_json(game.tale.run)))) == game.tale.run


def test_a_crash_counts_as_stuck(catalogue):
    broken = replace(catalogue, difficulties={})
    result = Trial(broken, "border", "train-only", 40, seed=0)(0)
    assert not result.finished
    assert result.stuck.startswith("run 0, day 7: UnknownId")


def test_the_command_gives_the_same_figures_for_any_jobs(capsys):
    def figures(jobs):
        options = f"--runs 3 --seed 4 --jobs {jobs} --json --policy random".split()
        assert main(["simulate", "campaign", "--content", str(SHORT), *options]) == 0
        return json.loads(capsys.readouterr().out)

    alone = figures(1)
    assert alone == figures(2)
    assert (alone["runs"], alone["stuck"]) == (3, 0)
    assert alone["mean_fights"] >= 1
    assert {"finished", "mean_days", "mean_losses", "mean_deaths"} <= set(alone)
    assert tuple(POLICIES) == simulate_campaign.POLICIES
