"""Finished campaigns find their way from their saves into the hall of fame."""

from collections.abc import Iterator
from contextlib import suppress

from game.campaign import hall_of_fame
from game.campaign.hall_of_fame import Run
from game.content.catalogue import Catalogue
from game.play.campaign.saved import content_of, reopened
from game.storage import hall_file
from game.storage.hall_file import Hall
from game.storage.home import Home
from game.storage.saved_state import from_json
from game.storage.slots import Save, Slots


def hall(catalogue: Catalogue, home: Home, *just_finished: Run) -> Hall:
    """With every finished save entered, even one that is older than the hall, or imported."""
    return hall_file.enter(home.hall_of_fame, [*just_finished, *_in_the_slots(catalogue, home)])


def _in_the_slots(catalogue: Catalogue, home: Home) -> Iterator[Run]:
    """A bad save adds nobody. The list of slots says what is wrong with it."""
    with suppress(OSError):
        for save in Slots(home.campaigns).all().values():
            with suppress(ValueError):
                if isinstance(save, Save) and (run := _finished(catalogue, save)):
                    yield run


def _finished(catalogue: Catalogue, save: Save) -> Run | None:
    state = from_json(save.campaign)
    definition = catalogue.campaigns.get(state.campaign)
    if definition is None:
        return None
    campaign = reopened(content_of(catalogue, definition), state)
    return hall_of_fame.run_of(campaign, save.played) if hall_of_fame.is_over(campaign) else None
