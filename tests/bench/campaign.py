"""What helps in the campaign, for docs/balance.md. `make balance` runs it.

It plays `balanced` runs, keeps each first meeting with a boss, and fights those again with one
thing changed. Name sections to run only those: `python -m tests.bench.campaign points`.
"""

import argparse
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.ai.foe import AiFighter
from game.campaign import creation
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.encounters.boss_preview import FIELDS
from game.campaign.saiyan import points
from game.campaign.state import Step
from game.content.loader import load
from game.play.campaign.saved import content_of, newest_campaign
from game.play.pace import fitted_beat
from game.rules.match import Match
from game.simulation.campaigns import LEVEL, Playthrough
from game.simulation.fight import fight_out
from game.simulation.pool import Z_95, Rate, run_all
from game.simulation.searcher import Searcher
from tests.bench.options import parsed

WPM = 40


class Remembered(Playthrough):
    """Keeps the sheets that it first met each boss with, not slowed by garments."""

    def __init__(self, *args):
        super().__init__(*args)
        self.meetings = {}

    def _fight(self, step):
        fight = super()._fight(step)
        if step.boss and fight.match.sheets[1].id == self.campaign.boss.foe:
            self.meetings.setdefault(
                self.campaign.boss.foe, (self.campaign.sheet, fight.match.sheets[1])
            )
        return fight


@dataclass(frozen=True)
class Lab:
    catalogue: object
    args: argparse.Namespace

    @property
    def content(self):
        return content_of(self.catalogue, newest_campaign(self.catalogue))

    def meetings(self, number):
        game = Remembered.new(self.catalogue, self.content, "balanced", WPM, self.seed(number))
        game.play(last_day=126)
        return game.meetings

    def seed(self, number):
        return Random(f"{self.args.seed} {number}").getrandbits(32)

    def newcomer(self, number):
        """The ready-made Saiyan, on the first Monday."""
        campaign = Campaign(
            self.content, creation.new_state(self.content, self.seed(number), "Sim")
        )
        creation.set_out(campaign, ready_made=True)
        return campaign

    def wins(self, pairs, share=1):
        """Whether each fight is won. The nth has the same dice, whatever the sheets."""
        fights = int(self.args.fights * share)
        return list(run_all(Rematches(self, pairs), fights, self.args.jobs))


@dataclass(frozen=True)
class Rematches:
    lab: Lab
    pairs: list

    def __call__(self, number):
        catalogue, content, seed = self.lab.catalogue, self.lab.content, self.lab.seed(number)
        you = AiFighter(catalogue, LEVEL, 0, seed, WPM, fitted_beat(catalogue, WPM))
        match = Match(content.book, content.rules, self.pairs[number % len(self.pairs)])
        return fight_out(match, (you, AiFighter(catalogue, LEVEL, 1, seed))).outcome.winner == 0


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def lead(best, runner_up):
    """The mean of paired differences, and its 95% margin."""
    gaps = [one - two for one, two in zip(best, runner_up, strict=True)]
    return fmean(gaps), Z_95 * stdev(gaps) / sqrt(len(gaps))


def bought(lab):
    """What a win's points add to each stat."""
    win = lab.content.economy.win
    return {stat: win * rate for stat, rate in points.rates(lab.newcomer(0).economy).items()}


def hours_for_a_ball(campaign):
    searcher, minutes = Searcher(campaign), 0
    while not (campaign.step or hunt.held(campaign)):
        searcher.next_move()()
        minutes, campaign.state.minutes = minutes + campaign.state.minutes, 0
    return minutes / 60


def places(lab, meetings):
    """A fight that drains, a short one with a foe who can be outpaced, and one in a form."""
    campaign = lab.newcomer(0)
    yield "Raditz, on day 1's sheet", [(campaign.sheet, fights.boss_sheet(campaign))], 1
    campaign.state.beaten = ["raditz"]
    challenge = Step("fight", "murasaki", "fight")
    ninja = fights.foe_sheet(campaign, challenge, fights.chosen(campaign, challenge)[1])
    beanless = [(replace(you, items={}), ninja) for you, _ in meetings["raditz"]]
    yield "Murasaki, after Raditz and with no bean", beanless, 0.5
    moved = 2 * bought(lab)["pl"]  # a point buys as much energy as PL
    stocked = [
        (replace(you, pl=you.pl - moved, energy=you.energy + moved, items={}), boss)
        for you, boss in meetings["android-17"]
    ]
    yield "Android 17, with no bean and energy to spare", stocked, 0.8


def spending(lab, meetings):
    gains = bought(lab)
    row("wins against", *gains, "the best leads by")
    for place, pairs, share in places(lab, meetings):
        wins = []
        for stat, gain in gains.items():
            field = FIELDS[stat]
            better = [(replace(a, **{field: getattr(a, field) + gain}), b) for a, b in pairs]
            wins.append(lab.wins(better, share))
        ahead, margin = lead(*sorted(wins, key=sum, reverse=True)[:2])
        row(place, *(f"{fmean(each):.1%}" for each in wins), f"{ahead:.1%} ± {margin:.1%}")

    hours = []
    for stat, gain in gains.items():
        campaigns = [lab.newcomer(number) for number in range(lab.args.fights)]
        for campaign in campaigns:
            campaign.you.stats[stat] += gain
        hours.append(list(map(hours_for_a_ball, campaigns)))
    ahead, margin = lead(*sorted(hours, key=sum)[1::-1])
    row("hours to find a ball", *(f"{fmean(h):.1f}" for h in hours), f"{ahead:.1f} ± {margin:.1f}")


def untaught(lab, meetings):
    """With every technique forgotten, and only the forms that the story gives."""
    content, moves = lab.content, lab.catalogue.moves
    given = {id for scene in content.encounters.values() for id in scene.gain.forms}

    def plain(you):
        blasts = tuple(id for id in you.moves if not moves[id].technique)
        return replace(you, moves=blasts, forms=tuple(id for id in you.forms if id in given))

    row("boss", "wins with no technique")
    for boss, pairs in meetings.items():
        wins = lab.wins([(plain(you), foe) for you, foe in pairs], share=0.1)
        row(lab.catalogue.characters[boss].name, str(Rate(sum(wins), len(wins))))


SECTIONS = {"points": spending, "untaught": untaught}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    args = parsed(parser, SECTIONS, fights=1000)
    lab, meetings = Lab(load(args.content), args), {}
    for met in run_all(lab.meetings, args.runs, args.jobs):
        for boss, sheets in met.items():
            meetings.setdefault(boss, []).append(sheets)
    for section in args.sections:
        print()
        section(lab, meetings)


if __name__ == "__main__":
    main()
