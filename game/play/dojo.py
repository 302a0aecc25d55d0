"""Drills: short fights in which a coach repeats an attack and only the defending counts."""

from collections.abc import Callable
from random import Random

from game.ai.plans import Plan, carried_out
from game.ai.reflexes import Typed
from game.content.catalogue import STANDARD, Catalogue
from game.content.definitions.practice import Drill
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.attacks import Combo, combo_length
from game.rules.commands import PASS, STRIKES, Command, Refused
from game.rules.engine import step
from game.rules.events import CountClosed, Event, Finished
from game.rules.match import FOE, PLAYER, Match, Start
from game.rules.parser import Unknown, read_line
from game.rules.state import Fight, Phase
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


class Practice(LiveFight):
    def __init__(self, catalogue: Catalogue, drill: Drill, pace: Pace, seed: int) -> None:
        self.drill = drill
        match = Match(
            catalogue.book,
            catalogue.rules[STANDARD],
            (catalogue.characters[drill.pupil], catalogue.characters[drill.coach]),
            "spar",
            first=PLAYER if drill.goal == FINISHER else FOE,
            starts=(Start(), Start(drill.coach_hp)),
        )
        recorded = RecordedFight(match, seed, pace=str(pace), place=PLACE)
        super().__init__(recorded, Coach(drill.attack, seed), pace)
        self.only_hint = drill.goal

    @property
    def hits(self) -> list[CountClosed]:
        return [e for e in self.recorded.events if isinstance(e, CountClosed) and e.seat == PLAYER]

    @property
    def damage_taken(self) -> int:
        return sum(hit.damage.total for hit in self.hits)

    @property
    def passed(self) -> bool:
        """Whether a lesson's goal was shown."""
        goal, counts = self.drill.goal, [hit.count for hit in self.hits]
        shown = {
            FINISHER: sum(isinstance(event, Finished) for event in self.recorded.events),
            "counter": sum(bool(count.counter) for count in counts),
            "match": sum(sum(count.marks) for count in counts),
        }.get(goal, sum(count.times(goal) for count in counts))
        return shown >= self.drill.times

    def _carry_on(self) -> None:
        fight = self.recorded.fight
        if fight.phase is Phase.TURN and self.drill.goal != FINISHER:
            if len(self.hits) >= self.drill.counts:
                self._enter(Stage.OVER)
                return
            if self.players_go:
                self.recorded.play(PLAYER, PASS)
        super()._carry_on()
