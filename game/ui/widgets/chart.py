"""A bar chart as text. Unlike a sparkline it starts from zero, and says its scale."""

from collections.abc import Sequence

from textual.content import Content

BARS = " ▁▂▃▄▅▆▇█"


def chart(
    values: Sequence[float],
    rows: int,
    colour: str = "$secondary",
    span: tuple[float, float] | None = None,
) -> Content:
    """One column for each value. `span` gives another scale, as its foot and its top."""
    foot, top = span or (0, max(values, default=0) or 1)
    heights = [round((value - foot) / (top - foot) * rows * 8) for value in values]
    scale = {rows - 1: f"{top:,.0f}", 0: f"{foot:,.0f}"}
    width = len(scale[rows - 1])
    lines = [
        Content.assemble(
            (f"{scale.get(row, ''):>{width}}│", "$faint"),
            ("".join(BARS[max(0, min(8, height - row * 8))] for height in heights), colour),
        )
        for row in reversed(range(rows))
    ]
    return Content("\n").join(lines)


def stretched(values: Sequence[int], columns: int) -> list[int]:
    """One value for each column, repeated or thinned to fit, and ending on the last."""
    picks = ((column + 1) * len(values) - 1 for column in range(columns))
    return [values[pick // columns] for pick in picks]
