"""A sequel's own fights, by Saiyans who have finished the campaign before it.

python -m tests.bench.sequel PACK [--runs N] [--each N] [--keep FOLDER] [--fresh] [--no-lessons]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from game.campaign import sequels
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.content.loader import load
from game.play.campaign.saved import content_of
from game.rules.match import PLAYER
from game.simulation.campaigns import CampaignRuns, Playthrough
from game.simulation.policies import Balanced
from game.storage.saved_state import as_json, from_json

WPM, SEED, LAST_DAY = 40, 7, 400


class Pupil(Balanced):
    """`balanced` thinks little of a second form, where a player takes every new one."""

    takes_lessons = True

    def _wants(self, offer):
        if offer.choice.gain.forms:
            return self.takes_lessons and offer.choice.needs.pl == 0 and not offer.closed
        return super()._wants(offer)


class FirstTries(Playthrough):
    """Notes the first fight with each foe. A boss who wins it is let off further tries."""

    def _fight(self, step):
        you = self.campaign.you
        you.moves = [id for id in you.moves if id != "self-destruct"]  # or it settles for ties
        foe = fights.chosen(self.campaign, step)[1].foe
        fight = super()._fight(step)
        won = fight.outcome.winner == PLAYER
        self.firsts[foe].append((won, fight.round))
        if step.boss and not won:
            return fight._replace(outcome=fight.outcome._replace(winner=PLAYER, reason="knockout"))
        return fight


def finished(catalogue, id, number, folder):
    """A whole run is slow, so `folder` keeps them from one measurement to the next."""
    file = folder / f"{number}.json" if folder else None
    if file and file.exists():
        return json.loads(file.read_text())
    state = as_json(CampaignRuns(catalogue, id, "balanced", WPM, SEED)(number).state)
    if file:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(state))
    return state


def gone_on(catalogue, sequel, saved, seed):
    state = from_json(saved)
    state.seed = seed
    campaign = Campaign(content_of(catalogue, catalogue.campaigns[state.campaign]), state)
    sequels.go_on(campaign, sequel)
    days.advance(campaign)
    return campaign


def main(args):
    catalogue = load([args.pack])
    sequel = content_of(catalogue, list(catalogue.campaigns.values())[-1])
    firsts, Pupil.takes_lessons = defaultdict(list), not args.no_lessons
    for run in range(args.runs):
        saved = args.fresh or finished(catalogue, sequel.definition.follows, run, args.keep)
        for seed in range(run * args.each, (run + 1) * args.each):
            if args.fresh:
                campaign = Playthrough.new(catalogue, sequel, "balanced", WPM, seed).campaign
            else:
                campaign = gone_on(catalogue, sequel, saved, seed)
            game = FirstTries(catalogue, campaign, Pupil(campaign, Random(seed)), WPM)
            game.firsts = firsts
            game.play(LAST_DAY)
    for foe, results in firsts.items():
        if foe not in catalogue.base.characters:
            won, rounds = map(fmean, zip(*results, strict=True))
            name = catalogue.characters[foe].name
            print(f"{name:<18} {len(results):>3} fights  {won:>4.0%} won  {rounds:4.1f} rounds")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--runs", type=int, default=6, help="of the campaign before it")
    parser.add_argument("--each", type=int, default=4, help="times that each Saiyan goes on")
    parser.add_argument("--keep", type=Path, help="a folder for the finished runs")
    parser.add_argument("--fresh", action="store_true", help="start from the recap instead")
    parser.add_argument("--no-lessons", action="store_true", help="learn no new form")
    main(parser.parse_args())
