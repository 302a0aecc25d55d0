"""How often a simulated player who is not trying for them wins each feat in a quick duel."""

import argparse
from collections import Counter
from functools import partial
from random import Random

from game.ai.foe import AiFighter
from game.content.loader import load
from game.play.pace import fitted_beat
from game.play.records.feats import feats_won
from game.rules.match import FOE, PLAYER, Match
from game.simulation.fight import fight_out, record
from game.simulation.pool import run_all
from game.transcripts.recorded_fight import RecordedFight
from tests.bench.odds import roster
from tests.bench.options import add_run_options

WPM = 40


def feats_in_a_duel(catalogue, first_seed, number):
    seed = first_seed + number
    pair = tuple(Random(seed).sample(roster(catalogue), 2))
    recorded = RecordedFight(Match(catalogue.book, catalogue.usual_rules, pair), seed, "normal")
    you = AiFighter(catalogue, "normal", PLAYER, seed, WPM, fitted_beat(catalogue, WPM))
    foe = AiFighter(catalogue, "normal", FOE, seed)
    fight_out(recorded.match, (you, foe), partial(record, recorded), tells=True)
    return [feat.name for feat in feats_won(catalogue.feats.values(), recorded, "duel")]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_run_options(parser, fights=150)
    args = parser.parse_args()
    duel = partial(feats_in_a_duel, load(args.content), args.seed)
    fights = list(run_all(duel, args.fights, args.jobs))
    print(f"{sum(map(bool, fights))} of {len(fights)} fights won a feat.")
    for name, times in Counter(name for won in fights for name in won).most_common():
        print(f"{times:4}  {name}")
