import json
import shutil
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from filelock import FileLock

from game.rules.match import Match
from game.storage.replays import KEPT, new_replay, recent
from game.storage.settings import HISTORY, Settings, SettingsFile, Typing

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-v1.db"
EVERYTHING = Settings(
    "1.5", 52.5, "hard", "strict", True, True, True, True, True, False, False, True,
    ("dodge",), (Typing(50, 0.9, 3.5),), 2, {"plain at 1": 300}, ("goku", "cell"),
)  # fmt: skip


def test_the_version_1_sample_opens_whole(tmp_path):
    assert SettingsFile(shutil.copy(SAMPLE, tmp_path / "s.db")).read() == EVERYTHING


def test_the_version_2_sample_opens_whole(tmp_path):
    path = shutil.copy(SAMPLE.with_name("settings-v2.db"), tmp_path / "s.db")
    assert SettingsFile(path).read() == replace(EVERYTHING, rules="standard")


def test_version_1_standard_becomes_saga_and_choosing_it_again_sticks(tmp_path):
    (path := tmp_path / "s.db").write_text(SAMPLE.read_text().replace("strict", "standard"))
    file = SettingsFile(path)
    assert file.read() == replace(EVERYTHING, rules="saga")
    file.write(replace(file.read(), bell=False))
    assert SettingsFile(path).read().rules == "saga"
    file.write(replace(file.read(), rules="standard"))
    assert SettingsFile(path).read().rules == "standard"


def test_settings_come_back_as_written(tmp_path):
    SettingsFile(tmp_path / "s.db").write(EVERYTHING)
    assert SettingsFile(tmp_path / "s.db").read() == EVERYTHING


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "{",
        '{"settings": {"1": {"difficulty": 3}}}',
        '{"settings": {"1": {"version": "x"}}}',
        '{"settings": {"1": {"fitted_wpm": NaN}}}',
        '{"settings": {"1": {"pace": "\\ud800"}}}',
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
    (path := tmp_path / "s.db").write_text(newer := '{"settings": {"1": {"version": 3}}}')
    file = SettingsFile(path)
    file.write(file.read())
    assert "newer" in file.trouble and path.read_text() == newer


def two_copies(path, settings):
    SettingsFile(path).write(settings)
    copies = SettingsFile(path), SettingsFile(path)
    assert [copy.read() for copy in copies] == [settings] * 2
    return copies


def test_each_copy_writes_only_what_it_changed(tmp_path):
    one, two = two_copies(tmp_path / "s.db", Settings())
    one.write(Settings(difficulty="hard"))
    two.write(Settings(high_contrast=True))
    one.write(Settings(difficulty="hard", bell=True))
    assert one.read() == Settings(difficulty="hard", high_contrast=True, bell=True)


@pytest.mark.parametrize("fights", [0, 3, HISTORY])
def test_two_copies_add_up_their_fights_bests_and_tips(tmp_path, fights):
    past = tuple(Typing(wpm, 1, 3) for wpm in range(fights))
    start = Settings(history=past, fights_since_fit=5, bests={"a": 300}, explained=("dodge",))
    copies = two_copies(tmp_path / "s.db", start)
    played = [(Typing(501, 1, 3), {"a": 100}, "fly"), (Typing(502, 1, 3), {"a": 200, "b": 9}, "ki")]
    for copy, (fight, bests, tip) in zip(copies, played, strict=True):
        history, explained = (*past, fight)[-HISTORY:], ("dodge", tip)
        copy.write(Settings(history=history, fights_since_fit=6, bests=bests, explained=explained))
    both = copies[0].read()
    assert both.history == (*past, played[0][0], played[1][0])[-HISTORY:]
    assert (both.fights_since_fit, both.bests) == (7, {"a": 100, "b": 9})
    assert sorted(both.explained) == ["dodge", "fly", "ki"]


def test_keys_and_tables_that_this_version_lacks_are_kept(tmp_path):
    stored = {"settings": {"4": {"version": 1, "music": [1]}}, "medals": {"1": {"gold": 2}}}
    (path := tmp_path / "s.db").write_text(json.dumps(stored))
    file = SettingsFile(path)
    file.write(replace(file.read(), bell=True))
    stored["settings"]["4"] |= {"bell": True, "version": 2}
    assert json.loads(path.read_text()) == stored


def test_a_file_that_becomes_unreadable_in_play_is_kept(tmp_path):
    one, two = two_copies(path := tmp_path / "s.db", Settings(bell=True))
    path.write_text("{")
    assert "s.db.damaged-1" in one.write(Settings(bell=True, relaxed=True))
    assert (tmp_path / "s.db.damaged-1").read_text() == "{"
    assert one.read() == Settings(bell=True, relaxed=True)
    path.write_text(newer := '{"settings": {"1": {"version": 3}}}')
    assert "newer" in two.write(Settings())
    assert path.read_text() == newer


def test_a_write_that_finds_the_lock_held_says_so_and_is_made_later(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.locks.WAIT", 0)
    file = SettingsFile(tmp_path / "s.db")
    with FileLock(tmp_path / ".s.db.lock"), pytest.raises(OSError, match="Another copy"):
        file.write(Settings(bell=True))
    file.write(Settings(bell=True, relaxed=True))
    assert file.read() == Settings(bell=True, relaxed=True)


def test_a_value_that_would_not_read_back_costs_no_other_setting(tmp_path):
    file = SettingsFile(tmp_path / "s.db")
    with pytest.raises(OSError, match="fitted_wpm"):
        file.write(Settings(fitted_wpm=float("inf"), bell=True))
    assert file.read() == Settings(bell=True) and not file.trouble


def test_old_replays_make_way_but_renamed_ones_stay(tmp_path, catalogue):
    match = Match(catalogue.book, catalogue.rules["standard"], (catalogue.characters["goten"],) * 2)
    (tmp_path / "best.txt").touch()
    for minute in range(KEPT + 5):
        new_replay(tmp_path, match, datetime(2030, 1, 1) + timedelta(minutes=minute)).touch()
    assert len(recent(tmp_path)) == KEPT + 2  # with the newest, and the renamed one
    assert recent(tmp_path)[0].name == "best.txt"
