"""Whole campaigns with no screen: the real campaign rules, real fights, and a simulated player."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.foe import AiFighter
from game.ai.reflexes import keys_a_second
from game.campaign import creation
from game.campaign.calendar import days, hub, snake_way
from game.campaign.campaign import Campaign, CampaignContent, Closed
from game.campaign.definitions import Choice
from game.campaign.encounters import fights, scenes
from game.campaign.saiyan import points
from game.campaign.state import CampaignState, Step
from game.content.catalogue import Catalogue
from game.play.campaign.saved import story_of
from game.play.pace import fitted_beat
from game.rules.attacks import finisher_line
from game.rules.commands import STRIKES, Command
from game.rules.match import FOE, PLAYER
from game.rules.options import options
from game.rules.state import Fight
from game.simulation.fight import fight_out
from game.simulation.policies import POLICIES, Policy

LEVEL = "normal"
PATIENCE = 2  # a run is given up at this many times the calendar's length
MOST_CHOICES_A_DAY = 1000  # more than this, and it is going round in circles
SAFE_MARGIN = 600  # HP above the finisher line at which mercy is affordable


class Merciful(AiFighter):
    """Holds the finisher back while it is comfortably ahead."""

    def choose(self, fight: Fight) -> Command:
        command, me = super().choose(fight), fight.sides[self.seat]
        margin = me.hp - finisher_line(fight.match.rules, me)
        if command.verb != "finisher" or margin < SAFE_MARGIN:
            return command
        legal = (each for each in options(fight) if not each.refusal and each.after.count)
        for option in legal:
            if option.after.sides[self.seat].pl >= me.pl:
                dice = Random(self.seed + fight.turn.number)
                strikes = dice.choices(STRIKES, k=len(option.command.strikes))
                return option.command._replace(strikes=tuple(strikes))
        return command


class Playthrough:
    def __init__(self, catalogue: Catalogue, tale: Campaign, policy: Policy, wpm: float) -> None:
        self.catalogue, self.tale, self.policy, self.wpm = catalogue, tale, policy, wpm
        self.beat = fitted_beat(catalogue, wpm)

    @classmethod
    def new(
        cls, catalogue: Catalogue, story: CampaignContent, policy: str, wpm: float, seed: int
    ) -> "Playthrough":
        dice, moves = Random(seed), creation.first_moves(story)
        origin = dice.choice(list(creation.origins(story)))
        picked = dice.sample(moves, k=min(len(moves), story.economy.start_moves))
        tale = Campaign(story, creation.new_run(story, seed, "Sim", "", origin, picked), Random)
        creation.set_out(tale)
        return cls(catalogue, tale, POLICIES[policy](tale, dice), wpm)

    def play(self, last_day: int) -> bool:
        """Until the ending, or that day is over. False if the day could not be got through."""
        day, choices = 0, 0
        while self.tale.run.day <= last_day and self.tale.step != Step("end"):
            day, choices = self.tale.run.day, 1 + choices * (day == self.tale.run.day)
            if choices > MOST_CHOICES_A_DAY:
                return False
            self.choose()
        return True

    def choose(self) -> None:
        tale = self.tale
        tale.news.clear()
        if tale.step:
            self._attend(tale.step)
        else:
            self._spend_the_day()
        days.advance(tale)

    def _spend_the_day(self) -> None:
        if self.tale.run.points:
            points.spend(self.tale, self.policy.split())
        for action in self.policy.plans():
            with suppress(Closed):
                return action()
        return days.take(self.tale, hub.day_end(self.tale))

    def _attend(self, step: Step) -> None:
        tale, policy = self.tale, self.policy
        match step.kind:
            case "scene":
                days.take(tale, policy.answer(scenes.offers(tale)))
            case "spend":
                points.spend(tale, policy.split())
            case "prize":
                points.learn(tale, policy.prize(points.in_reach(tale)).id)
            case "fight":
                fights.settle(tale, self._fight(step), fights.seed_for(tale), round(self.wpm))
            case "retry":
                retry, let_stand = fights.second_chances(tale)
                setbacks = tale.run.tally.setbacks[tale.boss.scene]
                days.take(tale, retry if policy.retries(setbacks) else let_stand)
            case "drill":
                scenes.end_drill(tale, self._passes(scenes.lesson(tale)[1]))
            case "sprint":
                snake_way.end_sprint(tale, self._types_in_time([snake_way.sprint_words(tale)]))
            case _:
                fights.carry_on(tale)

    def _player(self, seed: int) -> AiFighter:
        kind = Merciful if self.policy.merciful else AiFighter
        return kind(self.catalogue, LEVEL, PLAYER, seed, self.wpm, self.beat)

    def _fight(self, step: Step) -> Fight:
        seed = fights.seed_for(self.tale)
        foes = self._player(seed), AiFighter(self.catalogue, LEVEL, FOE, seed)
        return fight_out(fights.match_for(self.tale, step), foes)

    def _passes(self, lesson: Choice) -> bool:
        if lesson.drill:
            return self._types_in_time([answer for _, answer in scenes.drill_lines(lesson)])
        timed, tries = [each for each in lesson.exercises if each.attack], self.tale.economy.tries
        return all(any(self._types_in_time([each.answer]) for _ in range(tries)) for each in timed)

    def _types_in_time(self, answers: Sequence[str]) -> bool:
        """Strange words go slower than `dodge`, and some days slower than others."""
        hands, slowness = self._player(0).hands, self.policy.dice.lognormvariate(0.15, 0.2)
        needed = sum(len(answer) + 1 for answer in answers) / keys_a_second(hands) * slowness
        return needed <= self.beat * sum(scenes.beats_for(self.tale, each) for each in answers)


class RunResult(NamedTuple):
    run: CampaignState | None
    finished: bool
    stuck: str  # why, if so


@dataclass(frozen=True)
class CampaignRuns:
    """Call it with a run's number."""

    catalogue: Catalogue
    campaign: str
    policy: str
    wpm: float
    seed: int

    def __call__(self, number: int) -> RunResult:
        story = story_of(self.catalogue, self.catalogue.campaigns[self.campaign])
        seed, game = Random(f"{self.seed} {number}").getrandbits(32), None
        try:
            game = Playthrough.new(self.catalogue, story, self.policy, self.wpm, seed)
            got_through = game.play(PATIENCE * 7 * len(story.campaign.bosses))
            stuck = "" if got_through else "no way forward"
        except Exception as error:  # a crash is one of the things being counted
            stuck = repr(error)
        if game is None:
            return RunResult(None, False, f"run {number}: {stuck}")
        run = game.tale.run
        return RunResult(
            run, game.tale.step == Step("end"), stuck and f"run {number}, day {run.day}: {stuck}"
        )


def summary(story_bosses: Sequence[str], results: Sequence[RunResult]) -> dict[str, Any]:
    """`first_try` is, of the runs that met each boss, the share that won with no setback."""
    runs = [result.run for result in results if result.run]

    def mean(values: list[int]) -> float:
        return round(fmean(values), 2) if values else 0

    def first_try(boss: str) -> float:
        met = [run for run in runs if boss in run.beaten or boss in run.tally.setbacks]
        return mean([boss not in run.tally.setbacks for run in met])

    return {
        "runs": len(results),
        "finished": sum(result.finished for result in results),
        "stuck": sum(bool(result.stuck) for result in results),
        "mean_days": mean([run.day for run in runs]),
        "mean_fights": mean([run.tally.fights for run in runs]),
        "mean_losses": mean([run.tally.losses for run in runs]),
        "mean_deaths": mean([run.tally.deaths for run in runs]),
        "mean_wishes": mean([run.tally.wishes for run in runs]),
        "mean_pl": mean([run.you.stats["pl"] for run in runs]),
        "first_try": {boss: first_try(boss) for boss in story_bosses},
    }
