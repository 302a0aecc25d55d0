"""The hall of fame: entered once, kept for good, and in nobody's way when it is damaged."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaign.hall_of_fame import Opened, Run, opened
from game.cli import main
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of
from game.rules.character import Look
from game.storage.hall_file import enter
from game.storage.home import Home

SAMPLES = Path(__file__).parent.parent / "samples"
ANN = Run(campaign="border", seed=1, name="Ann", finished=10, look=Look(sprite="bob"))
BO = replace(ANN, seed=2, name="Bo", finished=20, rank=1, talents=("Stone Wall",))


@pytest.fixture
def path(home):
    return Home.locate().hall_of_fame


def test_looking_at_an_empty_hall_writes_nothing(path, home):
    assert enter(path).runs == [] and not home.exists()


def test_a_run_is_entered_once(path):
    enter(path, [ANN])
    enter(path, [BO, replace(ANN, finished=99)])
    assert enter(path).runs == [ANN, BO]


def test_the_frozen_sample_opens_whole(path, home):
    home.mkdir()
    shutil.copy(SAMPLES / "hall-of-fame-v1.db", path)
    hall = enter(path)
    old, new = hall.runs
    assert (hall.trouble, old.name, old.pl, old.look.sprite) == ("", "Zoë", 47_530, "ponytail")
    assert (new.rank, new.rank_name, new.alternates) == (1, "Mid-Class", ("King Cold",))


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"hall": {"1": {"version": "x"}}}'])
@pytest.mark.parametrize("suffix", ["", ".bak"])
def test_either_file_is_mended_from_the_other_and_kept(path, damage, suffix):
    enter(path, [ANN])
    Path(f"{path}{suffix}").write_bytes(damage)
    hall = enter(path, [BO])
    assert hall.runs == [ANN, BO] and "damaged-1" in hall.trouble
    assert Path(f"{path}{suffix}.damaged-1").read_bytes() == damage
    assert enter(path).trouble == ""


@pytest.mark.parametrize("bad", [{"finished": 10**20}, {"look": {"hair": "gold"}}, {"pl": "9"}])
def test_one_bad_row_costs_no_other(path, bad):
    enter(path, [ANN, BO])
    Path(f"{path}.bak").unlink()
    tables = json.loads(path.read_text())
    tables["runs"]["1"] |= bad
    path.write_text(json.dumps(tables))
    assert enter(path).runs == [BO] and Path(f"{path}.damaged-1").exists()


def test_a_newer_hall_is_left_alone(path):
    enter(path, [ANN])
    newer = path.read_text().replace('"version": 1', '"version": 2')
    path.write_text(newer)
    hall = enter(path, [BO])
    assert (hall.runs, path.read_text()) == ([ANN, BO], newer) and "newer" in hall.trouble


def test_a_hall_that_cannot_be_written_still_shows_the_run(path):
    path.mkdir(parents=True)
    hall = enter(path, [ANN])
    assert hall.runs == [ANN] and "a folder" in hall.trouble


def test_a_released_save_counts_if_it_had_finished_and_outlives_its_slot(catalogue, home):
    home.mkdir()
    for name in ("finished.json", "week-eight.json"):
        shutil.copy(SAMPLES / "release-0.1.0" / "saves" / name, home)
    (run,) = finished_runs.hall(catalogue, Home.locate()).runs
    assert (run.name, run.pl, run.rank, run.ending != "") == ("Zoë", 47_530, 0, True)
    (home / "finished.json").unlink()
    assert finished_runs.hall(catalogue, Home.locate()).runs == [run]


def test_finishing_opens_the_next_rank_of_that_campaign(catalogue):
    content = content_of(catalogue, catalogue.campaigns["border"])
    halls = ([replace(ANN, campaign="other")], [ANN], [BO, ANN], [replace(ANN, rank=5)])
    expected = [Opened(False, 0), Opened(True, 1), Opened(True, 2), Opened(True, 5)]
    assert [opened(runs, content) for runs in halls] == expected


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("campaign --rank 2", "Finish a run at rank 1 first"),
        ("campaign --rank 6", "The highest is 5"),
        ("simulate campaign --rank 6", "The highest is 5"),
    ],
)
def test_a_rank_that_is_not_open_is_refused(path, capsys, command, cause):
    enter(path, [ANN])
    assert main(command.split()) == 1
    assert cause in capsys.readouterr().err
