"""The records outlast damage, a full disk and a second copy of the game, and stay small."""

import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from game.content.reading.text import LARGEST_FILE
from game.storage import records as limits
from game.storage import records_file
from game.storage.records import FightRecord, Records, Score
from game.storage.records_file import add, copy_of, read

SAMPLE = Path(__file__).parents[1] / "samples" / "records-v1.db"


def fight(result="won", you="Ann", foe="Bo", mode="duel"):
    return FightRecord(when=1000.0, mode=mode, you=you, foe=foe, result=result)


@pytest.fixture
def path(tmp_path):
    """With one fight in it."""
    add(tmp_path / "records.db", fight(), ["crater"])
    return tmp_path / "records.db"


def duels(path):
    return read(path)[0].modes["duel"].fights


def test_a_loss_ends_a_streak_and_a_tie_does_not():
    records = Records()
    for result in ("won", "won", "tied", "won", "lost", "won"):
        records = records.with_fight(fight(result))
    records = records.with_fight(fight("lost", foe="Cy", mode="campaign"))
    assert records.modes["duel"] == Score(won=4, lost=1, tied=1, streak=1, best=3)
    assert records.pairings["Ann", "Bo"] == records.modes["duel"]
    assert records.fighters["Ann"] == Score(won=4, lost=2, tied=1, streak=0, best=3)


def test_the_frozen_sample_opens_whole_and_can_be_added_to(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path / "records.db"))
    before, trouble = add(path, fight("lost", "Goten", "Gohan"), [])
    assert (trouble, before.pairings["Goten", "Gohan"]) == (
        "",
        Score(won=1, tied=1, streak=1, best=1),
    )
    assert [(each.wpm, each.accuracy) for each in before.fights] == [
        (41.5, 0.93),
        (None, 1),
        (None, None),
    ]
    assert before.feats["return-to-sender"].foe == "Freeza"
    assert read(path)[0].modes["duel"] == Score(won=1, lost=1, tied=1, best=1)


def test_copies_of_the_game_that_write_at_once_lose_nothing(path):
    with ThreadPoolExecutor(3) as copies:
        troubles = list(copies.map(lambda _: add(path, fight(), [])[1], range(6)))
    assert (duels(path), set(troubles)) == (7, {""})


def test_a_copy_that_never_lets_go_is_named(path, monkeypatch):
    monkeypatch.setattr("game.storage.locks.WAIT", 0)
    with FileLock(path.with_name(".records.db.lock")):
        assert "Another copy" in add(path, fight(), [])[1]


def with_row(table, **changes):
    def damage(text):
        tables = json.loads(text)
        tables[table]["1"] |= changes
        return json.dumps(tables)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:200],
        lambda text: "[]",
        with_row("records", version="one"),
        with_row("modes", won=-1),
        with_row("pairings", foe="\x1b[2J"),
        with_row("fights", when=1e20),
        with_row("feats", feat=["x"]),
    ],
)
def test_a_damaged_file_is_named_kept_and_mended_from_its_copy(path, damage):
    path.write_text(damaged := damage(path.read_text()))
    assert duels(path) == 1 and str(path) in read(path)[1]
    assert "records.db.damaged-1" in add(path, fight(), [])[1]
    assert path.with_name("records.db.damaged-1").read_text() == damaged
    assert (duels(path), list(read(path)[0].feats), read(path)[1]) == (2, ["crater"], "")


def test_with_no_copy_a_bad_row_spoils_only_itself(path):
    copy_of(path).unlink()
    path.write_text(with_row("fighters", won="many")(path.read_text()))
    records, _ = read(path)
    assert (records.fighters, records.pairings["Ann", "Bo"].won) == ({}, 1)


def test_a_newer_file_is_named_and_left_alone(path):
    path.write_text(newer := with_row("records", version=2)(path.read_text()))
    assert f"{path} is from a newer" in add(path, fight(), [])[1]
    assert path.read_text() == newer


def test_a_full_disk_is_told_and_loses_only_that_fight(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    before, trouble = add(path, fight(), [])
    assert "not in the records" in trouble and "No space left" in trouble
    assert read(path) == (before, "") and duels(path) == 1


def test_the_fullest_records_fit_the_file_and_the_oldest_pairing_makes_room(path):
    def name(number):
        return f"{number:🐉<60}"

    worst = fight(you=name(0), foe=name(0))
    records = Records(
        {"duel": Score(won=10**9)},
        {name(n): Score() for n in range(limits.MOST_FIGHTERS)},
        {(name(n), name(n)): Score() for n in range(limits.MOST_PAIRINGS)},
        (worst,) * limits.MOST_FIGHTS,
        {name(n): worst for n in range(limits.MOST_FEATS)},
    )
    after = records.with_fight(fight(), ["crater"])
    assert [len(part) for part in vars(after).values()] == list(map(len, vars(records).values()))
    assert (name(0), name(0)) not in after.pairings and after.modes["duel"].won == 10**9 + 1
    text = json.dumps(records_file._as_tables(after), ensure_ascii=False, indent=1)
    assert len(text.encode()) < LARGEST_FILE
