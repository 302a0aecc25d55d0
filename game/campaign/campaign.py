"""A campaign's state together with the content that it is played against."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random

from game.campaign.content import CampaignContent
from game.campaign.dates import days_to_moon
from game.campaign.definitions.dragon_balls import World
from game.campaign.definitions.story import Boss, CampaignDefinition, Economy, Encounter
from game.campaign.offers import News
from game.campaign.saiyan.fighter import Saiyan
from game.campaign.state.campaign import Attempt, CampaignState, Step
from game.rules.definitions import Move, Sheet


@dataclass
class Campaign:
    content: CampaignContent
    state: CampaignState
    news: list[News] = field(default_factory=list)
    choices_made: int = 0  # since it was opened

    def __post_init__(self) -> None:
        self.as_opened = deepcopy(self.state)

    def dice(self, label: str) -> Random:
        """The same seed and label give the same dice, so nothing is rerolled by quitting."""
        return Random(f"{self.state.seed} {label}")

    @property
    def definition(self) -> CampaignDefinition:
        return self.content.definition

    @property
    def economy(self) -> Economy:
        return self.content.economy

    @property
    def you(self) -> Saiyan:
        return self.state.you

    @property
    def step(self) -> Step | None:
        return self.state.agenda[0] if self.state.agenda else None

    @property
    def scene(self) -> Encounter | None:
        """The encounter being played, if a scene is at the head of the agenda."""
        step = self.step
        return self.content.encounters[step.encounter] if step and step.kind == "scene" else None

    @property
    def attempt(self) -> Attempt | None:
        return self.step.attempt if self.step else None

    def push(self, *steps: Step) -> None:
        self.state.agenda[:0] = steps

    def pop(self) -> Step:
        return self.state.agenda.pop(0)

    def tell(self, line: str, text: str = "", encounter: str = "", beaten: bool = False) -> None:
        self.news.append(News(line, self.with_name(text), encounter, beaten))

    def with_name(self, text: str) -> str:
        return text.replace("{name}", self.you.name)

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
    def bosses(self) -> list[Boss]:
        """Who is really coming, Sunday by Sunday."""
        return [self._coming(usual) for usual in self.definition.bosses]

    @property
    def usual_boss(self) -> Boss:
        """Whose Sunday is next, whoever comes to it."""
        return self.definition.bosses[min(self.week, len(self.definition.bosses)) - 1]

    @property
    def boss(self) -> Boss:
        return self._coming(self.usual_boss)

    def _coming(self, usual: Boss) -> Boss:
        alternate = self.content.alternates.get(self.state.alternates.get(usual.scene, ""))
        return alternate.in_place_of(usual) if alternate else usual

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
    def full_moon(self) -> bool:
        return days_to_moon(self.economy, self.state.day) == 0

    @property
    def tail(self) -> bool:
        return self.state.day >= self.state.tail_day

    @property
    def sheet(self) -> Sheet:
        sheet = self.content.sheet(self.you, self.tail)
        return replace(sheet, partner=None) if self.is_finished(sheet.partner) else sheet

    @property
    def moves(self) -> list[Move]:
        known = self.content.book.moves
        return [known[id] for id in self.you.moves if id in known]

    @property
    def place_at_stake(self) -> str:
        return self.place_name(self.state.places_lost)

    def place_name(self, number: int) -> str:
        """The places are lost in order, from 0."""
        places = self.definition.places
        return places[number] if number < len(places) else "another town"

    def is_finished(self, character: str | None) -> bool:
        state = self.state
        return state.fates.get(character or "") == "killed" or character in state.self_destructed
