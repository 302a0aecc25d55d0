"""A campaign's state together with the content that it is played against."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.campaign.definitions import Boss, CampaignDefinition, Choice, Economy, Encounter, World
from game.campaign.state import CampaignState, Saiyan, Step
from game.rules.character import Look
from game.rules.definitions import Book, Move, Ruleset, Sheet

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SAIYAN_ID = "you"
# The most of each stat that a sheet can hold, by the name that a file gives it.
MOST: dict[str, int] = {
    each.metadata.get("alias", each.name): each.metadata["le"]
    for each in fields(Sheet)
    if "le" in each.metadata
}


@dataclass(frozen=True, eq=False)
class CampaignContent:
    """One campaign, and all that it can name."""

    definition: CampaignDefinition
    economy: Economy
    worlds: Mapping[str, World]
    encounters: Mapping[str, Encounter]
    book: Book
    rules: Ruleset

    @cached_property
    def _decks(self) -> dict[str, list[Encounter]]:
        decks: dict[str, list[Encounter]] = {}
        for encounter in self.encounters.values():
            decks.setdefault(encounter.deck, []).append(encounter)
        return decks

    def deck(self, name: str) -> list[Encounter]:
        return self._decks.get(name, []) if name else []

    def sheet(self, you: Saiyan, tail: bool = True) -> Sheet:
        """The Saiyan as the referee knows them, less whatever the content no longer has."""
        book = self.book
        stats = {stat: min(value, MOST.get(stat, value)) for stat, value in you.stats.items()}
        carried = {id: min(held, self.economy.pouch) for id, held in you.items.items() if held}
        return Sheet(
            id=SAIYAN_ID,
            name=you.name,
            pl=stats["pl"],
            hp=stats["hp"],
            energy=stats["energy"],
            speed=stats["speed"],
            intellect=stats["int"],
            race="saiyan",
            tail=tail,
            moves=tuple(id for id in you.moves if id in book.moves),
            forms=tuple(id for id in you.forms if id in book.forms),
            items={id: held for id, held in carried.items() if id in book.items},
            partner=you.partner if you.partner in book.characters else None,
            look=self.definition.looks.get(you.look, Look(sprite="spiky")),
            roster=False,
        )


class Offer(NamedTuple):
    """One thing that the player could do now. Menus and the simulator's policies read these.

    It is only a description. `days.take` plays it, if no other choice has been made since.
    """

    id: str
    title: str
    tag: str = ""  # the gist, in a word or two
    stakes: str = ""
    closed: str = ""  # why it cannot be taken
    warning: str = ""  # a cost that deserves a second thought
    choice: Choice | None = None
    menu: str = ""  # that listed it
    listed_at: int = 0  # how many choices had been made by then


class News(NamedTuple):
    """Something to tell the player. With `text` it deserves a screen; without, a line."""

    line: str
    text: str = ""
    encounter: str = ""
    beaten: bool = False  # whoever the encounter is about has just lost a fight


class Closed(Exception):
    """The choice cannot be taken, for the reason given. Nothing has changed."""


def weekday(day: int) -> str:
    return WEEKDAYS[(day - 1) % 7]


def is_weekend(day: int) -> bool:
    return (day - 1) % 7 >= 5


def week_of(day: int) -> int:
    return (day - 1) // 7 + 1


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest}m"
    return f"{hours}h {rest}m" if rest else f"{hours}h"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@dataclass
class Campaign:
    content: CampaignContent
    state: CampaignState
    # The same seed and label give the same dice, so nothing is rerolled by quitting.
    dice_for: Callable[[str], Random]
    news: list[News] = field(default_factory=list)
    choices_made: int = 0  # since it was opened

    def __post_init__(self) -> None:
        self.as_opened = deepcopy(self.state)

    def dice(self, label: str) -> Random:
        return self.dice_for(f"{self.state.seed} {label}")

    @property
    def definition(self) -> CampaignDefinition:
        return self.content.definition

    @property
    def economy(self) -> Economy:
        return self.content.economy

    @property
    def step(self) -> Step | None:
        return self.state.agenda[0] if self.state.agenda else None

    def push(self, *steps: Step) -> None:
        self.state.agenda[:0] = steps

    def pop(self) -> Step:
        return self.state.agenda.pop(0)

    def tell(self, line: str, text: str = "", encounter: str = "", beaten: bool = False) -> None:
        self.news.append(News(line, self.worded(text), encounter, beaten))

    def worded(self, text: str) -> str:
        return text.replace("{name}", self.state.you.name)

    @property
    def week(self) -> int:
        """The number of the next boss, from 1."""
        bosses = self.definition.bosses
        waiting = (n for n, boss in enumerate(bosses, 1) if boss.scene not in self.state.beaten)
        return next(waiting, len(bosses) + 1)

    @property
    def won(self) -> bool:
        return self.week > len(self.definition.bosses)

    @property
    def boss(self) -> Boss:
        return self.definition.bosses[min(self.week, len(self.definition.bosses)) - 1]

    @property
    def boss_name(self) -> str:
        return self.content.book.characters[self.boss.foe].name

    @property
    def boss_due(self) -> bool:
        return not self.won and self.state.day >= self.state.boss_day

    @property
    def home(self) -> World:
        return self.content.worlds[self.definition.worlds[0]]

    @property
    def world(self) -> World:
        known = self.state.world in self.definition.worlds
        return self.content.worlds[self.state.world] if known else self.home

    @property
    def dead(self) -> bool:
        return self.state.alive_day > 0

    @property
    def at_home(self) -> bool:
        return self.world is self.home and not (self.dead or self.state.voyage)

    @property
    def tail(self) -> bool:
        return self.state.day >= self.state.tail_day

    @property
    def sheet(self) -> Sheet:
        sheet = self.content.sheet(self.state.you, self.tail)
        return replace(sheet, partner=None) if self.is_finished(sheet.partner) else sheet

    @property
    def moves(self) -> list[Move]:
        known = self.content.book.moves
        return [known[id] for id in self.state.you.moves if id in known]

    def sunday_after(self, day: int) -> int:
        """When the next boss comes, if one falls on `day`. A late win does not eat their week."""
        return week_of(day + self.economy.warning_days) * 7

    def days_to_moon(self, day: int) -> int:
        return (self.economy.first_moon - day) % self.economy.moon_days

    @property
    def day_minutes(self) -> int:
        short = self.boss_due and self.at_home
        return 60 * (self.economy.boss_day_hours if short else self.economy.day_hours)

    @property
    def minutes_left(self) -> int:
        return max(0, self.day_minutes - self.state.minutes)

    @property
    def clock(self) -> str:
        hours, minutes = divmod(self.economy.dawn * 60 + self.state.minutes, 60)
        return f"{hours % 24:02}:{minutes:02}"

    def no_time_for(self, minutes: int) -> str:
        if minutes <= self.minutes_left:
            return ""
        return f"That takes {duration(minutes)}, and today has {duration(self.minutes_left)} left."

    def no_whole_day(self) -> str:
        """Why today cannot go on training of any kind (8.2)."""
        if self.state.busy:
            return f"Training takes a whole day, and today has had a {self.state.busy}."
        return (
            "Training takes a whole day, and part of today is gone." if self.state.minutes else ""
        )

    def no_training(self) -> str:
        if is_weekend(self.state.day):
            return f"No training on {weekday(self.state.day)}."
        if self.boss_due and self.at_home:
            return f"No training on the day of a fight, and {self.boss_name} comes today."
        return self.no_whole_day()

    def place(self, number: int) -> str:
        """What the boss takes the `number`th time, from 0."""
        places = self.definition.places
        return places[number] if number < len(places) else "another town"

    def is_finished(self, character: str | None) -> bool:
        state = self.state
        return state.fates.get(character or "") == "killed" or character in state.self_destructed

    def count_fate(self, fate: str) -> int:
        return sum(each == fate for each in self.state.fates.values())
