"""What a foe has seen of this fight. It is built from events alone, so resuming restores it."""

from collections.abc import Iterable
from copy import copy

from game.ai.combos import Strikes
from game.rules.events import (
    Announced,
    CountClosed,
    Event,
    Flew,
    PlanBroken,
    Transformed,
    TurnBegan,
)

COMBO = "combo"


class Memory:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.counts = 0
        self.free_actions = 0  # its own, since the turn began or the last count closed
        self.flew = False  # whether one of those was to take off or land
        self.shown: set[str] = set()  # ids of the moves it has thrown and forms it has taken
        self.defences: list[CountClosed] = []  # the opponent's
        self.combos: list[Strikes] = []  # thrown by the opponent
        self.spoiled = 0  # times that its gathering was broken, or it was wrong-footed
        self.streak: tuple[str, ...] = ()  # its last attacks, while of one kind: ids, or `combo`

    def copy(self) -> "Memory":
        twin = copy(self)
        twin.shown, twin.defences, twin.combos = {*self.shown}, [*self.defences], [*self.combos]
        return twin

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, TurnBegan):
                self.free_actions, self.flew = 0, False
            elif isinstance(event, CountClosed):
                self._count_closed(event)
            elif isinstance(event, PlanBroken):
                self.spoiled += event.seat == self.seat
            elif isinstance(event, (Announced, Transformed)) and event.seat == self.seat:
                self.free_actions += 1
                self.flew |= isinstance(event, Flew)
                if isinstance(event, Transformed) and event.form:
                    self.shown.add(event.form.id)

    def _count_closed(self, event: CountClosed) -> None:
        self.counts += 1
        self.free_actions, self.flew = 0, False
        if event.seat != self.seat:
            self.defences.append(event)
            if move := event.count.attack.move:
                self.shown.add(move.id)
            if event.count.attack.origin == "turn":
                thrown = move.id if move else COMBO
                same_kind = self.streak and (self.streak[-1] == COMBO) == (thrown == COMBO)
                self.streak = (*self.streak, thrown) if same_kind else (thrown,)
        elif event.count.attack.strikes:
            self.combos.append(event.count.attack.strikes)
