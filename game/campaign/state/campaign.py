"""One campaign as it is saved: ids and numbers only.

This is a released format. A new field needs a default, and no field may change its meaning.
"""

from dataclasses import dataclass, field
from typing import Literal

from game.campaign.saiyan.fighter import Saiyan
from game.campaign.saiyan.rewards import Report
from game.campaign.state.death import Death
from game.campaign.state.dragon_balls import Hunt
from game.campaign.state.snake_way import Travels
from game.campaign.state.training import Breakthrough

Fate = Literal["met", "beaten", "spared", "killed"]
StepKind = Literal[
    "scene",
    "spend",
    "fight",
    "prize",
    "report",
    "retry",
    "heal",
    "drill",
    "sprint",
    "road",
    "chase",
    "trial",
    "talent",
    "night",
    "end",
]


@dataclass(frozen=True)
class Attempt:
    """How far a drill, a sprint or a lesson's spar has got."""

    pace: str = ""  # that it began at
    done: int = 0  # lines or exercises
    slips: int = 0  # wrong keys, or misses at this exercise
    typed: str = ""  # in this line or count
    keys: int = 0  # spent in this count
    seconds: float = 0  # gone from the clock that is running
    streak: int = 0  # of a run: words in a row with no wrong key
    best: int = 0  # its longest streak
    clean: bool = True  # this word has had no wrong key
    picked: tuple[int, ...] = ()  # the words whose treats are taken


@dataclass
class Step:
    """Something on the agenda, which must be dealt with before the day goes on."""

    kind: StepKind
    encounter: str = ""
    choice: str = ""  # for a night, what the day went on
    boss: bool = False  # part of a boss's arrival
    optional: bool = False  # the player may walk away
    ball: int | None = None  # the ball at stake
    attempt: Attempt | None = None  # for a drill or a sprint that has begun
    breakthrough: Breakthrough | None = None  # for a trial, or a choice of talents

    @property
    def key(self) -> str:
        """How `taken` and `studied` name its choice."""
        return f"{self.encounter}.{self.choice}"


@dataclass
class PlayerTotals:
    """What happened to the player rather than the Saiyan, so a retry does not rewind it."""

    fights: int = 0
    yields: int = 0  # which are not counted as fights
    losses: int = 0
    deaths: int = 0
    wishes: int = 0
    setbacks: dict[str, int] = field(default_factory=dict)  # fights not won, by boss
    wpm: list[int] = field(default_factory=list)  # for each fight


@dataclass
class CampaignState:
    campaign: str  # the id of its definition
    seed: int
    you: Saiyan
    world: str
    day: int = 1
    minutes: int = 0  # used today
    busy: Literal["", "fight", "search"] = ""  # what has ruled out training today
    boss_day: int = 7
    reprieves: int = 0  # that the coming boss has given
    beaten: list[str] = field(default_factory=list)  # Sundays, by the usual boss's scene
    alternates: dict[str, str] = field(default_factory=dict)  # the scene that replaces one
    deeds_call_bosses: bool = False  # not in a run that began before they could
    rank: int = 0
    retries: int = 0  # used on the boss today, if the rank limits them
    agenda: list[Step] = field(default_factory=list)
    shelved: list[Step] = field(default_factory=list)  # steps whose content is missing

    tail_day: int = 0  # when it is back
    alive_day: int = 0  # when friends make their wish
    voyage: int = 0  # days still to fly
    stretch: int = 0  # of Snake Way, behind the player
    laps: int = 0  # times that its end has been reached
    travels: Travels = field(default_factory=Travels)
    death: Death | None = None  # while friends gather the balls
    places_lost: int = 0

    flags: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)  # encounters
    noticed: list[str] = field(default_factory=list)  # choices announced as new
    taken: dict[str, int] = field(default_factory=dict)  # a choice, and the day it was last had
    studied: dict[str, int] = field(default_factory=dict)  # days put into a lesson
    fates: dict[str, Fate] = field(default_factory=dict)
    self_destructed: list[str] = field(default_factory=list)  # foes dead by their own hand
    companion: str = ""  # the ally chosen to come to fights
    ally_days: dict[str, int] = field(default_factory=dict)  # the day of each one's last scene
    board: list[str] = field(default_factory=list)  # this week's challengers
    hunts: dict[str, Hunt] = field(default_factory=dict)
    diary: list[str] = field(default_factory=list)  # what each past day went on
    pl_by_day: list[int] = field(default_factory=list)
    energy_by_day: list[int] = field(default_factory=list)  # up to yesterday, since it was kept
    past_talents: list[tuple[int, list[str]]] = field(default_factory=list)  # by boss, with the day
    tally: PlayerTotals = field(default_factory=PlayerTotals)
    report: Report | None = None
    rewind: "CampaignState | None" = None  # just before the boss fight

    @property
    def on_the_road(self) -> bool:
        """Whether a journey along Snake Way is under way."""
        return any(step.kind == "road" for step in self.agenda)

    def note_seen(self, encounter: str) -> None:
        if encounter not in self.seen:
            self.seen.append(encounter)

    def count_fate(self, fate: Fate) -> int:
        return sum(each == fate for each in self.fates.values())
