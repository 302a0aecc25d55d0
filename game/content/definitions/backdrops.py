"""The places that fights and scenes are drawn in."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.content.definitions.art import PALETTE
from game.rules.definitions import Entry
from game.rules.fields import about


@dataclass(frozen=True, kw_only=True)
class Backdrop(Entry):
    sky: tuple[str, ...] = about("Colours from the top down to the horizon.", min_length=1)
    ground: tuple[str, ...] = about("Colours from the horizon down.", min_length=1)
    palette: Mapping[str, str] = about(PALETTE, {})
    skyline: str = about("Stands on the ground, and repeats sideways.", "")
