"""Typing speed and accuracy over time."""

import math
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.storage.records import MOST_FIGHTS, Records
from game.storage.settings import Typing
from game.ui.app import FiveCount
from game.ui.dojo.coach import dojo_scene
from game.ui.widgets.chart import chart
from game.ui.widgets.picture import Picture

LATELY = 5  # fights
WIDEST_BAR = 6
AXIS = 4  # columns for a chart's scale
FRAME = 4  # columns of a panel's border and padding
NARROWEST_CHART, NARROWEST_PICTURE = 38, 36


class Reading(NamedTuple):
    value: float
    when: float | None = None


def readings(records: Records, history: Sequence[Typing]) -> tuple[list[Reading], list[Reading]]:
    """Speeds and accuracies. The settings' `history` supplies fights from before the records."""
    speeds = [Reading(fight.wpm, fight.when) for fight in records.fights if fight.wpm is not None]
    accuracies = [
        Reading(100 * f.accuracy, f.when) for f in records.fights if f.accuracy is not None
    ]
    whole = len(records.fights) < MOST_FIGHTS
    earlier = history[: max(0, len(history) - len(speeds))] if whole else ()
    return (
        [*(Reading(each.wpm) for each in earlier), *speeds],
        [*(Reading(min(100, 100 * each.accuracy)) for each in earlier), *accuracies],
    )


def columns_of(values: Sequence[float], width: int) -> list[float]:
    """A bar for each fight, as wide as there is room for. With too many, a bar is an average."""
    width = min(width, WIDEST_BAR * len(values))
    if len(values) > width:
        edges = (column * len(values) // width for column in range(width + 1))
        return [fmean(values[start:end]) for start, end in pairwise(edges)]
    edges = (fight * width // len(values) for fight in range(len(values) + 1))
    gap = [0.0] if width >= 3 * len(values) else []
    bars = zip(values, pairwise(edges), strict=True)
    return [
        each for value, (start, end) in bars for each in [value] * (end - start - len(gap)) + gap
    ]


class Trend(Static):
    DEFAULT_CLASSES = "panel"

    def __init__(self, title: str, unit: str, readings: Sequence[Reading], empty: str) -> None:
        super().__init__()
        self.border_title, self.unit, self.readings, self.empty = title, unit, readings, empty

    def on_resize(self) -> None:
        width, height = self.size
        if width <= AXIS or height < 4:
            return
        values = [reading.value for reading in self.readings]
        percent = self.unit == "%"
        floor = max(0, 10 * math.ceil(min(values, default=0) / 10) - 20) if percent else 0
        top = 100 if percent else 20 * math.ceil(max([1, *values]) / 20) if values else 60
        columns = columns_of(values, width - AXIS) if values else []
        bars = chart(columns, height - 2, "$success" if percent else "$secondary", (floor, top))
        self.update(Content("\n").join([self._summary(values), bars, self._dates(len(columns))]))

    def _summary(self, values: list[float]) -> Content:
        if not values:
            return Content.styled(self.empty, "$faint")
        figures = {"Latest": values[-1], "Best": max(values)}
        if len(values) >= 2 * LATELY:
            figures |= {
                f"First {LATELY}": fmean(values[:LATELY]),
                f"Last {LATELY}": fmean(values[-LATELY:]),
            }
        return Content("    ").join(
            Content.assemble((f"{name} ", "$faint"), (f"{value:.0f}{self.unit}", "bold"))
            for name, value in figures.items()
        )

    def _dates(self, columns: int) -> Content:
        if not self.readings:
            return Content("")
        first, last = (
            "earlier" if each.when is None else f"{datetime.fromtimestamp(each.when):%d %b %Y}"
            for each in (self.readings[0], self.readings[-1])
        )
        span = (
            first
            if first == last
            else f"{first} {f'to {last}':>{max(0, columns - len(first) - 1)}}"
        )
        self.border_subtitle = f"{len(self.readings)} fight{'s' * (len(self.readings) > 1)}"
        return Content.styled(" " * AXIS + span, "$faint")


class HandsPage(Horizontal):
    """Until the bars fill the width, the dojo has the rest."""

    DEFAULT_CSS = """
    HandsPage Trend { height: 1fr; text-wrap: nowrap; }
    HandsPage Picture { height: 100%; }
    """

    def __init__(self, game: FiveCount, records: Records, id: str) -> None:
        super().__init__(id=id)
        self.speeds, self.accuracies = readings(records, game.settings.history)
        self.picture = Picture(dojo_scene(game.catalogue, "fists"))

    def compose(self) -> ComposeResult:
        yield Vertical(
            Trend("Speed", " wpm", self.speeds, "Each timed fight adds a bar."),
            Trend("Accuracy", "%", self.accuracies, "So does each with a word typed."),
        )
        yield self.picture

    def on_resize(self) -> None:
        bars = WIDEST_BAR * max(len(self.speeds), len(self.accuracies))
        spare = self.size.width - max(NARROWEST_CHART, bars + AXIS + FRAME)
        self.picture.display = spare >= NARROWEST_PICTURE
        self.picture.styles.width = max(0, spare)
