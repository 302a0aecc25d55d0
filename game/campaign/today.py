"""The time left in the day. Each `no_…` gives the reason against a thing, or "" if it fits."""

from game.campaign.campaign import Campaign
from game.campaign.dates import is_weekend, weekday
from game.campaign.wording import duration


def day_minutes(campaign: Campaign) -> int:
    economy, short = campaign.economy, campaign.boss_due and campaign.at_home
    return 60 * (economy.boss_day_hours if short else economy.day_hours)


def minutes_left(campaign: Campaign) -> int:
    return max(0, day_minutes(campaign) - campaign.state.minutes)


def clock(campaign: Campaign) -> str:
    hours, minutes = divmod(campaign.economy.dawn * 60 + campaign.state.minutes, 60)
    return f"{hours % 24:02}:{minutes:02}"


def no_time_for(campaign: Campaign, minutes: int) -> str:
    if minutes <= (left := minutes_left(campaign)):
        return ""
    return f"That takes {duration(minutes)}, and today has {duration(left)} left."


def no_whole_day(campaign: Campaign) -> str:
    """Why today cannot go on training of any kind (8.2)."""
    state = campaign.state
    if state.busy:
        return f"Training takes a whole day, and today has had a {state.busy}."
    return "Training takes a whole day, and part of today is gone." if state.minutes else ""


def no_training(campaign: Campaign) -> str:
    if is_weekend(campaign.state.day):
        return f"No training on {weekday(campaign.state.day)}."
    if campaign.boss_due and campaign.at_home:
        return f"No training on the day of a fight, and {campaign.boss_name} comes today."
    return no_whole_day(campaign)
