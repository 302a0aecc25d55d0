import gc
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.content.loader import load

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# At its usual rate the collector spends much of a run walking the objects of earlier tests.
gc.set_threshold(50_000, 20, 100)


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays


def pytest_sessionfinish():
    gc.freeze()  # pytest ends with five full collections, which would walk all that tests left


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next, which adds up."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's files, or depends on the terminal that it is run from."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FIVECOUNT_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    return folder


@pytest.fixture(scope="session")
def catalogue():
    return load()
