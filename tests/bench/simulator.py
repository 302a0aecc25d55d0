"""The simulator's speed, in CPU time: `python -m tests.bench.simulator`.

Pokémon Showdown is the baseline. Where Node is installed it is fetched from npm into a temporary
folder and run here; `--showdown DIR` names a folder that already has it.
"""

import argparse
import gc
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from game.content.loader import load
from game.rules.match import Match
from game.simulation.series import Series

SHOWDOWN = "pokemon-showdown@0.11.11"
STATED_BASELINE = 370  # turns a second, from an earlier run on another machine
TIMES_FASTER = 10
LEGEND_CPU_SECONDS = 240  # two minutes on two cores
PAIRS = (("goten", "gohan"), ("vegeta", "freeza"), ("cell", "cell"))


def showdown_turns(folder):
    """Turns a CPU second, and where that figure comes from."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and (npm or folder)):
        return STATED_BASELINE, "stated: Node is not installed"
    run = {"check": True, "capture_output": True, "text": True, "timeout": 600}
    try:
        with tempfile.TemporaryDirectory() as scratch:
            if not folder:
                flags = ["--prefix", scratch, "--omit=optional", "--ignore-scripts", "--no-audit"]
                subprocess.run([npm, "install", *flags, SHOWDOWN], **run)
            script = Path(__file__).with_name("showdown.js")
            done = subprocess.run([node, script, folder or scratch, "60"], **run)
    except subprocess.SubprocessError as error:
        print(getattr(error, "stderr", None) or error, file=sys.stderr)
        return STATED_BASELINE, "stated: Showdown would not run"
    return float(done.stdout), "measured now"


def series(catalogue, pair, level):
    sheets = tuple(catalogue.characters[id] for id in pair)
    match = Match(catalogue.book, catalogue.rules["standard"], sheets)
    return Series(catalogue, match, (level, level))


def timed(fights, count, first=0):
    """CPU seconds and turns."""
    began = process_time()
    turns = sum(fights(number).turns for number in range(first, first + count))
    return process_time() - began, turns


def blocks():
    gc.collect()
    return sys.getallocatedblocks()


def report(text, met):
    print(f"{text}: {'met' if met else 'MISSED'}", flush=True)
    return met


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--showdown", metavar="DIR")
    baseline, source = showdown_turns(parser.parse_args(argv).showdown)
    print(f"Showdown, random players: {baseline:,.0f} turns a second ({source})")

    catalogue, met = load(), []
    for pair in PAIRS:
        seconds, turns = timed(series(catalogue, pair, "random"), 1000)
        ratio = turns / seconds / baseline
        text = f"random, {' v '.join(pair)}: {turns / seconds:,.0f} turns a second, {ratio:.1f}×"
        met.append(report(text, ratio >= TIMES_FASTER))

    fights = series(catalogue, PAIRS[0], "random")
    few, before = timed(fights, 1000)[0], blocks()
    many, after = timed(fights, 4000, first=1000)[0], blocks()
    met.append(report(f"four times the fights: {many / few:.1f}× the time", many / few < 5))
    met.append(report(f"and {after / before:.3f}× the memory blocks", after / before < 1.02))

    seconds = timed(series(catalogue, PAIRS[0], "normal"), 100)[0]
    print(f"normal, {' v '.join(PAIRS[0])}: {seconds * 10:.0f} ms a fight")
    seconds = timed(series(catalogue, PAIRS[0], "legend"), 100)[0]
    text = f"100 legend fights, {' v '.join(PAIRS[0])}: {seconds:.0f} CPU seconds"
    met.append(report(text, seconds <= LEGEND_CPU_SECONDS))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
