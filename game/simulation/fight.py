"""A whole fight between two AIs, with no screen and no waiting."""

import math
from collections.abc import Callable

from game.ai.foe import AiFighter
from game.ai.plans import Plan
from game.ai.reflexes import twist_seconds
from game.rules.commands import CLOSE, OPEN, TWIST, TYPO, Command, Refused
from game.rules.engine import opening, step
from game.rules.match import FOE, PLAYER, Match
from game.rules.parser import spell
from game.rules.state import Fight, Phase
from game.rules.timing import beat_scale
from game.transcripts.recorded_fight import RecordedFight

Onlooker = Callable[[Fight, Command], None]


def fight_out(
    match: Match,
    foes: tuple[AiFighter, AiFighter],
    onlooker: Onlooker | None = None,
    tells: bool = False,
) -> Fight:
    """The finished fight.

    `onlooker` is shown each command that the rules accept, with the fight that it was said in.
    With `tells`, and rules that have them, the foe commits to its plans and the player reads them.
    """
    bout = _Bout(match, foes, onlooker, tells and match.rules.tells is not None)
    while not bout.fight.outcome:
        if bout.fight.count:
            bout.defend()
        else:
            bout.move()
    return bout.fight


def record(recorded: RecordedFight, fight: Fight, command: Command) -> None:
    """An onlooker, once given the recording to keep."""
    if command == OPEN:
        recorded.open_count()
    elif command == TWIST:
        recorded.call(fight.match.rules.twist_number)
    elif command == CLOSE:
        recorded.close_count()
    elif fight.count:
        recorded.hear("?" if command == TYPO else spell(fight.match, fight.actor, command))
    else:
        recorded.play(fight.actor, command)


class _Bout:
    def __init__(
        self,
        match: Match,
        foes: tuple[AiFighter, AiFighter],
        onlooker: Onlooker | None,
        tells: bool,
    ) -> None:
        self.foes, self.onlooker, self.tells = foes, onlooker, tells
        self.fight, at_the_bell = opening(match)
        for foe in foes:
            foe.watch(at_the_bell)
        self.plan: Plan | None = None
        self.turn_begun = -1

    def move(self) -> None:
        fight, seat = self.fight, self.fight.actor
        if self.tells and fight.phase is Phase.TURN and self.turn_begun < fight.turn.number:
            self.turn_begun = fight.turn.number
            if seat == PLAYER:
                self.plan = self.foes[FOE].planner(fight)()
                if self.plan:
                    self.foes[PLAYER].read(self.plan)
            elif self.plan and self.plan.before.turn.number == fight.turn.number:
                for command in self.foes[FOE].follow(self.plan, fight):
                    self._play(seat, command)
                return
        self._play(seat, self.foes[seat].choose(fight))

    def defend(self) -> None:
        seat = self.fight.actor
        self._play(seat, OPEN)
        fight, defender = self.fight, self.foes[seat]
        assert fight.count
        seconds = fight.count.first * beat_scale(fight) * defender.beat
        twist_at = twist_seconds(fight, seconds) if fight.count.twist else math.inf
        for typed in defender.defend(fight, seconds):
            if typed.ended >= twist_at:
                self._bring_twist()
            try:
                self._play(seat, typed.command)
            except Refused:
                continue
        if fight.count.twist:
            self._bring_twist()
        self._play(seat, CLOSE)

    def _bring_twist(self) -> None:
        count = self.fight.count
        if count and count.twist and not count.twist.came:
            self._play(self.fight.actor, TWIST)

    def _play(self, seat: int, command: Command) -> None:
        after, events = step(self.fight, seat, command)
        if self.onlooker:
            self.onlooker(self.fight, command)
        self.fight = after
        if events:
            for foe in self.foes:
                foe.watch(events)
