"""The player's death."""

from game.campaign.campaign import Campaign
from game.campaign.state import Step
from game.campaign.wording import plural


def stakes(campaign: Campaign) -> str:
    state, days = campaign.state, campaign.economy.dead_days
    late = f", missing {campaign.boss_name}" if state.day + days >= state.boss_day else ""
    death = "spend a life" if state.you.lives else f"{plural(days, 'day')} dead{late}"
    return f"If you are finished: {death}."


def die(campaign: Campaign) -> None:
    state = campaign.state
    state.tally.deaths += 1
    state.you.wounds = None
    if state.you.lives:
        state.you.lives -= 1
        campaign.tell("You die, and the life in reserve puts you straight back.")
        return
    state.alive_day = state.day + 1 + campaign.economy.dead_days
    state.agenda = [Step("night")]
    if campaign.definition.death:
        campaign.push(Step("scene", campaign.definition.death))
