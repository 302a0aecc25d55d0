"""`make monkey`: a long run of the monkey. Give a first and a last seed to run others."""

import asyncio
import os
import sys
import tempfile
import traceback
from pathlib import Path

from tests.support.monkey import awkward_catalogue, monkey

STEPS = 400


def main(first=0, last=23):
    reached, failed = set(), []
    with tempfile.TemporaryDirectory() as folder:
        # One home for all, so that later seeds find saves, replays and packs to meddle with.
        os.environ.update(FIVECOUNT_HOME=folder, VISUAL="true", EDITOR="true")
        catalogue = awkward_catalogue(Path(folder))
        for seed in range(first, last + 1):
            try:
                reached |= asyncio.run(monkey(catalogue, seed, STEPS))
                print(f"seed {seed}: ok", flush=True)
            except Exception:
                failed.append(seed)
                print(f"seed {seed}:\n{traceback.format_exc(-5, chain=False)}", flush=True)
    print(f"{len(reached)} kinds of screen: {', '.join(sorted(reached))}")
    print(f"{last - first + 1} seeds of {STEPS} steps; failed: {failed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
