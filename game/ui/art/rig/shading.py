"""Flat shapes to shaded pixels: each colour becomes a ramp, lit from above and in front."""

import colorsys
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from game.ui.art.rig.masks import Grid

OUTLINE, CREASE, SHADOW, PLAIN, LIGHT = range(5)
FLAT_TONES = {"-": CREASE, "_": SHADOW, "=": PLAIN, "+": LIGHT}
VIOLET, YELLOW = 0.74, 0.15  # hues


@lru_cache(maxsize=512)
def ramp(colour: int) -> tuple[int, ...]:
    """Its tones from outline to light. Shadows lean to violet, and lights to yellow."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(byte / 255 for byte in colour.to_bytes(3)))
    if saturation < 0.1:
        hue = 0.66  # white and grey take cool shadows

    def tone(toward: float, most: float, richer: float, bright: float) -> int:
        turn = max(-most, min(most, (toward - hue + 0.5) % 1 - 0.5))
        richness = max(0, min(1, saturation + richer))
        parts = colorsys.hsv_to_rgb((hue + turn) % 1, richness, min(1, bright))
        return int.from_bytes(bytes(round(255 * part) for part in parts))

    return (
        tone(VIOLET, 0.09, 0.3, 0.05 + value * 0.17),
        tone(VIOLET, 0.05, 0.2, value * 0.56),
        tone(VIOLET, 0.025, 0.12, value * 0.81),
        colour,
        tone(YELLOW, 0.02 if value > 0.45 else 0, -0.2 * value**2, value + 0.2 - 0.06 * value),
    )


class Painting:
    """Pieces, such as an arm or the head, painted from the back to the front."""

    def __init__(self, grid: Grid, depth: int) -> None:
        """`depth` is how wide a shadow is, in pixels. At 0, shapes are too small to be lit."""
        self.grid, self._depth = grid, depth
        self._coats: list[tuple[str, int, int]] = []  # letter, tone and mask; no letter darkens
        self._whole = self._piece = self._shadow = self._light = self._start = 0

    def solid(self, letter: str, mask: int, casts: bool = False) -> None:
        """With `casts`, it throws a shadow on what is just below it."""
        moved, depth = self.grid.moved, self._depth
        if casts:
            self._coats.append(("", 1, moved(mask, 0, 1) & ~mask))
        lit = moved(mask, depth, 0) & moved(mask, 0, -1) if depth else moved(mask, 1, 0)
        shadow = mask & ~lit & (moved(mask, -1, 0) | moved(mask, 0, 1) if depth else mask >> 1)
        light = mask & ~moved(mask, -1, 1) & ~shadow if depth else 0
        self._piece |= mask
        self._shadow = self._shadow & ~mask | shadow
        self._light = self._light & ~mask | light
        self.inlay(letter, mask)

    def inlay(self, letter: str, mask: int) -> None:
        """Another colour on the piece, which keeps its shading."""
        mask &= self._piece
        self._coats += [
            (letter, PLAIN, mask),
            (letter, SHADOW, mask & self._shadow),
            (letter, LIGHT, mask & self._light),
        ]

    def flat(self, letter: str, tone: int, mask: int, inside: bool) -> None:
        self._coats.append((letter, tone, mask & self._piece if inside else mask))
        self._piece |= 0 if inside else mask

    def end_piece(self, edge: int, joined: int = 0) -> None:
        """Darken what is behind its edge by `edge` tones, except where it is `joined` on."""
        around = self.grid.grown(self._piece) & ~self._piece & ~joined
        self._coats.insert(self._start, ("", edge, around))
        self._whole |= self._piece
        self._piece = self._shadow = self._light = 0
        self._start = len(self._coats)

    def letter_at(self, x: int, y: int) -> str:
        """As pixel art is written: upper case in shadow, and `.` where nothing is painted."""
        for letter, tone, mask in reversed(self._coats):
            if letter and mask & self.grid.pixel(x, y):
                return letter.upper() if tone < PLAIN else letter
        return "."

    def colours(
        self, palette: Mapping[str, int], floor: int, unlined: str, rimmed: str = ""
    ) -> dict[int, int]:
        """The mask of each colour, with an outline around all but the `unlined` letters.

        Those that are `rimmed` give up their own outermost pixels to it.
        """
        found: dict[int, int] = defaultdict(int)
        materials: dict[str, int] = defaultdict(int)
        bare, darker = self.grid.above(floor), [0, 0, 0]
        rim = self._whole & self.grid.grown(bare & ~self._whole)
        for letter, tone, mask in reversed(self._coats):
            if not (mask := mask & bare):
                continue
            if not letter:
                darker[tone] |= mask
                continue
            bare ^= mask
            materials[letter] |= mask
            tones = ramp(palette[letter])
            if letter in rimmed:
                found[tones[OUTLINE]] |= mask & rim
                mask &= ~rim
            for steps in (2, 1):
                if dimmed := mask & darker[steps]:
                    found[tones[max(CREASE, min(tone, PLAIN) - steps)]] |= dimmed
                    mask ^= dimmed
            found[tones[tone]] |= mask
        bare |= self.grid.above(floor + 1) ^ self.grid.above(floor)
        for letter in unlined + rimmed:
            materials.pop(letter, None)
        for letter, mask in materials.items():
            edge = self.grid.grown(mask) & bare
            found[ramp(palette[letter])[OUTLINE]] |= edge
            bare ^= edge
        return found
