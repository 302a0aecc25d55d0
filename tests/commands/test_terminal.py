"""The game in a real pseudo-terminal. These wait for the screen, and assert nothing about time."""

import os
import signal
import sys

import pytest

from game.session.referee import score
from game.storage.transcript import read_transcript

if sys.platform != "linux":
    pytest.skip("the terminal driver needs Linux", allow_module_level=True)

from tests.tools.pty_game import FIVECOUNT, ROOT, duel
from tests.tools.terminal import Terminal

PATIENCE = 60


def test_a_count_is_typed_pasted_into_and_recorded(home, tmp_path):
    pack, record = tmp_path / "bo.yaml", tmp_path / "fight.txt"
    # With harmless strikes, Bo's only attack is the blast.
    pack.write_text(
        "characters: {bo: {pl: 5000, speed: 60, moves: [finger-blast]}}\n"
        "rules: {standard: {strike: 0}}"
    )
    with duel(home, "--content", pack, "--record", record, "--pace", 1.5, foe="bo") as terminal:
        terminal.wait_for("DEFEND", PATIENCE)
        terminal.paste("dodge dodge dodge ")
        terminal.type("dodge block\rdod", 300)
        terminal.wait_for("YOUR MOVE", PATIENCE)
        terminal.press("ctrl+q")
        assert terminal.process.wait(PATIENCE) == 0
    assert "Referee: No pasting" in record.read_text("utf-8")
    assert score(read_transcript(record)).as_json()["fighters"]["goten"]["hp"] == 780


def shell(script, home):
    return Terminal(
        ["bash", "-c", script, "-", *FIVECOUNT], env={"FIVECOUNT_HOME": str(home)}, cwd=ROOT
    )


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_leaves_the_terminal_as_it_was(home, tmp_path, number):
    script = f"""before=$(stty -g); sh -c 'echo $$ > {tmp_path}/pid; exec "$@"' - "$@"
    echo "status $?"; [ "$before" = "$(stty -g)" ] && echo restored; sleep 60"""
    with shell(script, home) as terminal:
        terminal.wait_for("Quick duel", PATIENCE)
        os.kill(int((tmp_path / "pid").read_text()), number)
        terminal.wait_for("restored", PATIENCE)
        assert f"status {128 + number}" in terminal.text()


def test_keys_typed_as_the_game_closes_do_not_reach_the_shell(home):
    with shell('"$@"; read -t 1 line; echo "shell got [$line]"; sleep 60', home) as terminal:
        terminal.wait_for("Quick duel", PATIENCE)
        terminal.type("\x11" + "dodge\r" * 3, 100_000)
        terminal.wait_for("shell got", PATIENCE)
        assert "shell got []" in terminal.text()


def test_a_crash_writes_a_report_with_the_transcript_and_exits_non_zero(home):
    code = (
        "import sys; from game.cli import main; from game.session.live import LiveFight;"
        "LiveFight.play = None;"
        "sys.exit(main('duel --you goten --foe gohan --pace 1 --seed 77'.split()))"
    )
    with Terminal(
        [sys.executable, "-c", code], 200, 24, env={"FIVECOUNT_HOME": str(home)}, cwd=ROOT
    ) as terminal:
        terminal.wait_for("YOUR MOVE", PATIENCE)
        terminal.type("pass\r", 600)
        terminal.wait_for("There is a report in", PATIENCE)
        assert terminal.process.wait(PATIENCE) == 1
        assert "Traceback" not in terminal.text()
    (report,) = home.glob("crash-*.txt")
    assert "seed: 77" in report.read_text("utf-8") and "TypeError" in report.read_text("utf-8")
