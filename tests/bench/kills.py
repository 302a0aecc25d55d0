"""`make kills`: 500 kills in the middle of writing a save."""

import sys
import tempfile
from pathlib import Path

from tests.support.kills import kill_while_saving


def main():
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_while_saving(Path(folder), mid_write=500)
    print(f"{tally.kills} kills, {tally.mid_write} in the middle of a write, {tally.lost} lost")
    return tally.lost


if __name__ == "__main__":
    sys.exit(main())
