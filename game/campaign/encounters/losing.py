"""What a fight that was not won has to say for itself."""

from dataclasses import replace

from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Duel, Encounter, Gain
from game.campaign.encounters.gains import grant
from game.campaign.state.campaign import Step


def console(campaign: Campaign, step: Step, duel: Duel) -> None:
    """In a boss's arrival the words wait, and are told with the choice to try again."""
    gain = replace(duel.lost, text="", stage=()) if step.boss else duel.lost
    grant(campaign, replace(step, kind="scene"), gain)


def to_the_boss(campaign: Campaign, encounter: Encounter | None) -> Gain:
    """The scene for losing the fight in this part of a boss's arrival."""
    duels = (choice.fight for choice in encounter.choices.values()) if encounter else ()
    written = (duel.lost for duel in duels if duel and duel.lost.text)
    return next(written, Gain(text=f"{campaign.boss_name} is still standing."))
