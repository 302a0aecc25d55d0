"""The content that one campaign is played against."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.campaign.definitions import CampaignDefinition, Economy, Encounter, World
from game.campaign.saiyan.fighter import Saiyan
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

    @cached_property
    def _decks(self) -> dict[str, list[Encounter]]:
        decks: dict[str, list[Encounter]] = {}
        for encounter in self.encounters.values():
            decks.setdefault(encounter.deck, []).append(encounter)
        return decks

    def deck(self, name: str) -> list[Encounter]:
        return self._decks.get(name, []) if name else []

    def sheet(self, you: Saiyan, tail: bool = True) -> Sheet:
        return you.sheet(self.book, self.economy, self.definition.looks, tail)
