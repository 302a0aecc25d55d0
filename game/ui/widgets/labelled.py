"""Facts in a column, each after its label."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text
from textual.content import Content


def labelled(lines: Sequence[tuple[str, str]]) -> Content:
    """For facts that fit on a line."""
    width = max(len(label) for label, _ in lines) + 1
    return Content("\n").join(
        Content.assemble((f"{label:<{width}} ", "$faint"), text) for label, text in lines
    )


def labelled_table(lines: Sequence[tuple[str, str]], label_colour: str) -> Table:
    """A long fact wraps clear of the labels."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style=label_colour, no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in lines:
        table.add_row(Text(label), Text(text))
    return table
