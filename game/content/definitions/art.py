"""Pixel art as text: one letter to a pixel, `.` for clear, upper case for a colour's shadow."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.definitions import Entry
from game.rules.fields import about

POSES = ("idle", "attack", "guard", "hit", "flying", "down")
HEAD_SIDE = 16
HEAD_MIDDLE = (9, 10)  # the column and row, from 0, that go at the middle of the skull
PALETTE = "Lower-case letters and their colours, as '#rrggbb'."


@dataclass(frozen=True, kw_only=True)
class Sprite(Entry):
    """A figure facing right. A look recolours h, s, c and t; q is drawn only with a tail."""

    palette: Mapping[str, str] = about(PALETTE)
    idle: str = about("Standing. Any pose left out uses this one.")
    attack: str = about("Firing or striking.", "")
    guard: str = about("Defending.", "")
    hit: str = about("Taking a hit.", "")
    flying: str = about("In the air.", "")
    down: str = about("Knocked out.", "")

    def pose(self, name: str) -> str:
        pixels: str = getattr(self, name)
        return pixels or self.idle


@dataclass(frozen=True, kw_only=True)
class Head(Entry):
    """A head facing right, for any figure to wear. A look recolours h, s, c and t."""

    palette: Mapping[str, str] = about(PALETTE)
    pixels: str = about(
        "Up to 16 rows of 16 letters. The skull is 9 across, around the 10th letter of row 11."
    )


@dataclass(frozen=True, kw_only=True)
class PictureDefinition(Entry):
    palette: Mapping[str, str] = about(PALETTE)
    pixels: str = about("Rows of letters.")
