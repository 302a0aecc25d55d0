"""The tournament's field, measured, and how well its scaling works.

field    measures every entrant against a plain fighter, and rewrites content/tournament.yaml
roster   weighs every fighter who is listed as `known`, and does the same
report   plays each of --you at each of --ranks, and prints the share won
"""

import argparse
import re
from dataclasses import replace

from game.content.loader import load
from game.content.packs import built_in_folder
from game.play.tournament.content import DEFAULT_FIGHTER, content_of
from game.rules.definitions import Sheet
from game.rules.match import FOE, PLAYER, Match
from game.simulation import weigh_in
from game.simulation.fight import fight_out
from game.simulation.pool import Rate, run_all
from game.simulation.tournaments import TournamentRuns, summary
from game.tournament import scaling

# A foe is measured as they would be in the middle of a tournament.
TYPICAL = {"pl": 8000, "hp": 1600, "energy": 700}
PLAIN = {"hp": 3000, "energy": 1200, "moves": ("finger-blast", "kamehameha", "double-sunday")}
ROUNDS_A_BOUT = 6
FIELDS_BOUTS = 12


def measure_field(catalogue, args):
    content, path = content_of(catalogue), built_in_folder() / "tournament.yaml"
    text, rules = path.read_text("utf-8"), replace(content.rules, rounds=ROUNDS_A_BOUT)
    plain = Sheet(id="plain", name="Plain", pl=TYPICAL["pl"], speed=50, intellect=25, **PLAIN)
    for entrant in content.definition.field:
        if args.you and entrant.who not in args.you:
            continue
        sheet = scaling.at_pl(content.book, content.admitted(entrant.who), TYPICAL["pl"])
        sheet = replace(sheet, hp=TYPICAL["hp"], energy=max(sheet.energy, TYPICAL["energy"]))
        match = Match(content.book, rules, (plain, sheet), "spar")
        level = content.definition.judgement
        seeds = range(args.bouts or FIELDS_BOUTS)
        pairs = (weigh_in.simulated_pair(catalogue, level, seed) for seed in seeds)
        fights = [fight_out(match, pair, tells=True) for pair in pairs]
        rounds = sum(fight.round for fight in fights)
        deals, takes = (
            sum(weigh_in.hp_lost(fight, seat) for fight in fights) // rounds
            for seat in (PLAYER, FOE)
        )
        figures = f"who: {entrant.who}, deals: {deals}, takes: {takes}"
        text = re.sub(rf"who: {entrant.who}, deals: \d+, takes: \d+", figures, text)
    path.write_text(text, "utf-8")


def weigh_roster(catalogue, args):
    content, path = content_of(catalogue), built_in_folder() / "tournament.yaml"
    longer = replace(content.definition.weigh_in, bouts=args.bouts or len(content.definition.field))
    content = replace(content, definition=replace(content.definition, weigh_in=longer))
    for you in args.you or longer.known:
        *_, found = weigh_in.readings(catalogue, content, you)
        figures = f" {you}: {{deals: {found.deals}, takes: {found.takes}}}"
        path.write_text(
            re.sub(rf" {you}: {{deals: .*}}", figures, path.read_text("utf-8")), "utf-8"
        )


def report(catalogue, args):
    content = content_of(catalogue)
    for you in args.you or [DEFAULT_FIGHTER]:
        measure = weigh_in.weigh(catalogue, content, you)
        for rank in args.ranks:
            runs = TournamentRuns(catalogue, you, measure, rank, args.seed)
            figures = summary(list(run_all(runs, args.runs, args.jobs)))
            won = Rate(figures["won"], args.runs)
            share = "{:.0%} ({:.0%} to {:.0%})".format(won.share, *won.interval)
            print(f"{you}, rank {rank}: {share}, {measure}, {figures}", flush=True)


if __name__ == "__main__":
    tasks = {"field": measure_field, "roster": weigh_roster, "report": report}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--bouts", type=int)
    parser.add_argument("--you", nargs="+", help="only these fighters")
    parser.add_argument("--ranks", nargs="+", type=int, default=[1, 5])
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    tasks[arguments.task](load(), arguments)
