"""The game in a real pseudo-terminal. These wait for the screen, and assert nothing about time."""

import os
import signal
import sys
import time

import pytest

from game.transcripts.reading import read_transcript
from game.transcripts.referee import score

if sys.platform != "linux":
    pytest.skip("the terminal driver needs Linux", allow_module_level=True)

from tests.support.calendar_rules import check_calendar
from tests.support.heavy_hands import SAVES, SLOT, maul, put_save, saved_campaign
from tests.support.pty_game import FIVECOUNT, ROOT, duel, game
from tests.support.terminal import Terminal

PATIENCE = 60


def under_fire(home, tmp_path):
    pack = tmp_path / "bo.yaml"
    # With harmless strikes, Bo's only attack is the blast.
    pack.write_text(
        "characters: {bo: {pl: 5000, speed: 60, moves: [finger-blast]}}\n"
        "rules: {standard: {strike: 0}}"
    )
    options = "--rules", "standard", "--record", tmp_path / "fight.txt", "--pace", 1
    return duel(home, "--content", pack, *options, foe="bo")


def hp_on_quitting(terminal, tmp_path):
    terminal.wait_for("YOUR MOVE", PATIENCE)
    terminal.press("ctrl+q")
    assert terminal.process.wait(PATIENCE) == 0
    assert terminal.echoes()
    return score(read_transcript(tmp_path / "fight.txt")).as_json()["fighters"]["goten"]["hp"]


def test_a_count_is_typed_pasted_into_and_recorded(home, tmp_path):
    with under_fire(home, tmp_path) as terminal:
        terminal.wait_for("DEFEND", PATIENCE)
        terminal.paste("dodge dodge dodge ")
        terminal.send(b"dodge " * 20)
        terminal.wait_for("No pasting", PATIENCE)
        time.sleep(0.2)
        terminal.send(b"do\xe9d\x1b[?1;2cge ")
        terminal.type("block\rdod", 300)
        assert hp_on_quitting(terminal, tmp_path) == 780
    assert "Referee: No pasting" in (tmp_path / "fight.txt").read_text("utf-8")


def test_words_typed_while_the_game_is_stopped_count(home, tmp_path):
    with under_fire(home, tmp_path) as terminal:
        terminal.wait_for("DEFEND", PATIENCE)
        terminal.process.send_signal(signal.SIGSTOP)
        terminal.type("dodge " * 5, 55)  # for longer than the count
        terminal.process.send_signal(signal.SIGCONT)
        assert hp_on_quitting(terminal, tmp_path) == 950


def test_a_suspended_game_gives_the_terminal_back_and_takes_it_again(home):
    with game(home) as terminal:
        terminal.wait_for("Quick duel", PATIENCE)
        terminal.process.send_signal(signal.SIGTSTP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        terminal.wait_for(r"(?s)\A(?!.*Quick duel)", PATIENCE)  # its last output may be unread
        assert terminal.echoes()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("Quick duel", PATIENCE)
        terminal.press("Q")
        assert terminal.process.wait(PATIENCE) == 0 and terminal.echoes()


@pytest.mark.parametrize("moment", [b"\x1b[?2004h", b"Snake Way"])
def test_the_game_ends_with_its_terminal(catalogue, home, moment):
    put_save(home, next(save for save in SAVES if save.stem == "first-week"))
    with game(home, "campaign") as terminal:
        terminal.first_seen(moment, PATIENCE)
        terminal.close()
        assert terminal.process.wait(PATIENCE) == 128 + signal.SIGHUP
    assert not list(home.glob("crash-*"))
    check_calendar(saved_campaign(catalogue, home))


def test_enter_held_on_the_first_day_trains_once(catalogue, home):
    with game(home, "campaign", "--slot", SLOT, "--name", "Ann") as terminal:
        terminal.wait_for("Week 1, Monday", PATIENCE)
        terminal.hold("enter", 1.5)
        terminal.press("ctrl+q")
        assert terminal.process.wait(PATIENCE) == 0
    assert saved_campaign(catalogue, home).state.day == 2


@pytest.mark.parametrize("stage", ["at-a-ball", "before-a-boss", "in-a-lesson"])
def test_heavy_hands_break_nothing(catalogue, home, stage):
    save = next(save for save in SAVES if save.stem == stage)
    assert maul(catalogue, home, save, seed=1, keys=250) >= 250


def test_it_draws_on_standard_output_at_the_real_size_in_what_the_terminal_has(home, tmp_path):
    script = f'COLUMNS=20 PYTHONIOENCODING=latin-1 "$@" 2>{tmp_path}/log'
    with shell(script, home) as terminal:
        terminal.wait_for("Quick duel", PATIENCE)
        assert terminal.text().isascii() and "\\u" not in terminal.text()
    assert not (tmp_path / "log").read_text()


def test_with_sixteen_colours_the_sea_is_not_the_grass(home):
    colours = {"TERM": "xterm", "COLORTERM": ""}
    with game(home, "campaign", "--name", "Ann", env=colours) as terminal:
        terminal.wait_for("Snake Way", PATIENCE)
        terminal.press("4")
        terminal.wait_for("▀.*Dragon radar", PATIENCE)
        map = [terminal.screen.buffer[y][x] for y in range(1, 19) for x in range(48)]
        assert {"blue", "green"} <= {cell.bg for cell in map}


def test_a_terminal_that_cannot_draw_is_told_why(home):
    with game(home, env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("can move its cursor", PATIENCE)
        assert terminal.process.wait(PATIENCE) == 1


def test_ctrl_c_in_the_players_editor_is_the_editors(home, tmp_path):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "kale.yaml").write_text("characters: {kale: {pl: 5000}}")
    (editor := tmp_path / "editor").write_text("#!/bin/sh\necho editing; exec sleep 600")
    editor.chmod(0o755)
    with game(home, env={"VISUAL": str(editor)}) as terminal:
        terminal.wait_for("Quick duel", PATIENCE)
        terminal.send(b"6\x1b[Be")
        terminal.wait_for("editing", PATIENCE)
        terminal.press("ctrl+c")
        terminal.wait_for("New fighter", PATIENCE)
        terminal.press("escape")
        terminal.wait_for("Quick duel", PATIENCE)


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
        "import sys; from game.cli import main; from game.play.live import LiveFight;"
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


def test_a_failure_in_reading_keys_is_a_crash_too(home):
    code = (
        "import sys; from game.cli import main; from game.ui.terminal.decoder import Decoder;"
        "Decoder.feed = None; sys.exit(main([]))"
    )
    with Terminal(
        [sys.executable, "-c", code], 200, 24, env={"FIVECOUNT_HOME": str(home)}, cwd=ROOT
    ) as terminal:
        terminal.wait_for("There is a report in", PATIENCE)  # its own question gets an answer
        assert terminal.process.wait(PATIENCE) == 1 and "Traceback" not in terminal.text()
