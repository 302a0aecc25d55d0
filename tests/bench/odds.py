"""Quick duel's verdicts against simulated fights between two `normal` foes.

`python -m tests.bench.odds check` measures them. `fit` rewrites content/odds.yaml, which is
worth doing after a change to the roster.
"""

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random

import yaml

from game.content.catalogue import Catalogue
from game.content.loader import load
from game.content.packs import built_in_folder
from game.play import odds
from game.rules.match import Match
from game.simulation.pool import Rate, run_all
from game.simulation.series import Series
from tests.bench.options import parsed

RULESETS = ("saga", "standard")
KIT_SPREAD = 1.0  # how far from the usual a kit is expected to be, in hundreds of points
HEADER = """\
# yaml-language-server: $schema=schema.json
# What quick duel judges a pairing by. `python -m tests.bench.odds fit` writes it.
"""


@dataclass(frozen=True)
class Pairings:
    """Calling it with a number fights that random pairing, and gives seat 0's score."""

    catalogue: Catalogue
    rules: str
    seed: int
    evened: float  # the share of pairings that are
    guests: float = 0  # the share with one of the campaign's foes in them
    varied: bool = False

    def match(self, number):
        dice, catalogue = Random(f"{self.seed} {self.evened} {number}"), self.catalogue
        pair = dice.sample(roster(catalogue), 2)
        if dice.random() < self.guests:
            pair[dice.randrange(2)] = dice.choice(guests(catalogue))
        match = Match(catalogue.book, catalogue.rules[self.rules], tuple(pair))
        if dice.random() < self.evened:
            match = replace(match, sheets=odds.evened(catalogue, match))
        if self.varied:
            match = replace(match, sheets=tuple(varied(sheet, dice) for sheet in match.sheets))
        return match

    def __call__(self, number):
        winner = Series(self.catalogue, self.match(number), seed=self.seed)(number).winner
        return number, 0.5 if winner is None else 1 - winner

    def fought(self, args):
        return [(self.match(n), score) for n, score in run_all(self, args.fights, args.jobs)]


def roster(catalogue):
    return [sheet for sheet in catalogue.characters.values() if sheet.roster]


def guests(catalogue):
    met = {foe for encounter in catalogue.encounters.values() for foe in encounter.foes}
    return [sheet for id, sheet in catalogue.characters.items() if id in met and not sheet.roster]


def varied(sheet, dice):
    """So that a fit can tell what these are worth from what the fighter's kit is."""
    hp, energy = sheet.hp * dice.uniform(0.8, 1.2), sheet.energy * 2 ** dice.uniform(-1, 1)
    beans = {"senzu": dice.choice([sheet.items.get("senzu", 0)] * 6 + [0, 1])}
    return replace(sheet, hp=round(hp), energy=round(energy), items={**sheet.items, **beans})


def check(catalogue, args):
    for rules in RULESETS:
        scores = defaultdict(list)
        for match, score in Pairings(catalogue, rules, args.seed, evened=0).fought(args):
            scores[odds.verdict(odds.chance(catalogue, match))].append(score)
        rows = {verdict: scores[verdict] for verdict in odds.VERDICTS}
        for match, score in Pairings(catalogue, rules, args.seed, evened=1).fought(args):
            own = tuple(catalogue.characters[sheet.id] for sheet in match.sheets)
            before = odds.chance(catalogue, replace(match, sheets=own))
            label = f"{odds.verdict(min(before, 1 - before))}, evened"
            rows.setdefault(label, []).append(score if before < 0.5 else 1 - score)
        for match, score in Pairings(catalogue, rules, args.seed, 1, guests=1).fought(args):
            guests_score = 1 - score if match.sheets[0].roster else score
            rows.setdefault("a campaign's foe, evened", []).append(guests_score)
        for label, each in rows.items():
            print(f"| `{rules}` | {label} | {len(each)} | {Rate(sum(each), len(each))} |")


def fit(catalogue, args):
    tables = {}
    for rules in RULESETS:
        fights = Pairings(catalogue, rules, args.seed, evened=0.7, guests=0.2, varied=True).fought(
            args
        )
        tables[odds.odds_for(catalogue, catalogue.rules[rules]).id] = fitted(catalogue, fights)
    write(tables)


def write(tables):
    text = yaml.dump({"odds": tables}, sort_keys=False, default_flow_style=None, width=96)
    (built_in_folder() / "odds.yaml").write_text(HEADER + text, "utf-8")


def fitted(catalogue, fights):
    ids = [sheet.id for sheet in roster(catalogue)]

    def row(match, seat):
        sheet = match.sheets[seat]
        return [*odds.features(match, seat), not sheet.roster, *(id == sheet.id for id in ids)]

    rows = [[a - b for a, b in zip(row(m, 0), row(m, 1), strict=True)] for m, _ in fights]
    pulls = [0.1] * len(odds.Features._fields) + [KIT_SPREAD**-2] * (1 + len(ids))
    weights = logistic_regression(rows, [score for _, score in fights], pulls)
    hp, beans, energy, pl, form, usual, *kits = (100 * weight for weight in weights)
    least = min(usual, *kits)
    return {
        "hp": round(hp),
        "beans": max(0, round(beans)),
        "energy": max(0, round(energy)),
        "pl": round(pl, 1),
        "form_percent": max(0, round(100 * form / pl)),
        "usual_kit": round(usual - least),
        "kits": {id: round(kit - least) for id, kit in zip(ids, kits, strict=True)},
    }


def logistic_regression(rows, scores, pulls, sweeps=300):
    """Newton's method, a weight at a time. `pulls` draw each weight towards zero."""
    weights, leads = [0.0] * len(pulls), [0.0] * len(rows)
    columns = [[(n, x) for n, x in enumerate(column) if x] for column in zip(*rows, strict=True)]
    for _ in range(sweeps):
        for index, (column, pull) in enumerate(zip(columns, pulls, strict=True)):
            slope, curve = -pull * weights[index], pull
            for n, x in column:
                chance = (1 + math.tanh(leads[n] / 2)) / 2
                slope += x * (scores[n] - chance)
                curve += x * x * chance * (1 - chance)
            weights[index] += slope / curve
            for n, x in column:
                leads[n] += x * slope / curve
    return weights


if __name__ == "__main__":
    args = parsed(argparse.ArgumentParser(description=__doc__), {"check": check, "fit": fit}, 400)
    args.sections[0](load(args.content), args)
