"""What each technique and trait is worth in a duel, and how mirror matches go. It is slow.

Name what to run: `python -m tests.bench.kits techniques --only zanzoken --rules saga`.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, replace

from game.content.loader import load
from game.rules.character import Personality
from game.rules.match import Match
from game.simulation.pool import Rate, run_all
from game.simulation.series import Series, SeriesTotals, result_of
from tests.bench.options import parsed

WPM = 75  # about four dodges in a classic count
PLAIN = {"race": "", "tail": False, "forms": (), "abilities": (), "personality": Personality()}
BARE = {"pl": 12_000, "hp": 1000, "energy": 900, "items": {"senzu": 1}}
BLASTS = ("finger-blast", "kamehameha")
MID_GAME = {"moves": ("double-sunday", "bukujutsu", "solar-flare", "zanzoken", "renzoku")}

# For each technique: what both fighters have besides, and what only the one without it has.
TECHNIQUES = {
    "bukujutsu": ({}, {}),
    "solar-flare": ({}, {}),
    "saurken": ({}, {}),
    "energy-sense": ({"moves": ("solar-flare",)}, {}),
    "fake-moon": ({"race": "saiyan", "tail": True}, {"tail": False, "moves": ("destructo-disc",)}),
    "zanzoken": ({}, {}),
    "instant-transmission": ({}, {}),
    "ki-barrier": ({}, {}),
    "multi-attack": ({}, {}),
    "shock-wave": ({}, {}),
    "energy-absorption": ({"blasts": ("finger-blast", "masenko")}, {}),  # nothing heavy
    "renzoku": ({}, {}),
    "split-form": ({}, {}),
    "fusion": ({"partner": "goten"}, {}),
}

# For each trait: a move with it, the nearest move without, and the kind of foe that it answers.
APE = {"race": "saiyan", "tail": True, "moves": ("fake-moon",)}
SLOW = 60  # words a minute: usually a dodge short of shaking off a homing blast
TRAITS = {
    "homing": ("spirit-ball", "finger-blast", {}, SLOW),
    "cutting": ("destructo-disc", "finger-blast", APE, SLOW),
    "piercing": ("eraser-cannon", "double-sunday", {}, WPM),
    "wide": ("double-sunday", "finger-blast", {}, WPM),
    "swift": ("masenko", "finger-blast", {}, WPM),
    "heavy": ("tri-beam", "finger-blast", {}, WPM),
    "charged": ("special-beam-cannon", "dodon-ray", {}, WPM),
}

# Fixed rules make these worth more as PL and energy grow, so they are measured at both ends too.
SCALING = ("bukujutsu", "solar-flare", "fake-moon")
STAGES = {
    "early": {"pl": 5000, "energy": 300, "items": {}},
    "late": {"pl": 20_000, "energy": 2000, "items": {}},
}


@dataclass(frozen=True)
class Watched:
    """A series whose fights also report what was attacked with."""

    series: Series

    def __call__(self, number):
        attacks = Counter()

        def note(fight, command):
            if command.verb == "open":
                attacks[fight.count.attack.kind] += 1

        return result_of(self.series.play(number, note)), attacks


class Lab:
    def __init__(self, args):
        self.catalogue, self.args = load(args.content), args
        self.roster = [sheet for sheet in self.catalogue.characters.values() if sheet.roster]

    def fighter(self, *changes):
        """The bare fighter with each change laid over it. `moves` add up; `blasts` replace."""
        fields = {**PLAIN, **BARE, "blasts": BLASTS}
        for change in changes:
            fields |= change
        moves = [id for change in changes for id in change.get("moves", ())]
        fields["moves"] = (*fields.pop("blasts"), *moves)
        return replace(self.catalogue.characters["gohan"], speed=50, **fields)

    def series(self, a, b, levels=("hard", "hard"), wpms=(WPM, WPM)):
        match = Match(self.catalogue.book, self.catalogue.rules[self.args.rules], (a, b))
        return Series(self.catalogue, match, levels, wpms, self.args.seed)

    def play(self, *setup, share=1, **options):
        tally, attacks = SeriesTotals(), Counter()
        fights = max(2, int(self.args.fights * share))
        watched = Watched(self.series(*setup, **options))
        for result, seen in run_all(watched, fights, self.args.jobs):
            tally.add(result)
            attacks += seen
        return tally, attacks

    def wins(self, *setup, **options):
        """A's share of the fights, with a tie as half a win."""
        tally, _ = self.play(*setup, **options)
        return tally.rate(tally.wins_a + tally.ties / 2)

    def wanted(self, name):
        return not self.args.only or name in self.args.only


def row(label, figure, least=0, most=1):
    value = figure.share if isinstance(figure, Rate) else figure
    text = str(figure) if isinstance(figure, Rate) else f"{figure:.1f}"
    print(f"| {label} | {text} | {'met' if least <= value <= most else 'MISSED'} |", flush=True)


def mirror_rows(name, tally):
    row(f"{name}: rounds", tally.mean_rounds, 5, 10)
    row(f"{name}: first mover wins", tally.rate(tally.first_mover_wins), most=0.6)
    row(f"{name}: round limit", tally.rate(tally.round_limits), most=0.03)


def mirrors(lab):
    for name, items in (("mid-game kit", {}), ("mid-game kit and a bean", {"senzu": 1})):
        kit = lab.fighter(MID_GAME, {"items": items})
        tally, attacks = lab.play(kit, kit)
        mirror_rows(name, tally)
        row(f"{name}: combos", Rate(attacks["combo"], attacks.total()), 0.2, 0.5)


def roster(lab):
    """Each quick-duel fighter against themselves, at normal with its own hands."""
    pooled = Counter()
    for sheet in lab.roster:
        if lab.wanted(sheet.id):
            tally, _ = lab.play(sheet, sheet, ("normal", "normal"), (None, None))
            pooled.update(vars(tally))
            mirror_rows(sheet.name, tally)
    mirror_rows("all together", SeriesTotals(**pooled))


def worth_having(lab, id, stage=None):
    both, without = TECHNIQUES[id]
    both = both | STAGES.get(stage, {})
    wins = lab.wins(lab.fighter(both, {"moves": (id,)}), lab.fighter(both, without))
    row(", ".join(filter(None, (lab.catalogue.moves[id].name, stage))), wins, 0.53, 0.8)


def techniques(lab):
    for id in filter(lab.wanted, TECHNIQUES):
        worth_having(lab, id)


def stages(lab):
    for id in filter(lab.wanted, SCALING):
        for stage in STAGES:
            worth_having(lab, id, stage)


def traits(lab):
    for trait, (move, lesser, both, wpm) in TRAITS.items():
        if lab.wanted(trait):
            plain = lab.fighter(both, {"blasts": (lesser,)})
            wins = lab.wins(lab.fighter(both, {"blasts": (lesser, move)}), plain, wpms=(wpm, wpm))
            row(f"{trait} ({lab.catalogue.moves[move].name})", wins, 0.53, 0.8)


def newcomer(lab):
    """A player with four dodges a count and easy's judgement, in every roster fighter's mirror."""
    for level in filter(lab.wanted, ("easy", "normal", "hard")):
        rates = [
            lab.wins(sheet, sheet, ("easy", level), (WPM, None), share=1 / len(lab.roster))
            for sheet in lab.roster
        ]
        wins = Rate(sum(rate.hits for rate in rates), sum(rate.tries for rate in rates))
        print(f"| against {level} | {wins} | |", flush=True)


SECTIONS = {each.__name__: each for each in (mirrors, roster, techniques, stages, traits, newcomer)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="ROW", help="such as zanzoken or homing")
    parser.add_argument("--rules", default="standard")
    args = parsed(parser, SECTIONS, fights=200)
    lab = Lab(args)
    for section in args.sections:
        print(f"\n| {section.__name__} | measured (95% interval) | target |\n| --- | --- | --- |")
        section(lab)


if __name__ == "__main__":
    main()
