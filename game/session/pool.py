"""Many seeded runs on all cores, and what can be said about their results."""

import errno
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice
from math import sqrt
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple, TypeVar

R = TypeVar("R")

LARGEST_BATCH = 50
Z_95 = 1.96

# A worker's own, sent once: the task may hold the whole catalogue.
_task: Callable[[int], Any]
_stop: Event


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
    stop = multiprocessing.Event()
    pool = ProcessPoolExecutor(jobs, initializer=_adopt, initargs=(task, stop))
    try:
        waiting: deque[Future[list[R]]] = deque(
            pool.submit(_run, batch) for batch in islice(batches, 4 * jobs)
        )
        while waiting:
            done = waiting.popleft().result()
            waiting.extend(pool.submit(_run, batch) for batch in islice(batches, 1))
            yield from done
    except BrokenExecutor:
        raise OSError(errno.ECHILD, "A worker was stopped from outside. Try fewer --jobs") from None
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _adopt(task: Callable[[int], Any], stop: Event) -> None:
    global _task, _stop
    _task, _stop = task, stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is for the parent to handle
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: range) -> list[Any]:
    return [_task(index) for index in batch if not _stop.is_set()]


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
