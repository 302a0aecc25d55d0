import pytest

from game.content.loader import load


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FIVECOUNT_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(scope="session")
def catalogue():
    return load()
