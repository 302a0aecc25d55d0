"""A breakthrough as it is saved. This is a released format: a new field needs a default."""

from dataclasses import dataclass, field

MOST_TRIAL_KEYS = 2_000


@dataclass(frozen=True)
class TrialRecord:
    """All that has been typed in a trial, from which it is played again up to where it stood."""

    pace: str = ""  # that it began at
    keys: tuple[tuple[float, str], ...] = ()  # each with the seconds gone by then
    seconds: float = 0


@dataclass
class Breakthrough:
    discipline: str
    record: TrialRecord = field(default_factory=TrialRecord)
    done_well: bool = False
