"""One AI fighter: a judgement, a pair of hands and a seed."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from random import Random

from game.ai import baselines, defence, offence
from game.ai.appraisal import TYPICAL_HIT, Appraisal
from game.ai.combos import Strikes, familiarity, invent
from game.ai.forecast import Forecaster
from game.ai.habits import Habits, study
from game.ai.lookahead import Lookahead
from game.ai.memory import Memory
from game.ai.plans import Plan, carried_out, may_drop_plan, plan_turn
from game.ai.reflexes import Typed, Typist, keys_a_second, keys_in, shout_out
from game.ai.temperament import Temperament
from game.content.catalogue import Catalogue, find
from game.content.definitions.difficulty import Hands
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.saga.pushes import push_command
from game.rules.saga.shouts import right_syllables, syllables
from game.rules.state import Fight
from game.rules.timing import struggle_beats

MOST_FREE_ACTIONS = 5
CLEARLY_WINNING = TYPICAL_HIT
EARLIEST_OFFER = 5  # the round before which no tie is offered


class AiFighter:
    """Every choice follows from the seed and the fight so far, so quitting rerolls nothing.

    With `wpm`, every level has the same ordinary hands at that speed. `beat` is the seconds that
    its own beats last: a foe's are classic, and a simulated player's are fitted.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        level: str,
        seat: int,
        seed: int,
        wpm: float | None = None,
        beat: float = 1,
    ) -> None:
        levels = catalogue.difficulties
        self.level = levels.get(level) or find(levels, level, "difficulty")
        self.seat, self.seed, self.beat = seat, seed, beat
        self.hands = self.level.hands if wpm is None else Hands(wpm=wpm)
        self.memory = Memory(seat)
        self._forecaster: Forecaster | None = None

    def watch(self, events: Iterable[Event]) -> None:
        """Take note of what a player could have seen."""
        self.memory.watch(events)

    def choose(self, fight: Fight) -> Command:
        """The next command, on its turn, for a reserved counter, or in a struggle."""
        if fight.struggle:
            return self._push_command(fight)
        may_act_freely = self.memory.free_actions < MOST_FREE_ACTIONS
        if self.level.judgement == "random":
            dice = self._dice(fight, self.memory.free_actions)
            command = baselines.random_move(fight, dice, may_act_freely)
        else:
            dice = self._dice(fight)
            if self.level.judgement == "greedy":
                command = baselines.greedy_move(fight)
            else:
                look = self._lookahead(fight)
                command = offence.choose(look, dice, may_act_freely, self.memory.flew)
        if not command.strikes:
            return command
        return command._replace(strikes=invent(len(command.strikes), self.level.wits.cunning, dice))

    def planner(self, fight: Fight) -> Callable[[], Plan | None]:
        """Call the result, on any thread, for its plan after the opponent's turn now beginning."""
        twin = copy(self)
        twin.memory = self.memory.copy()
        return partial(plan_turn, fight, self.seat, twin.choose, twin.watch)

    def follow(self, plan: Plan, fight: Fight) -> tuple[Command, ...]:
        """The turn that it committed to, unless it would now rather finish or heal (9.1)."""
        if may_drop_plan(fight) and (wish := self.choose(fight)).verb in ("finisher", "item"):
            return (wish,)
        return carried_out(plan, fight)

    def push(self, fight: Fight) -> list[Typed]:
        """The syllables that it types in a struggle, timed in its own seconds."""
        assert fight.struggle
        rules = fight.match.rules
        shout = syllables(rules, fight.struggle.moves[self.seat])
        seconds = struggle_beats(rules, shout) * self.beat
        return shout_out(shout, self.hands, self._dice(fight, salt=1), seconds)

    def _push_command(self, fight: Fight) -> Command:
        assert fight.struggle
        shout = syllables(fight.match.rules, fight.struggle.moves[self.seat])
        shouted = right_syllables(shout, [word.text for word in self.push(fight)])
        return push_command(fight, self.seat, shouted)

    def defend(self, fight: Fight, seconds: float) -> list[Typed]:
        """What it types in an open count that lasts `seconds`."""
        assert fight.count
        dice, strikes = self._dice(fight), fight.count.attack.strikes
        plan = self._plan(fight, seconds, dice)
        return Typist(fight, self.hands, dice, self.times_seen(strikes)).type_out(plan, seconds)

    def times_seen(self, strikes: Strikes) -> int:
        return familiarity(strikes, self.memory.combos) if strikes else 0

    def forecaster(self, fight: Fight) -> Forecaster:
        if self._forecaster is None or self._forecaster.rules is not fight.match.rules:
            self._forecaster = Forecaster(fight.match.rules)
        return self._forecaster

    def accepts_tie(self, fight: Fight) -> bool:
        """Only when it is not clearly winning (1.4)."""
        return Appraisal(fight, self.seat).lead(fight) < CLEARLY_WINNING

    def offers_tie(self, fight: Fight) -> bool:
        """When a long fight is going nowhere, or a close one is slipping away."""
        if fight.round < EARLIEST_OFFER:
            return False
        appraisal = Appraisal(fight, self.seat)
        lead, rounds = appraisal.lead(fight), fight.match.rules.rounds
        if fight.round > rounds // 2:
            return lead < CLEARLY_WINNING
        return -2 * TYPICAL_HIT < lead < 0 and appraisal.exposed(fight, self.seat, TYPICAL_HIT)

    def _plan(self, fight: Fight, seconds: float, dice: Random) -> Iterable[Command]:
        if self.level.judgement == "random":
            return baselines.random_answer(fight, dice)
        if self.level.judgement == "greedy":
            return baselines.plain_answer(fight)
        lapse = dice.random() < self.level.wits.lapses
        habit = baselines.plain_answer(fight, thinking=False) if lapse else []
        if habit and not self._temperament(fight).has_an_answer(fight):
            return habit
        return defence.answer(self._lookahead(fight), keys_in(self.hands, seconds))

    def _lookahead(self, fight: Fight) -> Lookahead:
        rules, wits = fight.match.rules, self.level.wits
        own = Habits(keys_a_second(self.hands) * self.beat)
        theirs = study(rules, self.memory.defences) if wits.learns else Habits()
        habits = (theirs, own) if self.seat else (own, theirs)
        return Lookahead(fight, wits, self._temperament(fight), habits, self.forecaster(fight))

    def _temperament(self, fight: Fight) -> Temperament:
        return Temperament(fight, self.seat, self.memory.shown)

    def _dice(self, fight: Fight, salt: int = 0) -> Random:
        # Whole numbers hash alike in every process; text does not.
        return Random(hash((self.seed, self.seat, fight.turn.number, self.memory.counts, salt)))
