"""Every command answers bad input with one clear line and the promised status."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.duel import recordable
from game.storage.slots import Slots
from tests.support.saves import edit_campaign, save_on

CASE = Path(__file__).parent.parent / "cases" / "basics" / "counter.txt"
TAKE_A_FILE = [
    "ref",
    "replay",
    "content check",
    "saves import",
    "content list moves --content",
    "duel --content",
]

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, devices or a shell")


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
        slot.save(save_on(3))
    assert main(["saves", "export", "zoe", str(tmp_path / "z.json")]) == 0
    assert (
        main(["--saves", str(tmp_path / "there"), "saves", "import", str(tmp_path / "z.json")]) == 0
    )
    capsys.readouterr()
    assert main(["saves", "list", "--json", "--saves", str(tmp_path / "there")]) == 0
    (listed,) = json.loads(capsys.readouterr().out)
    assert listed == {"slot": "zoe", "name": "[/b]Zoë", "day": 3, "pl": 5000, "played": 1003}


@pytest.fixture
def exported(home, tmp_path):
    with Slots(home).open("zoe") as slot:
        slot.save(save_on(1))
        slot.save(save_on(2))
    Slots(home).export("zoe", tmp_path / "z.json")
    return tmp_path / "z.json"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"you": {}}, "'you.name' is missing"),
        ({"voyage": 10**9}, "'voyage' is over 1,000"),
        ({"day": 10**9}, "'day' is over 1,000,000"),
        ({"day": 10**6}, "'boss_day' is under"),
        ({"flags": ["\ud800"]}, "'flags' has a broken character"),
        ({"diary": ["\x1b[2J"]}, "'diary' has a control character"),
        ({"flags": ["x" * 2_000_000]}, "limit of 2,000,000 bytes"),
    ],
)
def test_an_impossible_campaign_is_not_imported(capsys, home, exported, change, cause):
    edit_campaign(exported, **change)
    assert cause in fails(capsys, "saves", "import", exported, "--slot", "zoe", "--replace")
    assert Slots(home).all() == {"zoe": save_on(2)}


@posix
def test_a_device_or_a_pipe_is_not_imported(capsys, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for file in ("/dev/zero", tmp_path / "pipe"):
        assert "a device or a pipe" in fails(capsys, "saves", "import", file)


@pytest.mark.parametrize("command", ["saves export zoe", "duel --record"])
@pytest.mark.parametrize("name", ["zoe.json", "zoe.json.bak", "zoe.json.fight", "settings.db"])
def test_no_output_goes_over_the_games_own_files(capsys, home, exported, command, name):
    assert "game's own" in fails(capsys, *command.split(), home / name)


def test_an_export_to_a_folder_is_refused(capsys, exported):
    assert exported.anchor in fails(capsys, "saves", "export", "zoe", exported.anchor)


def test_a_lone_backup_is_listed(capsys, home, exported):
    (home / "zoe.json").unlink()
    assert main(["saves", "list", "--json"]) == 0
    out, error = capsys.readouterr()
    assert json.loads(out)[0]["day"] == 1 and "Only the backup of 'zoe'" in error


@posix
@pytest.mark.parametrize("command", ["", "saves list", "content list moves", f"ref {CASE}"])
def test_a_home_that_names_no_user_is_named(capsys, monkeypatch, command):
    monkeypatch.setenv("FIVECOUNT_HOME", "~nobody-here/x")
    assert "FIVECOUNT_HOME=~nobody-here/x" in fails(capsys, *command.split())


def test_a_file_given_for_the_saves_folder_is_named(capsys):
    assert str(CASE) in fails(capsys, "saves", "list", "--saves", CASE)


@pytest.mark.parametrize("id", ["aux", "CON", "com1"])
def test_a_pack_is_never_named_as_a_windows_device(home, id):
    assert main(["content", "new", "moves", id]) == 0
    assert [path.name for path in (home / "mods").iterdir()] == [f"pack-{id.lower()}.yaml"]


def test_a_seed_is_recorded_as_given_or_the_change_is_said(capsys):
    assert recordable(2**64 - 1) == 2**64 - 1 and not capsys.readouterr().err
    assert recordable(-1) == 2**63 - 1 and str(2**63 - 1) in capsys.readouterr().err


@posix
@pytest.mark.parametrize(
    ("command", "status", "error"),
    [
        ("saves list >&-", 1, "fivecount: standard output is closed.\n"),
        ("saves list <&- >/dev/null", 0, ""),
        ("saves export gone x 2>&-", 1, ""),
        ("saves export gone x 2</dev/null", 1, ""),
        ("saves list 1</dev/null", 1, "fivecount: Bad file descriptor.\n"),
        ("--help 1</dev/null", 1, "fivecount: Bad file descriptor.\n"),
    ],
)
def test_a_closed_or_unwritable_stream_gets_at_most_one_line(monkeypatch, command, status, error):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    shell = ["sh", "-c", f'"$0" -m game {command}', sys.executable]
    run = subprocess.run(shell, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (status, "", error)


def test_an_unexpected_error_is_one_line():
    code = "from game.cli import main, saves; saves.list_slots = lambda _: 1 / 0; main()"
    run = subprocess.run([sys.executable, "-c", code, "saves", "list"], capture_output=True)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1 and b"ZeroDivisionError" in line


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
