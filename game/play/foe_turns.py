"""The foe's thinking in a live fight: its plan, made as the player's turn begins, and its move."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Protocol, TypeVar

from game.ai.plans import Plan
from game.ai.reflexes import Typed
from game.rules.attacks import Finisher
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight, Phase
from game.transcripts.recorded_fight import RecordedFight

OFFER = Command("offer")

T = TypeVar("T")


class Opponent(Protocol):
    def watch(self, events: list[Event]) -> None: ...
    def choose(self, fight: Fight) -> Command: ...
    def defend(self, fight: Fight, seconds: float) -> list[Typed]: ...
    def accepts_tie(self, fight: Fight) -> bool: ...
    def offers_tie(self, fight: Fight) -> bool: ...
    def planner(self, fight: Fight) -> Callable[[], Plan | None]: ...
    def follow(self, plan: Plan, fight: Fight) -> tuple[Command, ...]: ...
    def push(self, fight: Fight) -> list[Typed]: ...


class FoeTurns:
    """With a `thinker`, nothing here waits: ask again until there is an answer."""

    def __init__(self, recorded: RecordedFight, foe: Opponent) -> None:
        self.recorded, self.foe = recorded, foe
        self.thinker: Executor | None = None
        self.plan: Plan | None = None
        self._planned_in = -1  # the player's turn that the plan answers
        self._planner: Callable[[], Plan | None] | None = None
        self._planning: Future[Plan | None] | None = None
        self._thought: Future[tuple[Command, ...]] | None = None

        # The foe sees the fight so far as it saw it then, so a resumed one has the same tell (9.1).
        seen = 0
        for fight, seen_by_then in recorded.turn_starts[-2:]:
            foe.watch(recorded.events[seen:seen_by_then])
            seen = seen_by_then
            self._commit(fight)
        foe.watch(recorded.events[seen:])

    @property
    def planning(self) -> bool:
        return self._planner is not None

    def watch(self, events: list[Event]) -> None:
        self.foe.watch(events)
        self._thought = None
        if not self.recorded.fight.outcome:
            self._commit(self.recorded.turn_starts[-1][0])

    def finish_plan(self) -> None:
        if self._planner:
            self._planning = self._planning or self._think(self._planner)
            if self._planning.done():
                self.plan, self._planner = self._planning.result(), None

    def play_move(self) -> bool:
        """Whether it has thought of one, and played it."""
        fight = self.recorded.fight
        self._thought = self._thought or self._think(partial(self._move, fight))
        if not self._thought.done():
            return False
        commands = self._thought.result()
        if fight.phase is Phase.TURN:
            self.plan = None
        if commands[-1].verb != Finisher.verb and self._offers_tie(fight):
            self.recorded.play(FOE, OFFER)
        self.recorded.play(FOE, *commands)
        return True

    def _commit(self, fight: Fight) -> None:
        turn = fight.turn
        if fight.match.rules.tells and turn.seat == PLAYER and turn.number > self._planned_in:
            self.plan, self._planned_in, self._planner = None, turn.number, self.foe.planner(fight)
            self._planning = self._think(self._planner) if self.thinker else None

    def _move(self, fight: Fight) -> tuple[Command, ...]:
        due = fight.phase is Phase.TURN and fight.turn.number == self._planned_in + 1
        if self.plan and due and not fight.turn.moves_made:
            return self.foe.follow(self.plan, fight)
        return (self.foe.choose(fight),)

    def _offers_tie(self, fight: Fight) -> bool:
        """Once a fight, and never a boss (1.4)."""
        said = any((line.seat, line.command) == (FOE, OFFER) for line in self.recorded.log)
        may = not (self.recorded.heading.boss or said)
        return may and self.foe.offers_tie(fight)

    def _think(self, work: Callable[[], T]) -> Future[T]:
        if self.thinker:
            return self.thinker.submit(work)
        done = Future[T]()
        done.set_result(work())
        return done
