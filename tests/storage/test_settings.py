import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from game.rules.match import Match
from game.storage.replays import KEPT, new_replay, recent
from game.storage.settings import Settings, SettingsFile, Typing

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-v1.db"
EVERYTHING = Settings(
    "1.5", 52.5, "hard", "strict", True, True, True, True, True, True,
    ("dodge",), (Typing(50, 0.9, 3.5),), 2, {"plain at 1": 300}, ("goku", "cell"),
)  # fmt: skip


def test_the_version_1_sample_opens_whole(tmp_path):
    assert SettingsFile(shutil.copy(SAMPLE, tmp_path / "s.db")).read() == EVERYTHING


def test_settings_come_back_as_written(tmp_path):
    SettingsFile(tmp_path / "s.db").write(EVERYTHING)
    assert SettingsFile(tmp_path / "s.db").read() == EVERYTHING


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "{",
        '{"settings": {"1": {"difficulty": "silly"}}}',
        '{"settings": {"1": {"version": "x"}}}',
        '{"settings": {"1": {"fitted_wpm": NaN}}}',
        '{"settings": {"1": {"history": [{"wpm": 3}]}}}',
    ],
)
def test_damaged_settings_are_set_aside(tmp_path, damage):
    (tmp_path / "s.db").write_text(damage)
    file = SettingsFile(tmp_path / "s.db")
    assert file.read() == Settings()
    assert "s.db.damaged-1" in file.trouble
    assert (tmp_path / "s.db.damaged-1").read_text() == damage


def test_newer_settings_are_never_overwritten(tmp_path):
    (path := tmp_path / "s.db").write_text(newer := '{"settings": {"1": {"version": 2}}}')
    file = SettingsFile(path)
    file.write(file.read())
    assert "newer" in file.trouble and path.read_text() == newer


def test_old_replays_make_way_but_renamed_ones_stay(tmp_path, catalogue):
    match = Match(catalogue.book, catalogue.rules["standard"], (catalogue.characters["goten"],) * 2)
    (tmp_path / "best.txt").touch()
    for minute in range(KEPT + 5):
        new_replay(tmp_path, match, datetime(2030, 1, 1) + timedelta(minutes=minute)).touch()
    assert len(recent(tmp_path)) == KEPT + 1
    assert recent(tmp_path)[0].name == "best.txt"
