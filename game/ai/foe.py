"""One AI fighter: a judgement, a pair of hands and a seed."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from random import Random

from game.ai import baselines, defence, offence
from game.ai.appraisal import TYPICAL_HIT, Appraisal
from game.ai.combos import Strikes, familiarity, invent
from game.ai.habits import Habits, study
from game.ai.lookahead import Lookahead
from game.ai.memory import Memory
from game.ai.plans import Plan, carried_out, may_drop_plan, plan_turn
from game.ai.reflexes import Typed, Typist, keys_a_second, keys_in, shout_out, twist_seconds
from game.ai.struggles import worth_pushing
from game.ai.tells import Tell, read_tell
from game.ai.temperament import Temperament
from game.ai.words import attempt
from game.content.catalogue import Catalogue, find
from game.content.definitions.difficulty import Hands
from game.rules.commands import TWIST, Command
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
        self.tell: Tell | None = None  # the last that it has read
        self._planning = False

    def watch(self, events: Iterable[Event]) -> None:
        """Take note of what a player could have seen."""
        self.memory.watch(events)

    def read(self, plan: Plan) -> None:
        """See as much of the opponent's plan as a player with its int would."""
        self.tell = read_tell(plan)

    def spares(self, fight: Fight) -> bool:
        """Whether it now means to hold back a finisher that its personality allows."""
        return False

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
        twin.memory, twin._planning = self.memory.copy(), True
        return partial(plan_turn, fight, self.seat, twin.choose, twin.watch)

    def follow(self, plan: Plan, fight: Fight) -> tuple[Command, ...]:
        """The turn that it committed to, unless it would now rather finish or heal (9.1)."""
        if may_drop_plan(fight) and (wish := self.choose(fight)).verb in ("finisher", "item"):
            return (wish,)
        return carried_out(plan, fight)

    def push(self, fight: Fight) -> list[Typed]:
        """The syllables that it types in a struggle, timed in its own seconds.

        It stops once more of them are not worth their energy.
        """
        assert fight.struggle
        rules = fight.match.rules
        shout = syllables(rules, fight.struggle.moves[self.seat])
        seconds = struggle_beats(rules, shout) * self.beat
        typed = shout_out(shout, self.hands, self._dice(fight, salt=1), seconds)
        if self.level.judgement != "lookahead":
            return typed
        right = [place for place, word in enumerate(typed, 1) if word.text in shout]
        price = Appraisal(fight, self.seat).energy_price(fight.sides[self.seat])
        theirs = self._habits(fight)[1 - self.seat]
        wanted = worth_pushing(fight, self.seat, len(right), theirs, price)
        return typed[: right[wanted - 1]] if wanted else []

    def _push_command(self, fight: Fight) -> Command:
        assert fight.struggle
        shout = syllables(fight.match.rules, fight.struggle.moves[self.seat])
        shouted = right_syllables(shout, [word.text for word in self.push(fight)])
        return push_command(fight, self.seat, shouted)

    def defend(self, fight: Fight, seconds: float) -> list[Typed]:
        """What it types in an open count that lasts `seconds`."""
        assert fight.count
        count, dice = fight.count, self._dice(fight)
        plan = iter(self._answer(fight, keys_in(self.hands, seconds), dice))
        typist = Typist(fight, self.hands, dice, self.times_seen(count.attack.strikes))
        typist.react(0)
        if not count.twist or self.level.judgement != "lookahead" or self._lapses(fight, dice):
            return list(typist.type_out(plan, seconds))

        arrives = twist_seconds(fight, seconds)
        typed = list(typist.type_out(plan, seconds, stop_at=arrives + typist.reaction))
        twisted = _with_twist(fight, typed, arrives)
        assert twisted.count and twisted.count.twist
        if twisted.count.twist.came:
            typist.react(arrives)
            keys = keys_a_second(self.hands) * max(0, seconds - typist.now)
            plan = defence.answer(self._lookahead(twisted), keys)
        return [*typed, *typist.type_out(plan, seconds)]

    def times_seen(self, strikes: Strikes) -> int:
        return familiarity(strikes, self.memory.combos) if strikes else 0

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

    def _answer(self, fight: Fight, keys: float, dice: Random) -> Iterable[Command]:
        if self.level.judgement == "random":
            return baselines.random_answer(fight, dice)
        if self.level.judgement == "greedy":
            return baselines.plain_answer(fight)
        habit = baselines.plain_answer(fight, thinking=False) if self._lapses(fight, dice) else []
        if habit and not self._temperament(fight).has_an_answer(fight):
            return habit
        return defence.answer(self._lookahead(fight), keys)

    def _lapses(self, fight: Fight, dice: Random) -> bool:
        """Whether it fails to think. With the attack foretold, it has had two chances to."""
        foretold = self.tell and self.tell.turn == fight.turn.number
        return dice.random() < self.level.wits.lapses ** (2 if foretold else 1)

    def _habits(self, fight: Fight) -> tuple[Habits, Habits]:
        """By seat."""
        own, theirs = Habits(keys_a_second(self.hands) * self.beat), Habits()
        if self.level.wits.learns:
            theirs = study(fight.match.rules, self.memory.defences)
        return (theirs, own) if self.seat else (own, theirs)

    def _lookahead(self, fight: Fight) -> Lookahead:
        return Lookahead(
            fight,
            self.level.wits,
            self._temperament(fight),
            self._habits(fight),
            self.tell,
            self.spares(fight),
        )

    def _temperament(self, fight: Fight) -> Temperament:
        return Temperament(fight, self.memory, varies=self._planning)

    def _dice(self, fight: Fight, salt: int = 0) -> Random:
        # Whole numbers hash alike in every process; text does not.
        return Random(hash((self.seed, self.seat, fight.turn.number, self.memory.counts, salt)))


def _with_twist(fight: Fight, typed: Iterable[Typed], arrives: float) -> Fight:
    """The count once these words are in, and its opening or feint has had its moment."""
    for word in typed:
        if word.ended >= arrives:
            fight = attempt(fight, TWIST) or fight
        fight = attempt(fight, word.command) or fight
    return attempt(fight, TWIST) or fight
