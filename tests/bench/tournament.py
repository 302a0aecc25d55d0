"""The tournament's field, measured, and how well its scaling works.

field    measures the sparring partner and every entrant, and rewrites content/tournament.yaml
report   plays each of --you at each of --ranks, and prints the share won
"""

import argparse
import re
from dataclasses import replace

from game.content.loader import load
from game.content.packs import built_in_folder
from game.play.tournament.content import content_of
from game.rules.match import FOE
from game.simulation import weigh_in
from game.simulation.pool import Rate, run_all
from game.simulation.tournaments import TournamentRuns, summary
from game.tournament import scaling

# A foe is measured as they would be in the middle of a tournament.
TYPICAL = {"pl": 8000, "hp": 1600, "energy": 700}
PARTNERS_BOUTS = 100


def measure_field(catalogue, args):
    content, path = content_of(catalogue), built_in_folder() / "tournament.yaml"
    text = path.read_text("utf-8")

    def measured(sheet, bouts, **seat):
        figures = replace(content.definition.weigh_in, bouts=bouts)
        longer = replace(content, definition=replace(content.definition, weigh_in=figures))
        return weigh_in.measure(weigh_in.bouts(catalogue, longer, sheet, **seat))

    partner = replace(weigh_in.sparring_partner(content, TYPICAL["pl"]), hp=TYPICAL["hp"])
    usual = measured(partner, PARTNERS_BOUTS)
    figures = rf"deals: {usual.deals}\1takes: {usual.takes}"
    text = re.sub(r"deals: \d+(\n +)takes: \d+", figures, text)
    for entrant in content.definition.field:
        sheet = scaling.at_pl(content.book, content.admitted(entrant.who), TYPICAL["pl"])
        sheet = replace(sheet, hp=TYPICAL["hp"], energy=max(sheet.energy, TYPICAL["energy"]))
        found = measured(sheet, args.bouts, seat=FOE)
        figures = f"who: {entrant.who}, deals: {found.deals}, takes: {found.takes}"
        text = re.sub(rf"who: {entrant.who}, deals: \d+, takes: \d+", figures, text)
    path.write_text(text, "utf-8")


def report(catalogue, args):
    content = content_of(catalogue)
    for you in args.you:
        measure = weigh_in.weigh(catalogue, content, you)
        for rank in args.ranks:
            runs = TournamentRuns(catalogue, you, measure, rank, args.seed)
            figures = summary(list(run_all(runs, args.runs, args.jobs)))
            won = Rate(figures["won"], args.runs)
            share = "{:.0%} ({:.0%} to {:.0%})".format(won.share, *won.interval)
            print(f"{you}, rank {rank}: {share}, {measure}, {figures}", flush=True)


if __name__ == "__main__":
    tasks = {"field": measure_field, "report": report}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--bouts", type=int, default=12)
    parser.add_argument("--you", nargs="+", default=["goten"])
    parser.add_argument("--ranks", nargs="+", type=int, default=[1, 5])
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    tasks[arguments.task](load(), arguments)
