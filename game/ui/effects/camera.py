"""What an effect does to the whole picture. Flashes are rationed here, whatever a pack asks."""

import math

from game.ui.art.canvas import Canvas, tint
from game.ui.effects.drawings import Drawing, drawing

FLASH_GAP = 0.5  # seconds between flashes: two a second, and a third for a darkened sky to clear
FLASH_LASTS = 0.1
SHAKES = 15  # a second
NIGHT = 0x080818


class Camera:
    """Keep one from frame to frame. Pieces ask it for things, and `apply` does them."""

    def __init__(self, calm: bool = False) -> None:
        self.calm = calm  # reduced motion: no flash and no shake
        self.flash: int | None = None
        self.shake = 0.0
        self._flashed, self._colour = -math.inf, 0
        self._was_asked = False

    def apply(self, canvas: Canvas, now: float) -> None:
        for each in self.drawings(now):
            each.on(canvas)

    def drawings(self, now: float) -> list[Drawing]:
        flash, shake, found = self.flash, round(self.shake), []
        self.flash, self.shake = None, 0
        if self.calm:
            return []
        if flash is not None and not self._was_asked and abs(now - self._flashed) >= FLASH_GAP:
            self._flashed, self._colour = now, flash
        self._was_asked = flash is not None
        if 0 <= now - self._flashed < FLASH_LASTS:  # whole, or a strobe would flicker inside it
            found.append(drawing(_flash, self._colour))
        if shift := shake * (0, 1, -1)[int(now * SHAKES) % 3]:
            found.append(drawing(_shake, shift))
        return found


def _flash(canvas: Canvas, colour: int) -> None:
    canvas.wash(tint(colour, 0.55))


def _shake(canvas: Canvas, shift: int) -> None:
    for row in canvas.rows if abs(shift) < canvas.width else ():
        row[:] = row[shift:] + row[-shift:] if shift > 0 else row[:-shift] + row[:shift]
