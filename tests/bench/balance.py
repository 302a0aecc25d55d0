"""Measures the fights and the campaign, and writes the tables of docs/balance.md.

Name tables to write only those: `python -m tests.bench.balance levels --fights 100`.
"""

import argparse
import re
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from random import Random

from game.ai.foe import AiFighter
from game.rules.match import FOE, PLAYER
from game.simulation.pool import run_all
from tests.bench import campaign_tables, kits, saiyans
from tests.bench.exchanges import Exchanges
from tests.bench.habits import TEMPERAMENTS, Habitual
from tests.bench.intervals import paired_lead, verdict
from tests.bench.options import parsed

PAGE = Path(__file__).parents[2] / "docs" / "balance.md"
LEVELS = (("hard", "greedy", 0.8), ("hard", "normal", 0.5), ("normal", "easy", 0.5))
SEED = 808  # the benches that are for tuning have another
SLOW, FAST = 26, 90


class Lab(kits.Lab):
    def campaigns(self, share=1, **how):
        """That share of `--runs` campaigns. The nth has the same seed, however it is played."""
        trial = saiyans.Runs(self.catalogue, self.args.seed, **how)
        return list(run_all(trial, max(2, round(share * self.args.runs)), self.args.jobs))

    @cached_property
    def runs_by_wpm(self):
        return {wpm: self.campaigns(wpm=wpm) for wpm in (SLOW, FAST)}

    @cached_property
    def runs(self):
        return [run for runs in self.runs_by_wpm.values() for run in runs]

    @cached_property
    def usual_first_tries(self):
        return self.campaigns(kind=saiyans.FirstTries)

    @cached_property
    def matches(self):
        """The campaigns' fights in any order, with no bean to make up for a bad choice."""
        content = saiyans.campaign_content(self.catalogue)
        states = [state for run in self.runs for state in run.states]
        matches = [meeting.match(content) for meeting in saiyans.meetings_in(content, states)]
        Random(self.args.seed).shuffle(matches)
        return [
            replace(match, sheets=(replace(match.sheets[PLAYER], items={}), match.sheets[FOE]))
            for match in matches
        ]

    def exchanges(self, player):
        trial = Exchanges(self.catalogue, self.matches, self.args.seed, player)
        return list(run_all(trial, self.args.fights, self.args.jobs))


def choices(lab):
    choosing = lab.exchanges(AiFighter)
    yield f"{len(choosing)} tries each", "HP against choosing", "loses to choosing"
    for habit in TEMPERAMENTS:
        gain, margin = paired_lead(lab.exchanges(partial(Habitual, habit)), choosing)
        loses = "yes" if gain < -margin else "**no**" if gain > margin else "not shown"
        yield habit, f"{gain:+.0f} ± {margin:.0f}", loses


def levels(lab):
    kit = lab.fighter(kits.MID_GAME, {"items": {}})
    yield f"{lab.args.fights // 4} fights each", "wins", "aim"
    for better, worse, least in LEVELS:
        won = lab.wins(kit, kit, (better, worse), share=0.25)
        aim = verdict(f"at least {least:.0%}", won.share >= least)
        yield f"`{better}` against `{worse}`", str(won), aim


TABLES = {each.__name__: each for each in (*campaign_tables.ALL, choices, levels)}


def as_markdown(rows):
    heading, *body = rows
    lines = (heading, ["---"] * len(heading), *body)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def with_table(page, name, table):
    """The page with the table in place of the one under the comment that names it."""
    written, found = re.subn(rf"(<!-- {name} -->\n)(\|.*\n)*", lambda old: old[1] + table, page)
    if not found:
        raise ValueError(f"The page has no <!-- {name} --> line.")
    return written


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=saiyans.USUAL_RUNS, help="campaigns")
    parser.add_argument("--page", type=Path, default=PAGE, help="the page to rewrite")
    parser.set_defaults(rules="saga")
    args = parsed(parser, TABLES, fights=400, seed=SEED)
    lab = Lab(args)
    for section in args.sections:
        table = as_markdown(section(lab))
        print(table, flush=True)
        page = with_table(args.page.read_text(encoding="utf-8"), section.__name__, table)
        args.page.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
