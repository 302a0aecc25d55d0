"""Faults in a campaign that follows another."""

from collections.abc import Iterator

from game.campaign.definitions.story import CampaignDefinition
from game.content.catalogue import Catalogue
from game.content.problems import Fault


def sequel_faults(catalogue: Catalogue, definition: CampaignDefinition) -> Iterator[Fault]:
    id = definition.id
    if follows_itself(catalogue, definition):
        yield Fault("campaigns", id, "follows", "This leads back to itself, so it never begins.")
    elif definition.follows and not definition.recap:
        cause = "A Saiyan who starts here meets its bosses untrained. Give it a `recap`."
        yield Fault("campaigns", id, "follows", cause, warning=True)


def follows_itself(catalogue: Catalogue, definition: CampaignDefinition) -> bool:
    earlier, id = set[str](), definition.follows
    while id and id in catalogue.campaigns and id not in earlier:
        earlier.add(id)
        id = catalogue.campaigns[id].follows
    return definition.id in earlier
