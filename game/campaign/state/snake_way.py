"""What a save keeps of Snake Way, besides `stretch` and `laps`."""

from dataclasses import dataclass


@dataclass
class Travels:
    chased_on: int = 0  # the day of the last chase
    best_streak: int = 0  # clean words in a row
