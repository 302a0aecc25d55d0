"""Speech over a speaker's head."""

from textwrap import wrap

from rich.cells import cell_len, set_cell_size

from game.ui.art.canvas import Canvas

INK, PAPER, NAME = 0x1B1F3A, 0xF6F2E4, 0xFFD23F
WIDEST, MOST_LINES = 34, 3


def draw_bubble(canvas: Canvas, crown: tuple[int, int], name: str, words: str) -> None:
    """Their name, and as much of what they have just said as there is sky for."""
    x, rows = crown[0], crown[1] // 2 - 1
    lines = wrap(words, WIDEST)[-min(MOST_LINES, rows - 1) :] if rows > 2 else []
    width = max(map(cell_len, [name, *lines])) + 2
    left, top = min(x - width // 2, canvas.width - width), max(0, rows - len(lines) - 1)
    if name:
        canvas.label(left, top, f" {name} ", INK, NAME)
    for row, line in enumerate(lines, top + 1):
        canvas.label(left, row, set_cell_size(f" {line}", width), INK, PAPER)
    if lines:
        canvas.put(x - 1, 2 * rows, [PAPER] * 3)
        canvas.put(x, 2 * rows + 1, [PAPER])
