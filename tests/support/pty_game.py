"""The real game on a real pseudo-terminal, and a typist who plays it from what is on screen."""

import re
import sys
import time
from pathlib import Path

from tests.support.terminal import Terminal

ROOT = Path(__file__).parent.parent.parent
FIVECOUNT = [sys.executable, "-m", "game"]


def game(home, *arguments, size=(80, 24), env=None):
    env = {"FIVECOUNT_HOME": str(home), **(env or {})}
    return Terminal([*FIVECOUNT, *map(str, arguments)], *size, env=env, cwd=ROOT)


def duel(home, *arguments, you="goten", foe="gohan", **options):
    return game(home, "duel", "--you", you, "--foe", foe, "--seed", 1, *arguments, **options)


def answer(screen):
    """The words that a sensible player would type in the count on this screen."""
    if combo := re.search(r"^ +((?:[LR][PK] +){6,})", screen, re.MULTILINE):
        return combo[1].lower().split()
    worth = {word: int(off) for word, off in re.findall(r"(dodge|block) +−(\d+)", screen)}
    if re.search(r"dodge +\d of", screen):
        return ["dodge"] * 6
    return [max(worth, key=worth.get)] * 6 if worth else []


def syllables(screen):
    """The row of a shout or a struggle."""
    row = re.search(r"^ +((?:[a-z]+  +){2,}[a-z]+)", screen, re.MULTILINE)
    return row[1].split() if row else []


def play_fight(terminal, moves, wpm=70, skip=False, look=lambda: None):
    """Play the fight out, taking each move from `moves`. `look` is called between keys."""

    def pause(seconds):
        until = time.perf_counter() + seconds
        while look() or time.perf_counter() < until:
            time.sleep(0.005)

    while re.search("YOUR MOVE|SHOUT|GET READY|DEFEND|PUSH|WATCH", screen := terminal.text()):
        if "YOUR MOVE" in screen:
            pause(12 / wpm * 4)
            for char in ("finisher" if "wins now" in screen else next(moves)) + "\r":
                terminal.press(char)
                pause(12 / wpm)
        elif prompt := re.search("DEFEND|SHOUT|PUSH", screen):
            words = answer(screen) if prompt[0] == "DEFEND" else syllables(screen)
            for char in " ".join(words) + " ":
                if prompt[0] in terminal.text():
                    terminal.press(char)
                    pause(12 / wpm)
            while prompt[0] in terminal.text():
                pause(0.01)
        elif skip and "Enter Skip" in screen:
            terminal.press("enter")
        pause(0.03)
