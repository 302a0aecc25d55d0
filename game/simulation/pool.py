"""Many seeded runs on all cores, and the confidence interval of a share of them."""

import _thread
import errno
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from math import sqrt
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

R = TypeVar("R")

LARGEST_BATCH = 50
MOST_JOBS_ON_WINDOWS = 61  # it cannot wait on more processes than this
Z_95 = 1.96

# Each worker is sent the task once, since it may hold the whole catalogue.
_task: Callable[[int], Any]
_working = _stopped = False


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def run_all(task: Callable[[int], R], runs: int, jobs: int | None = None) -> Iterator[R]:
    """`task(0)`, `task(1)`… in that order, whatever `jobs` is. The task must pickle.

    Only a few batches are ever waiting, so memory does not grow with `runs`.
    """
    jobs = min(jobs or cores(), runs)
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield from map(task, range(runs))
        return
    size = max(1, min(LARGEST_BATCH, runs // (jobs * 50)))
    batches = (range(first, min(runs, first + size)) for first in range(0, runs, size))
    stop_heard, stop = multiprocessing.Pipe(duplex=False)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(task, stop_heard))
    try:
        with _ctrl_c_held():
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
        with _ctrl_c_held(), stop, stop_heard:
            stop.send_bytes(b"stop")
            pool.shutdown(cancel_futures=True)
            # A pool that could start only some of its workers leaves those waiting for ever.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl+C off while workers start or stop: half done, either gives a traceback or hangs."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(task: Callable[[int], Any], stop: Connection) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_watch_parent, args=(stop,), daemon=True).start()


def _watch_parent(stop: Connection) -> None:
    """Drop the work when the parent says so, and never outlive it."""
    global _stopped
    parent = multiprocessing.parent_process()
    assert parent
    wait([stop, parent.sentinel])
    _stopped = True
    _thread.interrupt_main()
    parent.join()
    os._exit(1)


def _interrupt(*_: object) -> None:
    # Only a task is cut short. A result that was half sent would leave the parent waiting.
    if _stopped and _working:
        raise KeyboardInterrupt


def _run(batch: range) -> list[Any]:
    global _working
    try:
        _working = True
        return [_task(index) for index in batch if not _stopped]
    finally:
        _working = False


class Rate(NamedTuple):
    hits: float
    tries: int

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds near 0% and 100%."""
        if not self.tries:
            return 0, 1
        n, p, z2 = self.tries, self.share, Z_95**2
        centre = (p + z2 / (2 * n)) / (1 + z2 / n)
        half = Z_95 * sqrt(p * (1 - p) / n + z2 / (4 * n * n)) / (1 + z2 / n)
        return max(0, centre - half), min(1, centre + half)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%})"
