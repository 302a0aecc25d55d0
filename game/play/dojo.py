"""Drills: short fights in which a coach repeats an attack, and the pupil's answers are scored."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random

from game.ai.plans import Plan, carried_out, plan_turn
from game.ai.reflexes import Typed
from game.content.catalogue import Catalogue
from game.content.definitions.practice import Drill
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.attacks import Combo, combo_length
from game.rules.commands import PASS, STRIKES, TYPO, Command, Refused
from game.rules.definitions import Sheet
from game.rules.engine import step
from game.rules.events import CountClosed, Event, Finished
from game.rules.match import FOE, PLAYER, Match, Start
from game.rules.parser import Unknown, read_line
from game.rules.saga.pushes import most_syllables
from game.rules.saga.shouts import syllables
from game.rules.state import Fight, Phase
from game.rules.timing import struggle_beats
from game.transcripts.recorded_fight import RecordedFight

FINISHER = "finisher"
PLACE = "dojo"


class Coach:
    """Throws its attacks in turn, and takes whatever comes back without a word."""

    def __init__(self, attacks: tuple[str, ...], seed: int) -> None:
        self._attacks, self._dice, self._turns = attacks or (PASS.verb,), Random(seed), 0

    def watch(self, events: list[Event]) -> None:
        """A coach does not adapt."""

    def choose(self, fight: Fight) -> Command:
        text, self._turns = self._attacks[self._turns % len(self._attacks)], self._turns + 1
        if text.casefold() == Combo.verb:
            length = combo_length(fight.match.rules, fight.sides[FOE])
            text = " ".join(self._dice.choices(STRIKES, k=length))
        try:
            command = [*read_line(fight, FOE, text), PASS][0]
            step(fight, FOE, command)
        except (Refused, Unknown):
            return PASS
        return command

    def defend(self, fight: Fight, seconds: float) -> list[Typed]:
        return []

    def accepts_tie(self, fight: Fight) -> bool:
        return True

    def planner(self, fight: Fight) -> Callable[[], Plan | None]:
        return lambda: None

    def follow(self, plan: Plan, fight: Fight) -> tuple[Command, ...]:
        return carried_out(plan, fight)

    def push(self, fight: Fight) -> list[Typed]:
        return []

    def offers_tie(self, fight: Fight) -> bool:
        return False


class DrillCoach(Coach):
    """Under the saga rules it also shows its tells, and pushes in a struggle."""

    def __init__(self, drill: Drill, seed: int) -> None:
        super().__init__(drill.attack, seed)
        self._pushes = cycle(drill.pushes or (0,))

    def planner(self, fight: Fight) -> Callable[[], Plan | None]:
        return partial(plan_turn, fight, FOE, self.choose, self.watch)

    def push(self, fight: Fight) -> list[Typed]:
        """The drill's number of syllables, evenly spaced."""
        assert fight.struggle
        rules = fight.match.rules
        shout = syllables(rules, fight.struggle.moves[FOE])
        number = min(next(self._pushes), most_syllables(rules, fight.sides[FOE]))
        each = struggle_beats(rules, shout) / (number + 1)
        words = enumerate(islice(cycle(shout), number))
        return [Typed(word, TYPO, place * each, (place + 1) * each) for place, word in words]


def cast(catalogue: Catalogue, drill: Drill, hero: Sheet | None = None) -> tuple[Sheet, Sheet]:
    """The pupil and the coach. A hero is the pupil, on the figures that the drill is made for."""
    pupil = catalogue.characters[drill.pupil]
    if hero:
        pupil = replace(pupil, id=hero.id, name=hero.name, look=hero.look, tail=hero.tail)
    return pupil, catalogue.characters[drill.coach]


class Practice(LiveFight):
    def __init__(
        self, catalogue: Catalogue, drill: Drill, pace: Pace, seed: int, hero: Sheet | None = None
    ) -> None:
        self.drill = drill
        match = Match(
            catalogue.book,
            catalogue.rules[drill.rules],
            cast(catalogue, drill, hero),
            "spar",
            first=PLAYER if drill.goal == FINISHER or drill.pupil_attacks else FOE,
            starts=(Start(), Start(drill.coach_hp)),
        )
        recorded = RecordedFight(match, seed, pace=str(pace), place=PLACE)
        super().__init__(recorded, DrillCoach(drill, seed), pace)
        self.only_hint = drill.goal

    @property
    def hits(self) -> list[CountClosed]:
        return [e for e in self.recorded.events if isinstance(e, CountClosed) and e.seat == PLAYER]

    @property
    def damage_taken(self) -> int:
        return sum(hit.damage.total for hit in self.hits)

    @property
    def damage_dealt(self) -> int:
        return self.recorded.turn_starts[0][0].sides[FOE].hp - self.recorded.fight.sides[FOE].hp

    @property
    def score(self) -> int:
        """Lower is better, as for every best that is kept."""
        return self.damage_taken - (self.damage_dealt if self.drill.scores_dealt else 0)

    @property
    def done(self) -> bool:
        if self.drill.pupil_attacks:
            return self.recorded.fight.round > self.drill.counts
        attacks = [hit for hit in self.hits if hit.count.attack.origin != "struggle"]
        return len(attacks) >= self.drill.counts

    @property
    def shown(self) -> int:
        """How many times a lesson's goal was shown."""
        goal, counts = self.drill.goal, [hit.count for hit in self.hits]
        return {
            FINISHER: sum(isinstance(event, Finished) for event in self.recorded.events),
            "counter": sum(bool(count.counter) for count in counts),
            "match": sum(sum(count.marks) for count in counts),
        }.get(goal, sum(count.times(goal) for count in counts))

    @property
    def passed(self) -> bool:
        return self.shown >= self.drill.times

    @property
    def shortfall(self) -> str:
        """What a missed step of the lesson wanted, and what it got."""
        goal, times = self.drill.goal, self.drill.times
        if goal == FINISHER:
            return "That step wanted: finisher, then Enter."
        wanted = "a strike typed back in its place" if goal == "match" else f"{goal}, then Space"
        often = {1: "once", 2: "twice"}.get(times, f"{times} times")
        return f"That step wanted: {wanted}, {often}. Oob counted {self.shown or 'none'}."

    def _carry_on(self) -> None:
        fight = self.recorded.fight
        if fight.phase is Phase.TURN and self.drill.goal != FINISHER:
            if self.done:
                self._enter(Stage.OVER)
                return
            if self.players_go and not self.drill.pupil_attacks:
                self.recorded.play(PLAYER, PASS)
        super()._carry_on()
