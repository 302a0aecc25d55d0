"""What a win's points buy, and how the bosses go with no technique. It is slow.

Typical Saiyans fight again with one thing changed: `python -m tests.bench.spending points`.
"""

import argparse
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean

from game.ai.foe import AiFighter
from game.campaign import creation
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.encounters.boss_preview import FIELDS
from game.campaign.saiyan import points
from game.campaign.state.campaign import Step
from game.content.loader import load
from game.play.campaign.saved import content_of, newest_campaign
from game.rules.match import Match
from game.simulation.pool import Rate, run_all
from game.simulation.searcher import Searcher
from tests.bench import saiyans
from tests.bench.foes import Rematches
from tests.bench.intervals import paired_lead
from tests.bench.options import parsed


@dataclass(frozen=True)
class Lab:
    catalogue: object
    args: argparse.Namespace

    @property
    def content(self):
        return content_of(self.catalogue, newest_campaign(self.catalogue))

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
        matches = [Match(self.content.book, self.content.rules, pair) for pair in pairs]
        rematches = Rematches(self.catalogue, matches, self.args.seed, AiFighter)
        bouts = run_all(rematches, max(2, int(self.args.fights * share)), self.args.jobs)
        return [bout.won for bout in bouts]


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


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
        ahead, margin = paired_lead(*sorted(wins, key=sum, reverse=True)[:2])
        row(place, *(f"{fmean(each):.1%}" for each in wins), f"{ahead:.1%} ± {margin:.1%}")

    hours = []
    for stat, gain in gains.items():
        campaigns = [lab.newcomer(number) for number in range(lab.args.fights)]
        for campaign in campaigns:
            campaign.you.stats[stat] += gain
        hours.append(list(map(hours_for_a_ball, campaigns)))
    ahead, margin = paired_lead(*sorted(hours, key=sum)[1::-1])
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
    saiyans.add_options(parser)
    args = parsed(parser, SECTIONS, fights=1000)
    lab, meetings = Lab(load(args.content), args), {}
    for meeting in saiyans.meetings(lab.catalogue, args):
        if meeting.boss:
            # The Saiyan's own sheet, not slowed by garments.
            you = Campaign(lab.content, meeting.state).sheet
            meetings.setdefault(meeting.foe, []).append((you, meeting.match(lab.content).sheets[1]))
    for section in args.sections:
        print()
        section(lab, meetings)


if __name__ == "__main__":
    main()
