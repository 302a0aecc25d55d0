"""What a save keeps of the player's death, besides `alive_day`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Death:
    """One that a wish will end."""

    day: int
    held: int  # balls that friends need not look for
    search_day: int  # their first, once the balls are not stone
