"""Whole campaigns with no screen: the real campaign rules, real fights, and a simulated player."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.foe import AiFighter
from game.ai.reflexes import keys_a_second
from game.campaign import creation, spending
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.definitions.story import Choice
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Closed
from game.campaign.state.campaign import CampaignState, Step
from game.content.catalogue import Catalogue
from game.play.campaign.saved import content_of
from game.play.pace import fitted_beat
from game.rules.attacks import finisher_line
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight
from game.simulation import snake_way, talents
from game.simulation.dying import Resigned
from game.simulation.fight import fight_out, record
from game.simulation.policies import POLICIES, Policy
from game.simulation.talents import Taste
from game.transcripts.recorded_fight import RecordedFight

LEVEL = "normal"
PATIENCE = 2  # a run is given up at this many times the calendar's length
MOST_CHOICES_A_DAY = 1000  # more than this, and it is going round in circles
SAFE_MARGIN = 600  # HP above the finisher line at which mercy is affordable


class Merciful(AiFighter):
    """Holds the finisher back while it is comfortably ahead."""

    def spares(self, fight: Fight) -> bool:
        me = fight.sides[self.seat]
        return me.hp - finisher_line(fight.match.rules, me) >= SAFE_MARGIN


class FightNote(NamedTuple):
    boss: bool
    rounds: int
    won: bool
    foe: str


class Playthrough:
    def __init__(
        self,
        catalogue: Catalogue,
        campaign: Campaign,
        policy: Policy,
        wpm: float,
        judgement: str = LEVEL,
    ) -> None:
        self.catalogue, self.campaign, self.policy, self.wpm = catalogue, campaign, policy, wpm
        self.beat, self.judgement = fitted_beat(catalogue, wpm), judgement
        self.taste = Taste()
        self.notes: list[FightNote] = []
        self.keep: Callable[[RecordedFight], None] | None = None  # is given each fight, if set

    @classmethod
    def new(
        cls,
        catalogue: Catalogue,
        content: CampaignContent,
        policy: str,
        wpm: float,
        seed: int,
        judgement: str = LEVEL,
        rank: int = 0,
        later_run: bool = False,
    ) -> "Playthrough":
        dice, moves = Random(seed), creation.first_moves(content)
        origins = content.all_origins if later_run else creation.origins(content)
        origin = dice.choice(list(origins))
        picked = dice.sample(moves, k=min(len(moves), content.economy.start_moves))
        state = creation.new_state(content, seed, "Sim", "", origin, picked, rank, later_run)
        campaign = Campaign(content, state)
        creation.set_out(campaign)
        return cls(catalogue, campaign, POLICIES[policy](campaign, dice), wpm, judgement)

    def play(self, last_day: int) -> bool:
        """Until the ending, or that day is over. False if the day could not be got through."""
        day, choices = 0, 0
        while self.campaign.state.day <= last_day and self.campaign.step != Step("end"):
            if day != self.campaign.state.day:
                day, choices = self.campaign.state.day, 0
            choices += 1
            if choices > MOST_CHOICES_A_DAY:
                return False
            self.choose()
        return True

    def choose(self) -> None:
        campaign = self.campaign
        campaign.news.clear()
        if campaign.step:
            self._attend(campaign.step)
        else:
            self._spend_the_day()
        days.advance(campaign)

    def _spend_the_day(self) -> None:
        if self.campaign.you.points:
            spending.spend(self.campaign, self.policy.split())
        talents.choose_discipline(self.campaign, self.taste)
        for action in self.policy.plans():
            with suppress(Closed):
                return action()
        return days.take(self.campaign, hub.day_end(self.campaign))

    def _attend(self, step: Step) -> None:
        campaign, policy = self.campaign, self.policy
        match step.kind:
            case "scene":
                days.take(campaign, policy.answer(scenes.offers(campaign)))
            case "spend":
                spending.spend(campaign, policy.split())
            case "prize":
                spending.learn(campaign, policy.prize(spending.in_reach(campaign)).id)
            case "fight":
                seed = fights.seed_for(campaign)
                fights.settle(campaign, self._fight(step), seed, round(self.wpm))
            case "retry":
                retry, let_stand = fights.second_chances(campaign)
                setbacks = campaign.state.tally.setbacks[campaign.boss.scene]
                again = policy.retries(setbacks) and not retry.closed
                days.take(campaign, retry if again else let_stand)
            case "trial":
                talents.play_trial(campaign, self._player(0).hands, self.beat)
            case "talent":
                talents.choose_talent(campaign, self.taste)
            case "drill":
                scenes.end_drill(campaign, self._passes(scenes.lesson(campaign)[1]))
            case "road":
                days.take(campaign, policy.travel())
            case "sprint" | "chase":
                speed = keys_a_second(self._player(0).hands)
                snake_way.type_it(campaign, policy.dice, speed, self.beat)
            case _:
                fights.carry_on(campaign)

    def _player(self, seed: int) -> AiFighter:
        kind = Merciful if self.policy.merciful else AiFighter
        if self.policy.throws_the_fight():
            kind = Resigned
        return kind(self.catalogue, self.judgement, PLAYER, seed, self.wpm, self.beat)

    def _fight(self, step: Step) -> Fight:
        seed = fights.seed_for(self.campaign)
        foes = self._player(seed), AiFighter(self.catalogue, LEVEL, FOE, seed)
        match = fights.match_for(self.campaign, step)
        recorded = RecordedFight(match, seed, LEVEL, boss=step.boss) if self.keep else None
        fight = fight_out(match, foes, partial(record, recorded) if recorded else None, tells=True)
        if self.keep and recorded:
            self.keep(recorded)
        assert fight.outcome
        foe, won = match.sheets[FOE].id, fight.outcome.winner == PLAYER
        self.notes.append(
            FightNote(step.boss and foe == self.campaign.boss.foe, fight.round, won, foe)
        )
        return fight

    def _passes(self, lesson: Choice) -> bool:
        if lesson.drill:
            return self._types_in_time([answer for _, answer in scenes.drill_lines(lesson)])
        timed = [each for each in lesson.exercises if each.attack]
        tries = self.campaign.economy.tries
        return all(any(self._types_in_time([each.answer]) for _ in range(tries)) for each in timed)

    def _types_in_time(self, answers: Sequence[str]) -> bool:
        """Strange words go slower than `dodge`, and some days slower than others."""
        hands, slowness = self._player(0).hands, self.policy.dice.lognormvariate(0.15, 0.2)
        needed = sum(len(answer) + 1 for answer in answers) / keys_a_second(hands) * slowness
        return needed <= self.beat * sum(scenes.beats_for(self.campaign, each) for each in answers)


class RunResult(NamedTuple):
    state: CampaignState | None
    finished: bool
    stuck: str  # why, if so
    fights: Sequence[FightNote] = ()


@dataclass(frozen=True)
class CampaignRuns:
    """Call it with a run's number. At rank 0, every second run is played as a later run."""

    catalogue: Catalogue
    campaign_id: str
    policy: str
    wpm: float
    seed: int
    judgement: str = LEVEL
    folder: Path | None = None  # for a transcript of each fight
    rank: int = 0
    taste: Taste = field(default_factory=Taste)

    def __call__(self, number: int) -> RunResult:
        content = content_of(self.catalogue, self.catalogue.campaigns[self.campaign_id])
        seed, game = Random(f"{self.seed} {number}").getrandbits(32), None
        later_run = self.rank > 0 or number % 2 == 1
        try:
            game = Playthrough.new(
                self.catalogue,
                content,
                self.policy,
                self.wpm,
                seed,
                self.judgement,
                self.rank,
                later_run,
            )
            game.taste = self.taste
            if self.folder:
                game.keep = partial(_write_transcript, self.folder, number, count(1))
            got_through = game.play(PATIENCE * 7 * len(content.definition.bosses))
            stuck = "" if got_through else "no way forward"
        except OSError:  # a transcript could not be written, which is no fault of the campaign
            raise
        except Exception as error:  # a crash is one of the things being counted
            stuck = repr(error)
        if game is None:
            return RunResult(None, False, f"run {number}: {stuck}")
        state, finished = game.campaign.state, game.campaign.step == Step("end")
        why = stuck and f"run {number}, day {state.day}: {stuck}"
        return RunResult(state, finished, why, game.notes)


def _write_transcript(folder: Path, run: int, numbers: Iterator[int], fight: RecordedFight) -> None:
    foe = re.sub(r"[^a-z0-9]+", "-", fight.match.sheets[FOE].id)[:24]
    path = folder / f"run-{run:03}-fight-{next(numbers):03}-{foe}.txt"
    path.write_text(fight.transcript(), encoding="utf-8")


def summary(bosses: Sequence[str], results: Sequence[RunResult]) -> dict[str, Any]:
    """`first_try` is, of the runs that met each boss, the share that won with no setback.

    It has all of the usual `bosses`, and then any who came instead of them.
    """
    states = [result.state for result in results if result.state]

    notes = [note for result in results for note in result.fights]
    others = [note for note in notes if not note.boss]

    def mean(values: list[int]) -> float:
        return round(fmean(values), 2) if values else 0

    def first_try(boss: str) -> float:
        met = [state for state in states if boss in _bosses_met(state)]
        return mean([boss not in state.tally.setbacks for state in met])

    others_met = {boss for state in states for boss in _bosses_met(state)} - set(bosses)
    return {
        "runs": len(results),
        "finished": sum(result.finished for result in results),
        "stuck": sum(bool(result.stuck) for result in results),
        "mean_days": mean([state.day for state in states]),
        "mean_fights": mean([state.tally.fights for state in states]),
        "mean_yields": mean([state.tally.yields for state in states]),
        "mean_losses": mean([state.tally.losses for state in states]),
        "mean_deaths": mean([state.tally.deaths for state in states]),
        "mean_wishes": mean([state.tally.wishes for state in states]),
        "mean_breakthroughs": mean([sum(state.you.breakthroughs.values()) for state in states]),
        "mean_pl": mean([state.you.stats["pl"] for state in states]),
        "boss_rounds": mean([note.rounds for note in notes if note.boss]),
        "other_rounds": mean([note.rounds for note in others]),
        "other_wins": mean([note.won for note in others]),
        "first_try": {boss: first_try(boss) for boss in (*bosses, *sorted(others_met))},
    }


def _bosses_met(state: CampaignState) -> set[str]:
    beaten = {state.alternates.get(usual, usual) for usual in state.beaten}
    return beaten | set(state.tally.setbacks)
