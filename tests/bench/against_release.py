"""Fights with no abilities, against the first release: `python -m tests.bench.against_release`.

The release is unpacked from git into a temporary folder. The two take turns at the same seeded
fights, and each is given its best CPU time, less the time that it takes to start.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "7ea0bca"
MOST_SLOWER = 1.10
TURNS_EACH = 5
HERE = Path(__file__).parents[2]
SERIES = (
    ("goten", "gohan", "random", 1000),
    ("cell", "cell", "random", 400),
    ("goten", "gohan", "normal", 25),
)


def simulate(tree, home, one, two, level, fights):
    """CPU seconds, and the figures that must be the same in both."""
    words = ["simulate", "duel", one, two, "--ai-a", level, "--ai-b", level, "--jobs", "1"]
    before = os.times().children_user
    done = subprocess.run(
        [sys.executable, "-m", "game", *words, "--fights", str(fights), "--json"],
        cwd=tree,
        env=os.environ | {"FIVECOUNT_HOME": str(home)},
        check=True,
        capture_output=True,
    )
    figures = json.loads(done.stdout)
    return os.times().children_user - before, (figures["wins_a"], figures["turns"])


def compare(release, home, one, two, level, fights):
    """How many times as long the fights take now, and whether they went the same way."""
    runs = {(tree, count): [] for count in (1, fights + 1) for tree in (release, HERE)}
    for _ in range(TURNS_EACH):
        for (tree, count), results in runs.items():
            results.append(simulate(tree, home, one, two, level, count))
    (then, old), (now, new) = (
        (min(runs[tree, fights + 1])[0] - min(runs[tree, 1])[0], runs[tree, fights + 1][0][1])
        for tree in (release, HERE)
    )
    return now / then, old == new


def main():
    met = []
    with tempfile.TemporaryDirectory() as scratch:
        release, home = Path(scratch, "release"), Path(scratch, "home")
        release.mkdir()
        archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE, stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"This needs a git checkout that holds {RELEASE}.")
        subprocess.run(["tar", "-x", "-C", release], input=archive.stdout, check=True)
        for one, two, level, fights in SERIES:
            ratio, same = compare(release, home, one, two, level, fights)
            met.append(ratio <= MOST_SLOWER)
            fought = "the same fights" if same else "but the fights went differently"
            verdict = "met" if met[-1] else "MISSED"
            text = f"{level}, {one} v {two}: {ratio:.2f}× the release's time, {fought}"
            print(f"{text}: {verdict}", flush=True)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
