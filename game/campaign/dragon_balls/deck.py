"""What waits where a ball is dug up."""

from game.campaign import strength
from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Encounter
from game.campaign.needs import gone, unmet
from game.campaign.state.dragon_balls import Hunt


def is_guardian(encounter: Encounter) -> bool:
    """Whether there is no way to the ball but a fight."""
    return all(choice.fight for choice in encounter.choices.values())


def draw(campaign: Campaign, hunt: Hunt, twists_deck: str = "") -> str:
    """The next encounter: a new one if there is any, and never too many guardians."""
    content, world, seen = campaign.content, campaign.world, campaign.state.seen
    drawn = (ball.encounter for ball in hunt.balls)
    met = [content.encounters[id] for id in drawn if id in content.encounters]
    may_fight = campaign.economy.guardian_every * (sum(map(is_guardian, met)) + 1) <= len(met) + 1
    fitting = [each for each in content.deck(twists_deck) if each.id not in seen]
    deck = [
        each
        for each in (*content.deck(world.deck), *fitting)
        if not (unmet(campaign, each.needs) or gone(campaign, each))
        and (may_fight or not is_guardian(each))
    ]
    campaign.dice(f"deck {world.id} {hunt.scatterings} {len(met)}").shuffle(deck)
    deck = strength.suited_first(campaign, deck)
    deck.sort(key=lambda each: (each in met, each.id in seen, each not in fitting))
    return deck[0].id if deck else ""
