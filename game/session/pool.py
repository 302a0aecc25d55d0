"""Many seeded runs on all cores, and what can be said about their results."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple, TypeVar

R = TypeVar("R")

LARGEST_BATCH = 50
Z_95 = 1.96

_task: Callable[[int], Any]  # in a worker; sent once, since it may hold the whole catalogue


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def run_all(task: Callable[[int], R], runs: int, jobs: int | None = None) -> Iterator[R]:
    """`task(0)`, `task(1)`… in that order, whatever `jobs` is. The task must pickle.

    Only a few batches are ever waiting, so memory does not grow with `runs`.
    """
    jobs = min(jobs or cores(), runs)
    if jobs <= 1:
        yield from map(task, range(runs))
        return
    size = max(1, min(LARGEST_BATCH, runs // (jobs * 50)))
    batches = (range(first, min(runs, first + size)) for first in range(0, runs, size))
    pool = ProcessPoolExecutor(jobs, initializer=_adopt, initargs=(task,))
    try:
        waiting: deque[Future[list[R]]] = deque(
            pool.submit(_run, batch) for batch in islice(batches, 4 * jobs)
        )
        while waiting:
            done = waiting.popleft().result()
            waiting.extend(pool.submit(_run, batch) for batch in islice(batches, 1))
            yield from done
    finally:
        pool.shutdown(cancel_futures=True)


def _adopt(task: Callable[[int], Any]) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is for the parent to handle


def _run(batch: range) -> list[Any]:
    return [_task(index) for index in batch]


class Rate(NamedTuple):
    hits: float
    tries: int

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0% and 100%."""
        if not self.tries:
            return 0, 1
        n, p, z2 = self.tries, self.share, Z_95**2
        centre = (p + z2 / (2 * n)) / (1 + z2 / n)
        half = Z_95 * sqrt(p * (1 - p) / n + z2 / (4 * n * n)) / (1 + z2 / n)
        return max(0, centre - half), min(1, centre + half)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%})"
