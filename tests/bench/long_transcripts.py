"""CPU time to score awkward transcripts: `python -m tests.bench.long_transcripts`.

Linear work gives a ratio near 4 between the 2 MB file and the 0.5 MB one.
"""

import sys
from time import process_time

from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score
from tests.support.long_transcripts import LONG, long_transcript


def seconds(shape, size):
    text, began = long_transcript(shape, size), process_time()
    score(parse_transcript(text, shape))
    return process_time() - began


def main():
    worst = 0
    for shape in LONG:
        small, large = seconds(shape, 500_000), seconds(shape, 2_000_000)
        print(f"{shape:22} {large:5.1f} s at 2 MB, ratio {large / small:.1f}", flush=True)
        worst = max(worst, large / small)
    return worst > 8


if __name__ == "__main__":
    sys.exit(main())
