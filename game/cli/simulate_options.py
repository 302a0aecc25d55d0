"""What the `simulate` commands share."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.cli import common

T = TypeVar("T")

MOST_JOBS = 256
MOST_WPM = 1000


def add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="default: one for each core"
    )
    common.add_json_option(parser)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isascii() and text.isdecimal() and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")

    return read


def typing_speed(text: str) -> float:
    try:
        if 1 <= float(text) <= MOST_WPM:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a speed from 1 to {MOST_WPM:,}")


def with_progress(results: Iterable[T], total: int, label: str, quiet: bool) -> Iterator[T]:
    """The results, with a bar on standard error if someone is there to see it."""
    if quiet or not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Drawn by hand: a refresh thread would be running while the workers fork.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    with bar:
        task, drawn = bar.add_task(label, total=total), 0.0
        for result in results:
            bar.advance(task)
            if time.monotonic() - drawn > 0.1:
                bar.refresh()
                drawn = time.monotonic()
            yield result
