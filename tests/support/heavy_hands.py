"""A monkey on a real pseudo-terminal that never waits for the screen.

It holds keys, sends bursts and stray bytes, stops and continues the game and closes its terminal.
Afterwards there must be no crash, and the campaign must open and have kept the calendar's rules.
"""

import shutil
import signal
import subprocess
import time
from dataclasses import replace
from random import Random

from game.play.campaign.saved import content_of, reopened
from game.storage.home import Home
from game.storage.saved_state import from_json
from game.storage.settings import Settings, SettingsFile
from game.storage.slots import Slots
from tests.support.calendar_rules import check_calendar
from tests.support.pty_game import ROOT, game
from tests.support.terminal import KEYS

SAVES = sorted((ROOT / "tests" / "samples" / "release-0.1.0" / "saves").glob("*.json"))
SLOT = "monkey"
PATIENCE = 60  # seconds; only a hang takes this long
NAMED = [
    *["enter"] * 8, *["up", "down", "left", "right"] * 2,
    "space", "tab", "backspace", "f1", "pagedown", "ctrl+w", "ctrl+u",
]  # fmt: skip
CHARACTERS = "111222333444555666777889adelprcsADELPRCSвуз悟"
LINES = ["dodge ", "block ", "combo\r", "1\r", "finisher\r", "fly ", "lp rp lk rk lp rp\r", "\x1b3"]
STRAY = [
    b"\xe9", b"\xff\xfe", b"\xf0\x9f", b"\0", b"\x1b[", b"\x1b[1;", b"\x1b[?1;2c", b"\x1b[9;9R",
    b"\x1b]11;rgb:0000/0000/0000\x07", b"\x1bP>|tmux\x1b\\", b"\x1b[13;2u", b"\x1b[57413u",
    b"\x1b[99999999999u", b"\x1b[55296u", b"\x1b[<0;900;900M", b"\x1b[200~dodge\x1b[201~",
    b"\x1b[48;1;1;1;1t", b"\x1b[I", b"\x1b[O",
]  # fmt: skip
SIZES = [(80, 24), (120, 40), (81, 25), (40, 10)]


def put_save(home, save, **settings):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(save, home / f"{SLOT}.json")
    chosen = {"lesson_offered": True, "fitted_wpm": 60.0, **settings}
    SettingsFile(Home(home, home).settings).write(replace(Settings(), **chosen))


def saved_campaign(catalogue, home):
    """Opening the slot also shows that no process still holds its lock."""
    with Slots(home).open(SLOT) as slot:
        state = from_json(slot.load().campaign)
    return reopened(content_of(catalogue, catalogue.campaigns[state.campaign]), state)


def maul(catalogue, home, save, seed, keys):
    """Send at least `keys` keys to a running game, starting it again whenever it ends."""
    dice, sent = Random(seed), 0
    put_save(home, save, pace=dice.choice(["0.1", "0.3", "untimed"]))
    while sent < keys:
        with game(home, "campaign", "--slot", SLOT, env={"EDITOR": "true"}) as terminal:
            terminal.first_seen(b"\x1b[?2004h", PATIENCE)  # it has begun to read the terminal
            sent += _meddle_for(terminal, dice, min(keys - sent, dice.randrange(100, 700)))
            _end(terminal, dice)
        assert not list(home.glob("crash-*")), next(home.glob("crash-*")).read_text("utf-8")
        check_calendar(saved_campaign(catalogue, home))
    return sent


def _meddle_for(terminal, dice, keys):
    sent = 0
    while sent < keys:
        try:
            more = _meddle(terminal, dice)
        except OSError:  # Esc has left the campaign, and so the game
            break
        time.sleep(dice.choice([0, 0, 0.02, 0.05, 0.15]))
        if terminal.process.poll() is not None:
            break
        assert b"Traceback" not in terminal.forget_output()
        sent += more
    return sent


def _meddle(terminal, dice):
    """Do one rough thing, and return how many keys it took."""
    roll = dice.random()
    if roll < 0.05:
        key = dice.choice([*NAMED, *"1247"])
        return terminal.hold(key, dice.uniform(0.3, 0.8), delay=0.25, rate=dice.choice([30, 60]))
    if roll < 0.15:
        terminal.send(dice.choice(STRAY))
        return 1
    if roll < 0.16:
        terminal.process.send_signal(dice.choice([signal.SIGSTOP, signal.SIGTSTP]))
        terminal.send(b"dodge ")
        time.sleep(dice.choice([0.1, 0.5]))
        terminal.process.send_signal(signal.SIGCONT)
        return 6
    if roll < 0.18:
        terminal.resize(*dice.choice(SIZES))
        terminal.resize(*dice.choice(SIZES[:-1]))
        return 0
    if roll < 0.22:
        at = f"{dice.randint(1, 80)};{dice.randint(1, 24)}"
        terminal.send(f"\x1b[<0;{at}M\x1b[<0;{at}m".encode())
        return 0
    if roll < 0.42:
        terminal.send((text := dice.choice(LINES) * dice.choice([1, 1, 2, 5])).encode())
        return len(text)
    keys = [dice.choice([KEYS[dice.choice(NAMED)], dice.choice(CHARACTERS)]) for _ in range(12)]
    burst = keys[: dice.choice([1, 1, 2, 4, 12])]
    terminal.send("".join(burst).encode())
    return len(burst)


def _end(terminal, dice):
    process, allowed = terminal.process, {0}
    how = dice.choice(["quit", "quit", "close", "kill"]) if process.poll() is None else ""
    if how == "close":
        allowed.add(128 + signal.SIGHUP)
        terminal.close()
    elif how == "kill":
        allowed.add(-signal.SIGKILL)
        terminal.kill()
    for _ in range(PATIENCE):
        process.send_signal(signal.SIGCONT)  # a stop can be acted on after its continue was sent
        try:
            if how == "quit":
                terminal.press("ctrl+q")
            process.wait(1)
        except (OSError, subprocess.TimeoutExpired):
            time.sleep(0.1)
        if process.poll() is not None:
            break
    assert process.poll() in allowed, f"after '{how}' the status is {process.poll()}"
