"""Every command answers bad input with one clear line and the promised status."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.storage.slots import Save, Slots

CASE = Path(__file__).parent.parent / "cases" / "basics" / "counter.txt"
TAKE_A_FILE = [
    "ref",
    "replay",
    "content check",
    "saves import",
    "content list moves --content",
    "duel --content",
]


def fails(capsys, *arguments):
    assert main(list(map(str, arguments))) == 1
    out, error = capsys.readouterr()
    assert not out and len(error.splitlines()) == 1
    return error


@pytest.mark.parametrize("command", TAKE_A_FILE)
def test_a_missing_or_binary_file_is_named(capsys, tmp_path, command):
    assert "gone.yaml" in fails(capsys, *command.split(), tmp_path / "gone.yaml")
    (tmp_path / "blob.yaml").write_bytes(bytes(range(256)) * 4)
    assert "blob.yaml" in fails(capsys, *command.split(), tmp_path / "blob.yaml")


@pytest.mark.parametrize("command", ["ref", "replay", "saves import", "duel --record"])
def test_a_folder_is_named(capsys, tmp_path, command):
    assert str(tmp_path) in fails(capsys, *command.split(), tmp_path)


@pytest.mark.parametrize(
    "command",
    [
        "duel --you gotten",
        "duel --foe gotten",
        "duel --rules gotten",
        "simulate duel gotten gohan",
        "content show characters gotten",
        "content list gotten",
        "saves export gotten out.json",
    ],
)
def test_an_unknown_id_is_named(capsys, command):
    assert "'gotten'" in fails(capsys, *command.split())


@pytest.mark.parametrize(
    "command", ["", "duel --you goten --foe gohan --pace 1", f"replay {CASE}", "campaign"]
)
def test_without_a_terminal_the_game_says_so(capsys, command):
    assert "needs a terminal" in fails(capsys, *command.split())


@pytest.mark.parametrize(
    "command", ["dule", "ref", "duel --pace 0", "duel --pace nan", "duel --seed x", "saves"]
)
def test_bad_usage_exits_2(command):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())


def test_saves_move_between_folders(capsys, home, tmp_path):
    with Slots(home).open("zoe") as slot:
        slot.save(Save("[/b]Zoë", 3, 5200, 0, {}))
    assert main(["saves", "export", "zoe", str(tmp_path / "z.json")]) == 0
    assert (
        main(["--saves", str(tmp_path / "there"), "saves", "import", str(tmp_path / "z.json")]) == 0
    )
    capsys.readouterr()
    assert main(["saves", "list", "--json", "--saves", str(tmp_path / "there")]) == 0
    (listed,) = json.loads(capsys.readouterr().out)
    assert listed == {"slot": "zoe", "name": "[/b]Zoë", "day": 3, "pl": 5200, "played": 0}


def test_the_score_sheet_as_text(capsys):
    assert main(["ref", str(CASE)]) == 0
    assert "Ann  HP   430  energy   200  PL  5,000" in capsys.readouterr().out


def test_a_closed_pipe_gets_one_line():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "game", "content", "list", "moves"]
    run = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert run.returncode == 1 and len(run.stderr.splitlines()) == 1


def test_help_loads_neither_textual_nor_pydantic():
    command = [sys.executable, "-X", "importtime", "-m", "game", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "game.cli" in run.stderr
    assert "textual" not in run.stderr and "pydantic" not in run.stderr
