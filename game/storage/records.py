"""The player's records. A released format: a new field needs a default.

Fighters are kept by name, so that a record reads the same once a save or a pack has gone.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from msgspec import Meta

from game.content.definitions.feats import Result
from game.storage.save_file import LATEST_TIME

# Past these, whatever was fought longest ago makes room. The totals by mode are never cut.
MOST_FIGHTS, MOST_FIGHTERS, MOST_PAIRINGS, MOST_FEATS = 300, 200, 1000, 500

Name = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]+\Z")]
Tally = Annotated[int, Meta(ge=0)]

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class FightRecord:
    when: Annotated[float, Meta(ge=0, le=LATEST_TIME)]  # seconds since the epoch
    mode: Name
    you: Name
    foe: Name
    result: Result
    rounds: Tally = 0
    wpm: Annotated[float, Meta(ge=0)] | None = None  # an untimed fight has none
    accuracy: Annotated[float, Meta(ge=0, le=1)] | None = None


@dataclass(frozen=True, kw_only=True)
class Score:
    won: Tally = 0
    lost: Tally = 0
    tied: Tally = 0
    streak: Tally = 0  # wins since the last loss; a tie leaves it standing
    best: Tally = 0

    @property
    def fights(self) -> int:
        return self.won + self.lost + self.tied

    def after(self, result: Result) -> "Score":
        streak = 0 if result == "lost" else self.streak + (result == "won")
        return Score(
            won=self.won + (result == "won"),
            lost=self.lost + (result == "lost"),
            tied=self.tied + (result == "tied"),
            streak=streak,
            best=max(self.best, streak),
        )

    def __str__(self) -> str:
        return f"{self.won:,} won, {self.lost:,} lost" + f", {self.tied:,} tied" * bool(self.tied)


@dataclass(frozen=True)
class Records:
    """Everything is in the order last fought, oldest first."""

    modes: Mapping[str, Score] = field(default_factory=dict)
    fighters: Mapping[str, Score] = field(default_factory=dict)  # whom the player fought as
    pairings: Mapping[tuple[str, str], Score] = field(default_factory=dict)
    fights: tuple[FightRecord, ...] = ()
    feats: Mapping[str, FightRecord] = field(default_factory=dict)  # the fight that first won each

    def with_fight(self, fight: FightRecord, feats: Iterable[str] = ()) -> "Records":
        new_feats = {id: fight for id in feats if id not in self.feats}
        return Records(
            _scored(self.modes, fight.mode, fight.result),
            _latest(_scored(self.fighters, fight.you, fight.result), MOST_FIGHTERS),
            _latest(_scored(self.pairings, (fight.you, fight.foe), fight.result), MOST_PAIRINGS),
            (*self.fights, fight)[-MOST_FIGHTS:],
            dict([*self.feats.items(), *new_feats.items()][:MOST_FEATS]),
        )


def _scored(scores: Mapping[K, Score], key: K, result: Result) -> dict[K, Score]:
    others = {each: score for each, score in scores.items() if each != key}
    return others | {key: scores.get(key, Score()).after(result)}


def _latest(entries: dict[K, V], most: int) -> dict[K, V]:
    return dict(list(entries.items())[-most:])
