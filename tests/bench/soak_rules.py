"""Random fights until one fails: `python -m tests.bench.soak_rules [FIGHTS [FIRST_SEED]]`."""

import sys
from random import Random

from tests.support.random_fights import RandomFight
from tests.support.ring import TECHNIQUES


def main(fights=1000, first=0):
    for seed in range(first, first + fights):
        dice = Random(seed)
        kit = dice.sample(TECHNIQUES, dice.randint(2, len(TECHNIQUES)))
        try:
            RandomFight(seed, kit, twin_every_command=seed % 100 == 0).run()
        except Exception as failure:
            failure.add_note(f"Seed {seed}.")
            raise
    print(f"{fights} fights held.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
