"""Light around a figure: flames that brighten whatever is behind them."""

import math
from functools import lru_cache

from game.ui.art.canvas import WHITE, Canvas, Image, Tint, mix
from game.ui.art.frames import Frame

PHASES, PHASES_A_SECOND = 4, 10
RIM, FLAME, EDGE, HAZE = BANDS = range(4)


def glow(
    canvas: Canvas, frame: Frame, colour: int, seconds: float = 0, strength: float = 1
) -> None:
    """Call it before drawing the frame. `strength` runs from 0 to 2, which is a blaze."""
    if strength <= 0:
        return
    reach = max(1, round(min(2, strength) * (1 + frame.image.height / 14)))
    phase = int(seconds * PHASES_A_SECOND) % PHASES
    paints, (left, top) = _paints(colour), frame.corner
    for y, start, end, band in _flames(frame.image, reach, phase):
        canvas.fill(top + y, left + start, left + end, paints[band])


@lru_cache(maxsize=8)
def _paints(colour: int) -> dict[int, int | Tint]:
    flame, haze = Tint(colour, 0.55, _lit), Tint(colour, 0.25, _lit)
    return {RIM: mix(colour, WHITE, 0.6), FLAME: flame, EDGE: _lit(0, colour, 1), HAZE: haze}


def _lit(behind: int, light: int, share: float) -> int:
    """Never darker than it was, which is what keeps a yellow aura on a blue sky from going grey."""
    mixed = mix(behind, light, share)
    channels = [mixed >> shift & 255 for shift in (16, 8, 0)]
    wanted = max(max(behind >> shift & 255 for shift in (16, 8, 0)), 255 * share**0.5)
    gain = max(1, wanted / max(1, *channels))
    red, green, blue = (min(255, round(channel * gain)) for channel in channels)
    return red << 16 | green << 8 | blue


@lru_cache(maxsize=96)
def _flames(image: Image, reach: int, phase: int) -> list[tuple[int, int, int, int]]:
    """Stretches of light, as y, start, end and band. A row of pixels is the bits of a number."""
    margin, above = reach + 3, 3 * reach + 3
    body = [0] * (above + image.height)
    for x, y, run in image.runs:
        body[above + y] |= (1 << len(run)) - 1 << x + margin
    rim = flame = _grown(body)
    for _ in range((reach - 1) // 2):
        flame = _grown(flame)
    turn = phase / PHASES * math.tau
    tongues = [
        reach * (1 + math.sin(x * 5 / (reach + 1.5) + turn) * math.cos(x * 0.45 - turn))
        for x in range(image.width + 2 * margin)
    ]
    for rise in range(2 * reach):
        rising = sum(1 << x for x, height in enumerate(tongues) if height > rise + 0.5)
        flame = [row | below & rising for row, below in zip(flame, [*flame[1:], 0], strict=True)]
    edge = _grown(flame)
    layers = (body, rim, flame, edge, _grown(edge) if reach > 2 else edge)
    return [
        (y - above, start - margin, end - margin, band)
        for band in BANDS
        for y, (inner, outer) in enumerate(zip(layers[band], layers[band + 1], strict=True))
        for start, end in _stretches(outer & ~inner)
    ]


def _grown(rows: list[int]) -> list[int]:
    beside = zip([0, *rows], rows, [*rows[1:], 0], strict=False)
    return [over | row | row << 1 | row >> 1 | under for over, row, under in beside]


def _stretches(bits: int) -> list[tuple[int, int]]:
    found = []
    while bits:
        lowest = bits & -bits
        after = bits + lowest & ~bits
        found.append((lowest.bit_length() - 1, after.bit_length() - 1))
        bits &= bits + lowest
    return found
