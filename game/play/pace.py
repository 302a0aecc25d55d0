"""How long a beat is for this player."""

from dataclasses import dataclass, field

from game.content.catalogue import STANDARD, Catalogue
from game.storage.settings import Settings

FITTED, CLASSIC, UNTIMED = "fitted", "classic", "untimed"
SHORTEST_BEAT, LONGEST_BEAT = 0.05, 60.0
KEYS_A_WORD = 5


@dataclass(frozen=True)
class Pace:
    beat: float = 1.0
    keys_per_beat: float | None = None  # a budget in place of the clock
    fitted_keys: float | None = field(default=None, compare=False)  # that the player gets in a beat

    def __str__(self) -> str:
        return UNTIMED if self.keys_per_beat else f"{self.beat:g}"


def fitted_beat(catalogue: Catalogue, wpm: float) -> float:
    """The beat at which this speed gets about four dodges into a count."""
    rule = catalogue.paces[FITTED]
    seconds = rule.reaction + rule.keys * 60 / (KEYS_A_WORD * max(wpm, 1))
    return round(min(LONGEST_BEAT, seconds / catalogue.rules[STANDARD].count), 2)


def seconds_in(choice: str) -> float | None:
    try:
        seconds = float(choice)
    except ValueError:
        return None
    return seconds if SHORTEST_BEAT <= seconds <= LONGEST_BEAT else None


def pace_for(catalogue: Catalogue, settings: Settings, choice: str | None = None) -> Pace:
    """`choice` is a pace's id or a number of seconds, and defaults to the setting."""
    choice = choice or settings.pace
    if choice == UNTIMED:
        return Pace(keys_per_beat=catalogue.paces[UNTIMED].keys_per_beat)
    if choice == CLASSIC:
        return Pace(catalogue.paces[CLASSIC].beat)
    wpm = settings.fitted_wpm or catalogue.paces[FITTED].usual_wpm
    if seconds := seconds_in(choice):
        return Pace(seconds)
    keys = catalogue.paces[FITTED].keys / catalogue.rules[STANDARD].count
    return Pace(fitted_beat(catalogue, wpm), fitted_keys=keys)


def refit_wpm(catalogue: Catalogue, settings: Settings) -> float | None:
    """The speed to offer a new fit for, once several fights in a row were well off the old one."""
    rule = catalogue.paces[FITTED]
    if settings.pace != FITTED or settings.fights_since_fit < rule.refit_fights:
        return None
    fit, margin = settings.fitted_wpm or rule.usual_wpm, 1 + rule.refit_percent / 100
    speeds = [typing.wpm for typing in settings.history[-rule.refit_fights :]]
    if speeds and (min(speeds) > fit * margin or max(speeds) < fit / margin):
        return sum(speeds) / len(speeds)
    return None
