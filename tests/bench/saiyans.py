"""Typical Saiyans: simulated players as they stood before each fight of a few campaigns.

Campaigns are slow, so these are kept in a file. A foe is always built from today's content.
"""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import gettempdir
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.campaign.state import CampaignState, Step
from game.play.campaign.saved import content_of, newest_campaign
from game.rules.events import CountClosed
from game.rules.match import PLAYER
from game.simulation.campaigns import Playthrough
from game.simulation.pool import run_all
from game.storage.saved_state import as_json, from_json

WPM = 40
USUAL_RUNS = 6
LAST_DAY = 126
KEPT_IN = Path(gettempdir()) / "fivecount-saiyans.json"


class Meeting(NamedTuple):
    state: CampaignState
    step: Step
    foe: str
    boss: bool

    def match(self, content):
        return fights.match_for(Campaign(content, self.state), self.step)


def campaign_content(catalogue):
    return content_of(catalogue, newest_campaign(catalogue))


class Run(NamedTuple):
    finished: bool
    states: list  # as saved, before each fight but the retries of a boss
    fights: list
    blasts: Counter  # the player's counts against them, by whether they were of one plain word


class _Remembered(Playthrough):
    def __init__(self, *args):
        super().__init__(*args)
        self.states, self.blasts, self.keep = [], Counter(), self._tally

    def _fight(self, step):
        if not (step.boss and self.campaign.boss.scene in self.campaign.state.tally.setbacks):
            self.states.append(as_json(self.campaign.state))
        return super()._fight(step)

    def _tally(self, recorded):
        for event in recorded.events:
            typed_in = isinstance(event, CountClosed) and event.seat == PLAYER and event.count.first
            if typed_in and event.count.attack.kind == "ki":
                words = {word for word, _ in event.count.words}
                self.blasts[words in ({"dodge"}, {"block"}) and not event.count.counter] += 1


@dataclass(frozen=True)
class Runs:
    """Call it with a run's number."""

    catalogue: object
    seed: int

    def __call__(self, number):
        seed = Random(f"{self.seed} {number}").getrandbits(32)
        content = campaign_content(self.catalogue)
        game = _Remembered.new(self.catalogue, content, "balanced", WPM, seed)
        game.play(LAST_DAY)
        return Run(game.campaign.step == Step("end"), game.states, game.notes, game.blasts)


def add_options(parser):
    parser.add_argument("--saiyans", type=Path, default=KEPT_IN, help="where they are kept")
    parser.add_argument(
        "--runs", type=int, default=0, help="play this many campaigns for new Saiyans first"
    )


def meetings(catalogue, args):
    """Those that are kept, made first if need be."""
    if args.runs or not args.saiyans.exists():
        runs = run_all(Runs(catalogue, args.seed), args.runs or USUAL_RUNS, args.jobs)
        args.saiyans.write_text(json.dumps([state for run in runs for state in run.states]))
    return meetings_in(campaign_content(catalogue), json.loads(args.saiyans.read_text()))


def meetings_in(content, states):
    """One whose scene has since left the content is dropped."""
    found = []
    for data in states:
        campaign = Campaign(content, from_json(data))
        step = campaign.step
        scene = content.encounters.get(step.encounter)
        if scene and step.choice in scene.choices:
            foe = fights.chosen(campaign, step)[1].foe
            found.append(Meeting(campaign.state, step, foe, step.boss and foe == campaign.boss.foe))
    return found
