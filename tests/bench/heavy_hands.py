"""`make monkey`: heavy hands on every released save. Give a number to use other seeds."""

import sys
import tempfile
import traceback
from pathlib import Path

from game.content.loader import load
from tests.support.heavy_hands import SAVES, maul, saved_campaign

KEYS_A_SAVE = 1700


def main(first_seed=0):
    catalogue, total, failed = load(), 0, []
    for seed, save in enumerate(SAVES, first_seed):
        with tempfile.TemporaryDirectory() as folder:
            try:
                total += (sent := maul(catalogue, Path(folder), save, seed, KEYS_A_SAVE))
            except Exception:
                failed.append(seed)
                print(f"{save.stem}, seed {seed}:\n{traceback.format_exc()}", flush=True)
            else:
                state = saved_campaign(catalogue, Path(folder)).state
                ended = f"ending on day {state.day} after {state.tally.fights} fights"
                print(f"{save.stem}, seed {seed}: {sent:,} keys, {ended}", flush=True)
    print(f"{total:,} keys on {len(SAVES)} saves; failed: {failed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
