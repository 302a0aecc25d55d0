"""What waits where a ball is dug up."""

from game.campaign.campaign import Campaign
from game.campaign.definitions import Encounter
from game.campaign.dragon_balls.state import Hunt
from game.campaign.needs import gone, unmet


def is_guardian(encounter: Encounter) -> bool:
    """Whether there is no way to the ball but a fight."""
    return all(choice.fight for choice in encounter.choices.values())


def draw(campaign: Campaign, hunt: Hunt) -> str:
    """The next encounter: a new one if there is any, and never too many guardians."""
    encounters, seen = campaign.content.encounters, campaign.state.seen
    met = [encounters[ball.encounter] for ball in hunt.balls if ball.encounter in encounters]
    may_fight = campaign.economy.guardian_every * (sum(map(is_guardian, met)) + 1) <= len(met) + 1
    deck = [
        each
        for each in campaign.content.deck(campaign.world.deck)
        if not (unmet(campaign, each.needs) or gone(campaign, each))
        and (may_fight or not is_guardian(each))
    ]
    campaign.dice(f"deck {campaign.world.id} {hunt.scatterings} {len(met)}").shuffle(deck)
    return min(deck, key=lambda each: (each in met, each.id in seen)).id if deck else ""


