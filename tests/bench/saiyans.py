"""Typical Saiyans: simulated players as they stood before each fight of a few campaigns."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.campaign.state.campaign import CampaignState, Step
from game.play.campaign.saved import content_of, newest_campaign
from game.rules.engine import begin
from game.rules.events import CountClosed
from game.rules.match import FOE, PLAYER
from game.rules.state import Outcome
from game.simulation.campaigns import Playthrough
from game.simulation.pool import run_all
from game.simulation.talents import Taste
from game.storage.saved_state import as_json, from_json

WPM = 40
USUAL_RUNS = 20
LAST_DAY = 126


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
    state: CampaignState
    states: list  # as saved, before each fight but the retries of a boss
    fights: list
    blasts: Counter  # the player's counts against them, by whether they were of one plain word

    @property
    def first_tries(self):
        """The first fight with each boss."""
        return list({note.foe: note for note in reversed(self.fights) if note.boss}.values())[::-1]


class Whole(Playthrough):
    """Every fight is fought."""

    def __init__(self, *args):
        super().__init__(*args)
        self.states, self.blasts, self.keep = [], Counter(), self._tally

    def _fight(self, step):
        if not (step.boss and self.campaign.boss.scene in self.campaign.state.tally.setbacks):
            self.states.append(as_json(self.campaign.state))
        return self._fought(step)

    def _fought(self, step):
        return super()._fight(step)

    def _tally(self, recorded):
        for event in recorded.events:
            typed_in = isinstance(event, CountClosed) and event.seat == PLAYER and event.count.first
            if typed_in and event.count.attack.kind == "ki":
                words = {word for word, _ in event.count.words}
                self.blasts[words in ({"dodge"}, {"block"}) and not event.count.counter] += 1


class Unfought(Whole):
    """Every fight that the policy means to win is won unfought, as often by mercy as not."""

    def _fought(self, step):
        if self.policy.throws_the_fight():
            return super()._fought(step)
        fight = begin(fights.match_for(self.campaign, step))
        finished = fight.match.kind == "battle" and self.policy.dice.random() < 0.5
        foe = fight.sides[FOE]._replace(dead=finished)
        outcome = Outcome(PLAYER, "finisher" if finished else "knockout")
        return fight._replace(sides=(fight.sides[PLAYER], foe), outcome=outcome)


class FirstTries(Unfought):
    """Each boss is fought once for the record, and then counts as beaten. It is thrice as quick."""

    def _fought(self, step):
        if step.boss and fights.chosen(self.campaign, step)[1].foe == self.campaign.boss.foe:
            self.keep = None
            Whole._fought(self, step)
        return super()._fought(step)


@dataclass(frozen=True)
class Runs:
    """Call it with a run's number. Every second one is played as a player's later run."""

    catalogue: object
    seed: int
    kind: type = Whole
    policy: str = "balanced"
    wpm: float = WPM
    taste: Taste = field(default_factory=Taste)
    rank: int = 0

    def __call__(self, number):
        seed = Random(f"{self.seed} {number}").getrandbits(32)
        content, later = campaign_content(self.catalogue), bool(self.rank or number % 2)
        game = self.kind.new(
            self.catalogue, content, self.policy, self.wpm, seed, rank=self.rank, later_run=later
        )
        game.taste = self.taste
        game.play(LAST_DAY)
        finished = game.campaign.step == Step("end")
        return Run(finished, game.campaign.state, game.states, game.notes, game.blasts)


def add_options(parser):
    parser.add_argument("--runs", type=int, default=USUAL_RUNS, help="campaigns to take them from")


def meetings(catalogue, args):
    runs = run_all(Runs(catalogue, args.seed, Unfought), args.runs, args.jobs)
    return meetings_in(campaign_content(catalogue), [state for run in runs for state in run.states])


def meetings_in(content, states):
    found = []
    for data in states:
        campaign = Campaign(content, from_json(data))
        step = campaign.step
        foe = fights.chosen(campaign, step)[1].foe
        found.append(Meeting(campaign.state, step, foe, step.boss and foe == campaign.boss.foe))
    return found
