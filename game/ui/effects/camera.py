"""What an effect does to the whole picture. Flashes are rationed here, whatever a pack asks."""

import math

from game.ui.art.canvas import WHITE, Canvas, tint

FLASH_GAP = 0.4  # seconds from one flash to the next, which keeps them under three a second
FLASH_LASTS = 0.1
SHAKES = 15  # a second
NIGHT = 0x080818


class Camera:
    """Keep one from frame to frame. Pieces ask it for things, and `apply` does them."""

    def __init__(self, calm: bool = False) -> None:
        self.calm = calm  # reduced motion: no flash and no shake
        self.flash: int | None = None
        self.shake = 0.0
        self._flashed = -math.inf
        self._was_asked = False

    def apply(self, canvas: Canvas, now: float) -> None:
        flash, shake = self.flash, round(self.shake)
        self.flash, self.shake = None, 0
        if self.calm:
            return
        if flash is not None and not self._was_asked and abs(now - self._flashed) >= FLASH_GAP:
            self._flashed = now
        self._was_asked = flash is not None
        if flash is not None and 0 <= now - self._flashed < FLASH_LASTS:
            canvas.wash(tint(flash or WHITE, 0.55))
        if 0 < shake < canvas.width and (step := int(now * SHAKES) % 3):
            for row in canvas.rows:
                row[:] = row[shake:] + row[-shake:] if step == 1 else row[:shake] + row[:-shake]
