"""The content that one campaign is played against."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.campaign.definitions.allies import Ally
from game.campaign.definitions.death import Afterlife
from game.campaign.definitions.dragon_balls import World
from game.campaign.definitions.later_runs import Alternate, Rank
from game.campaign.definitions.lineups import Lineup
from game.campaign.definitions.snake_way import Road
from game.campaign.definitions.story import Boss, CampaignDefinition, Choice, Economy, Encounter
from game.campaign.definitions.training import Discipline, Talent, TalentStyle
from game.campaign.saiyan.fighter import Saiyan
from game.campaign.saiyan.talents import with_talents
from game.rules.definitions import Book, Ruleset, Sheet


@dataclass(frozen=True, eq=False)
class CampaignContent:
    """One campaign, and all that it can name."""

    definition: CampaignDefinition
    economy: Economy
    worlds: Mapping[str, World]
    encounters: Mapping[str, Encounter]
    book: Book
    rules: Ruleset
    lineup: Lineup | None
    alternates: Mapping[str, Alternate]  # by their scenes
    ranks: tuple[Rank, ...]
    disciplines: Mapping[str, Discipline]
    talents: Mapping[str, Talent]
    talent_styles: Mapping[str, TalentStyle]
    allies: Mapping[str, Ally]
    road: Road | None
    afterlife: Afterlife | None
    earlier_bosses: tuple[Boss, ...] = ()  # those of the campaign that it follows
    foreign_moves: frozenset[str] = frozenset()  # exclusive to other campaigns

    @property
    def later_origins(self) -> Mapping[str, Choice]:
        """Those that finishing a run opens."""
        scene = self.definition.later_origins
        return self.encounters[scene].choices if scene else {}

    @property
    def all_origins(self) -> dict[str, Choice]:
        return {**self.encounters[self.definition.origins].choices, **self.later_origins}

    def deck(self, name: str) -> list[Encounter]:
        names = {name, self.lineup.adds.get(name, name) if self.lineup else name} - {""}
        return [each for each in self.encounters.values() if each.deck in names]

    def sheet(self, you: Saiyan, tail: bool = True) -> Sheet:
        sheet = you.sheet(self.book, self.economy, self.definition.looks, tail)
        return with_talents(sheet, you, self.talents)
