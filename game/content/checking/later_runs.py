"""Faults in a campaign's lineup, alternate bosses, ranks and later origins."""

from collections.abc import Iterator

from game.campaign.definitions.later_runs import Alternate
from game.campaign.definitions.lineups import Lineup
from game.campaign.definitions.story import CampaignDefinition
from game.content.catalogue import Catalogue
from game.content.checking.campaigns import leads_to_a_fight
from game.content.problems import Fault, quoted, suggestion


def later_run_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for definition in catalogue.campaigns.values():
        yield from _campaign(catalogue, definition)
    for lineup in catalogue.lineups.values():
        yield from _lineup(catalogue, lineup)
    for alternate in catalogue.alternates.values():
        yield from _alternate(catalogue, alternate)
    for id, rank in catalogue.ranks.items():
        if not (rank.abilities or rank.foe_abilities or rank.retries is not None):
            cause = "It changes nothing. Give it `abilities`, `foe_abilities` or `retries`."
            yield Fault("ranks", id, "", cause, warning=True)
    for id, encounter in catalogue.encounters.items():
        if encounter.one_hit and (encounter.choices or not encounter.who):
            cause = "The hit needs a `who` to land on, and takes the place of any `choices`."
            yield Fault("encounters", id, "one_hit", cause)
        for place in {choice.backdrop for choice in encounter.choices.values()} - {""}:
            if place not in catalogue.backdrops:
                cause = f"{quoted(place)} is not known.{suggestion(place, catalogue.backdrops)}"
                yield Fault("encounters", id, "choices", cause)


def _campaign(catalogue: Catalogue, definition: CampaignDefinition) -> Iterator[Fault]:
    id, sundays = definition.id, [boss.scene for boss in definition.bosses]
    alternates = [catalogue.alternates[each] for each in definition.alternates]
    scenes = [*sundays, *(alternate.scene for alternate in alternates)]
    for alternate in alternates:
        if alternate.instead_of not in sundays:
            cause = f"{quoted(alternate.id)} never comes: no boss has the scene that it replaces."
            yield Fault("campaigns", id, "alternates", cause, warning=True)
        elif scenes.count(alternate.scene) > 1:
            cause = f"{quoted(alternate.id)} needs a scene of their own."
            yield Fault("campaigns", id, "alternates", cause)
    if definition.later_origins:
        later = catalogue.encounters[definition.later_origins].choices
        if twice := set(later) & set(catalogue.encounters[definition.origins].choices):
            cause = f"{quoted(min(twice))} is already one of the first origins."
            yield Fault("campaigns", id, "later_origins", cause)


def _lineup(catalogue: Catalogue, lineup: Lineup) -> Iterator[Fault]:
    decks = {encounter.deck for encounter in catalogue.encounters.values()}
    for deck in (*lineup.adds, *lineup.adds.values()):
        if deck not in decks:
            cause = f"No encounter is in the deck {quoted(deck)}.{suggestion(deck, decks)}"
            yield Fault("lineups", lineup.id, "adds", cause)
    users = [each for each in catalogue.campaigns.values() if each.lineup == lineup.id]
    weeks = max((len(each.bosses) for each in users), default=0)
    for foe, figures in lineup.foes.items():
        if users and figures.week > weeks:
            cause = f"{quoted(foe)} never arrives: there are only {weeks} weeks."
            yield Fault("lineups", lineup.id, "foes", cause, warning=True, item=foe)


def _alternate(catalogue: Catalogue, alternate: Alternate) -> Iterator[Fault]:
    if not leads_to_a_fight(catalogue, alternate.scene, alternate.foe):
        cause = f"{quoted(alternate.scene)} never leads to a fight with {quoted(alternate.foe)}."
        yield Fault("alternates", alternate.id, "scene", cause)
    if not (alternate.chance or alternate.called_by):
        cause = "They never come. Give them a `chance`, or a deed in `called_by`."
        yield Fault("alternates", alternate.id, "", cause, warning=True)
