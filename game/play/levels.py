"""The foe's levels, which come from the content alone."""

from game.content.catalogue import Catalogue
from game.storage.settings import Settings


def offered_levels(catalogue: Catalogue) -> tuple[str, ...]:
    offered = tuple(id for id, level in catalogue.difficulties.items() if level.offered)
    return offered or (Settings.difficulty,)


def level_played(catalogue: Catalogue, *wanted: str) -> str:
    """The first that is loaded. A level outlives its pack in the settings and in a saved fight."""
    return next((id for id in wanted if id in catalogue.difficulties), Settings.difficulty)


def level_after(catalogue: Catalogue, level: str) -> str:
    levels = offered_levels(catalogue)
    return levels[(levels.index(level) + 1) % len(levels) if level in levels else 0]
