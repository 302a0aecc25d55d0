"""Hunts set up for a test."""

from game.campaign.dragon_balls import hunt
from tests.support.campaigns import new_campaign


def twisted(catalogue, kind, seed=1, world="earth"):
    """One ball is in the bag, and the first ping for the next has drawn this kind of twist."""
    campaign = new_campaign(catalogue, seed, world=world)
    twists = campaign.world.twists
    hunt.current(campaign).twists_met = [id for id in twists if twists[id].kind != kind]
    hunt.hand_over(campaign, 0, "you")
    hunt.ping(campaign)
    return campaign
