"""The pool of workers starts and stops cleanly."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.simulation import pool

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals or a shell")

ENDLESS_RUNS = """
import os
import signal
from game.simulation.pool import run_all

def endless(number):
    os.write(1, b"!")
    while True:
        pass

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
    try:
        list(run_all(endless, 10, jobs=2))
    except KeyboardInterrupt:
        raise SystemExit(130)
"""


@posix
def test_ctrl_c_does_not_wait_for_the_runs_under_way(tmp_path):
    (script := tmp_path / "endless.py").write_text(ENDLESS_RUNS)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen([sys.executable, script], env=env, process_group=0, **pipes) as child:
        try:
            assert child.stdout.read(2) == b"!!"
            os.killpg(child.pid, signal.SIGINT)
            assert (child.communicate(timeout=60)[1], child.returncode) == (b"", 130)
        finally:
            child.kill()


@posix
def test_a_pool_that_cannot_start_every_worker_says_so_and_ends():
    command = 'ulimit -n 20; exec "$0" -m game simulate duel goten gohan --jobs 50'
    run = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (1, b"fivecount: Too many open files.\n")


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    def note(jobs, **options):
        raise LookupError(jobs)

    monkeypatch.setattr(pool, "ProcessPoolExecutor", note)
    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(LookupError, match=r"^61$"):
        next(pool.run_all(abs, 1000, jobs=200))
