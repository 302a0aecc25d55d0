"""The definitions that a duel never needs, and so need not spend its launch importing."""

from game.campaign.definitions.allies import Ally
from game.campaign.definitions.death import Afterlife
from game.campaign.definitions.dragon_balls import World
from game.campaign.definitions.later_runs import Alternate, Rank
from game.campaign.definitions.lineups import Lineup
from game.campaign.definitions.snake_way import Road
from game.campaign.definitions.story import CampaignDefinition, Economy, Encounter
from game.campaign.definitions.training import Discipline, Talent, TalentStyle
from game.tournament.definitions import TournamentDefinition, TournamentRank

__all__ = [
    "Afterlife",
    "Ally",
    "Alternate",
    "CampaignDefinition",
    "Discipline",
    "Economy",
    "Encounter",
    "Lineup",
    "Rank",
    "Road",
    "Talent",
    "TalentStyle",
    "TournamentDefinition",
    "TournamentRank",
    "World",
]
