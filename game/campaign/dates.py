"""Date arithmetic. Day 1 is a Monday."""

from game.campaign.definitions.story import Economy

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def weekday(day: int) -> str:
    return WEEKDAYS[(day - 1) % 7]


def is_weekend(day: int) -> bool:
    return (day - 1) % 7 >= 5


def week_of(day: int) -> int:
    return (day - 1) // 7 + 1


def sunday_after(economy: Economy, day: int) -> int:
    """When the next boss comes, if one is beaten on `day`. A late win skips too near a Sunday."""
    return week_of(day + economy.warning_days) * 7


def days_to_moon(economy: Economy, day: int) -> int:
    return (economy.first_moon - day) % economy.moon_days
