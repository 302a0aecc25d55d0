"""Simulated campaigns whose fights are settled by the toss of a coin."""

from game.campaign.encounters import fights
from game.play.campaign.saved import content_of
from game.rules.engine import begin
from game.rules.state import Outcome
from game.simulation.campaigns import Playthrough

ENDS = [(0, "finisher"), (0, "knockout")] * 2 + [(1, "finisher"), (1, "forfeit"), (None, "agreed")]


class TossedFights(Playthrough):
    """Each fight ends at random, so that many campaigns fit in a test and all go badly."""

    def _fight(self, step):
        fight, dice = begin(fights.match_for(self.campaign, step)), self.policy.dice
        outcome = Outcome(*dice.choice(ENDS))
        dead = outcome[:2] == (1, "finisher") and fight.match.kind == "battle"
        you = fight.sides[0]._replace(dead=dead, tail=dice.random() < 0.7)
        return fight._replace(sides=(you, fight.sides[1]), outcome=outcome)


def tossed(catalogue, policy, seed):
    content = content_of(catalogue, catalogue.campaigns["border"])
    return TossedFights.new(catalogue, content, policy, 40, seed)
