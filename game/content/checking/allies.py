"""Faults in allies, and in the friends that an epilogue remembers."""

from collections.abc import Collection, Iterator

from game.campaign.definitions.allies import Ally
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion


def ally_faults(catalogue: Catalogue, flags: Collection[str], reached: set[str]) -> Iterator[Fault]:
    """`flags` are those that something sets, and `reached` the encounters that can come up."""

    def unset(kind: str, id: str, field: str, flag: str) -> Iterator[Fault]:
        if flag and flag not in flags:
            cause = f"Nothing sets the flag {quoted(flag)}.{suggestion(flag, flags)}"
            yield Fault(kind, id, field, cause, warning=True)

    for id, ally in catalogue.allies.items():
        yield from _assists(catalogue, ally)
        if len(set(ally.story)) < len(ally.story):
            yield Fault("allies", id, "story", "A scene can be told only once.")
        if ally.story and ally.story[0] not in reached:
            cause = "They can never join: a campaign must list them, and have a battle with them."
            yield Fault("allies", id, "", cause, warning=True)
        for flag in ally.outcomes:
            yield from unset("allies", id, "outcomes", flag)
    for id, definition in catalogue.campaigns.items():
        for friend in definition.friends:
            for flag in (friend.met, friend.dead, friend.back):
                yield from unset("campaigns", id, "friends", flag)


def _assists(catalogue: Catalogue, ally: Ally) -> Iterator[Fault]:
    for move in filter(None, map(catalogue.moves.get, ally.assists)):
        if move.uses != 1:
            cause = f"An assist is called once a fight. Give {quoted(move.id)} `uses: 1`."
            yield Fault("allies", ally.id, "assist", cause)
