"""Expectimax through the real rules: the fighters choose, and their hands are the dice."""

from collections.abc import Iterator, Sequence

from game.ai.ability_prices import remedies
from game.ai.appraisal import STAKE, STRUGGLE_IN_HAND, Appraisal
from game.ai.forecast import Outlook, branches, forecaster_for, in_time, runs
from game.ai.habits import Habits, remembered
from game.ai.plans import playable
from game.ai.struggles import endings, expected_swing
from game.ai.tells import Tell
from game.ai.temperament import Temperament
from game.ai.usual_attacks import usual_attacks
from game.ai.words import (
    COUNTER,
    RepeatedWord,
    attempt,
    can_match,
    keys_for,
    one_offs,
    opened,
    repeated_words,
)
from game.content.definitions.difficulty import Wits
from game.rules.attacks import Gathering, combo_length
from game.rules.commands import CLOSE, PASS, STRIKES, Command
from game.rules.engine import step_together, still_choosing
from game.rules.state import Fight, Phase
from game.rules.timing import beat_scale, first_number

BIG_HIT = 190  # worth a defence that is limited or dear
REACH = 220  # what one attack might deal
PRESENCE_OF_MIND = 0.85  # the chance that a defender thinks of a rare word in time


class OutOfNodes(Exception):
    """The decision has used up its budget of positions."""


class Lookahead:
    """One decision's search. Values are in HP for `seat`, and `until` is the turn to stop at."""

    def __init__(
        self,
        fight: Fight,
        wits: Wits,
        temperament: Temperament,
        habits: Sequence[Habits],
        tell: Tell | None = None,
        spares: bool = False,
    ) -> None:
        self.root, self.seat, self.wits = fight, fight.actor, wits
        self.temperament, self.habits = temperament, habits
        self.forecaster = forecaster_for(fight.match)
        self.appraisal, self.tell = Appraisal(fight, self.seat, spares), tell
        self.nodes = 0
        self.budget: int | None = None  # None while the shallowest pass, which must finish, runs
        self.encore: Command | None = None  # the move being tried, which may invite a follow-up
        self._attacks: dict[int, list[Command]] = {}

    def value(self, fight: Fight, until: int) -> float:
        self.nodes += 1
        if self.budget is not None and self.nodes > self.budget:
            raise OutOfNodes
        if fight.outcome:
            return self.appraisal.value(fight)
        if fight.count:
            return self._count(fight, until)
        if fight.struggle:
            return sum([p * self.value(after, until) for p, after in endings(fight, self.habits)])
        seat = fight.actor
        finished = self._finished(fight) if self.appraisal.exposed(fight, 1 - seat) else None
        if finished and finished.outcome:
            return self.appraisal.value(finished)
        if fight.turn.number >= until and fight.countering is None:
            return self.appraisal.value(fight)
        values = [self.value(after, until) for after in self._replies(fight, finished)]
        if seat != self.seat:
            return min(values)
        for trick in self.temperament.tricks if fight.turn.number > self.root.turn.number else ():
            # Only a trick that this line has made possible is to the line's credit.
            after = attempt(fight, trick)
            if after and not still_choosing(fight, after) and not attempt(self.root, trick):
                values.append(self.with_pull(trick, after, self.value(after, until)))
        return max(values)

    def with_pull(self, command: Command, after: Fight, value: float) -> float:
        pull = self.temperament.pull(command)
        if pull > 0 and after.outcome and after.outcome.by == self.seat:
            return STAKE / 2  # going out its own way is what it came for
        return value + pull

    # Turns

    def attacks(self, seat: int) -> list[Command]:
        """That fighter's attacks, best first, as they would go on a quiet turn about now."""
        if seat not in self._attacks:
            own, other = (self.appraisal.energy_price(self.root.sides[s]) for s in (seat, 1 - seat))
            best_first = sorted(
                usual_attacks(self.root, seat),
                key=lambda each: each.cost * own - each.damage - each.drain * other,
            )
            self._attacks[seat] = [
                each.command
                for each in best_first
                if self.wits.wary or each.command.verb in ("fire", "combo")
            ]
        return self._attacks[seat]

    def exchange(self, fight: Fight) -> float:
        """The value of its own attack and the other's reply, both defended as usual."""
        total = 0.0
        for chance, after in self._usual_endings(fight):
            finishing = self.appraisal.exposed(after, self.seat) and after.actor != self.seat
            if after.phase is not Phase.TURN or after.actor == self.seat or finishing:
                total += chance * self.value(after, after.turn.number)
                continue
            replies = self._replies(after, None)
            total += chance * min(self._after_reply(reply) for reply in replies)
        return total

    def _after_reply(self, fight: Fight) -> float:
        ends = self._usual_endings(fight) if fight.count else [(1.0, fight)]
        return sum([p * self.value(after, after.turn.number) for p, after in ends])

    def _usual_endings(self, fight: Fight) -> list[tuple[float, Fight]]:
        return branches(fight, self.outlook(fight, self.keys(fight))[0])

    def _soon(self, fight: Fight) -> bool:
        """Further off, only the likeliest line is followed."""
        return fight.turn.number < self.root.turn.number + 3

    def _finished(self, fight: Fight) -> Fight | None:
        moves = fight.sides[fight.actor].kit.ki_moves
        if not self.appraisal.finishes[fight.actor]:
            return None
        finisher = Command("finisher", attack=Command("fire", moves[0].id)) if moves else None
        return finisher and attempt(fight, finisher)

    def _replies(self, fight: Fight, finished: Fight | None) -> list[Fight]:
        """The few things that the acting fighter would most likely do."""
        seat, side = fight.actor, fight.sides[fight.actor]
        if told := self._as_told(fight):
            beans = self.appraisal.cures[seat] if self.appraisal.exposed(fight, seat) else ()
            return [*told, *filter(None, (attempt(fight, Command("item", id)) for id in beans))]
        if seat == self.seat and self.encore:
            again = attempt(fight, self.encore)
            if again and still_choosing(fight, again):
                fight = again
        urgent = [finished]
        if gathering := side.condition(Gathering):
            urgent.append(attempt(fight, Command("fire", gathering.move.id)))
        if self.appraisal.exposed(fight, seat):
            urgent += [attempt(fight, Command("item", id)) for id in self.appraisal.cures[seat]]
            if fight.match.abilities:
                urgent += [attempt(fight, remedy) for remedy in remedies(fight, seat)]
        if self._might_break(fight):
            urgent.append(attempt(fight, fitted(fight, Command("combo", strikes=STRIKES))))
        replies = [after for after in urgent if after]
        wanted = len(replies) + (self.wits.width if self._soon(fight) else 1)
        for command in self.attacks(seat):
            if after := attempt(fight, fitted(fight, command)):
                replies.append(after)
                if len(replies) == wanted:
                    break
        return replies or [attempt(fight, PASS) or fight]

    def _might_break(self, fight: Fight) -> bool:
        """Whether to try a combo on a gathering move. Only the wary expect one on their own."""
        if not (fight.match.rules.tells and (fight.actor == self.seat or self.wits.wary)):
            return False
        return bool(fight.sides[1 - fight.actor].condition(Gathering))

    def _as_told(self, fight: Fight) -> list[Fight]:
        """The turn that the other has committed to, if this is that turn."""
        turn, tell, replies = fight.turn, self.tell, []
        if tell and turn.number == tell.turn and not turn.moves_made and fight.countering is None:
            for move in tell.moves:
                commands = playable((move,), fight, tell.releases)
                replies.append(step_together(fight, turn.seat, commands)[0])
        return replies

    # Counts

    def keys(self, fight: Fight) -> float:
        """How many keys the defender can be expected to manage."""
        seat = fight.actor
        beats = first_number(fight.match.rules, fight.sides[seat]) * beat_scale(fight)
        return self.habits[seat].keys(beats)

    def outlooks(
        self, fight: Fight, keys: float
    ) -> Iterator[tuple[Outlook, tuple[RepeatedWord, ...]]]:
        """Each way for the defender to fill the rest of the count."""
        assert fight.count
        count, seat = fight.count, fight.actor
        if can_match(fight):
            to_come = max(1, len(count.attack.strikes) - len(count.marks))
            share = self.habits[seat].matched(to_come, keys) * remembered(count)
            yield self.forecaster.matching(count, share), ()
            if not (count.influence and count.influence.words):
                return
        # A technique can be out of reach for now, through burned PL or its own limit.
        usable = [
            each
            for each in (() if count.stopped else repeated_words(fight))
            if not each.command.subject or attempt(opened(fight), each.command)
        ]
        likely = self.habits[seat].likely(count, usable)
        for run in runs(likely, fight.sides[seat].body.energy) or [()]:
            yield self.forecaster.repeating(count, run, round(keys)), run

    def outlook(self, fight: Fight, keys: float) -> tuple[Outlook, tuple[RepeatedWord, ...]]:
        """The way that costs the defender least."""
        price = self.appraisal.energy_price(fight.sides[fight.actor])
        return min(
            self.outlooks(fight, keys),
            key=lambda way: way[0].mean.damage + price * way[0].mean.energy,
        )

    def after_count(self, fight: Fight, outlook: Outlook, until: int) -> float:
        return sum([p * self.value(after, until) for p, after in branches(fight, outlook)])

    def _count(self, fight: Fight, until: int) -> float:
        assert fight.count
        seat, attack, keys = fight.actor, fight.count.attack, self.keys(fight)
        outlook = self.outlook(fight, keys)[0]
        plain = self.after_count(fight, outlook, until)
        words = []
        if attack.blinds or outlook.mean.damage > BIG_HIT:
            words += [word for word in one_offs(fight) if word != COUNTER]
        if (
            self.wits.wary
            and self._soon(fight)
            and self.appraisal.exposed(fight, attack.seat, REACH)
        ):
            words.append(COUNTER)
        if not words:
            return plain

        values, fight = [plain], opened(fight)
        beams = [word for word in words if word.verb == "fire" and fight.match.rules.struggles]
        for word in words:
            after = None if word in beams else attempt(fight, word)
            if (
                after
                and after.count
                and (after.count.stopped or after.count.halved or word == COUNTER)
            ):
                needed = keys_for(fight.match, seat, word)
                value = self.after_count(after, self.outlook(after, keys - needed)[0], until)
                values.append(plain + PRESENCE_OF_MIND * in_time(needed, keys) * (value - plain))
        if beams and self._soon(fight):
            values.append(plain + PRESENCE_OF_MIND * self._gain_by_beam(fight, beams, outlook))
        return max(values) if seat == self.seat else min(values)

    def _gain_by_beam(self, fight: Fight, beams: list[Command], usual: Outlook) -> float:
        """What meeting the blast with the dearest beam at hand would change, by the odds alone.

        Following each ending of each struggle would take most of the search.
        """
        seat, moves = fight.actor, fight.match.book.moves
        dearest_first = sorted(beams, key=lambda word: -moves[word.subject].pl)
        met = next(filter(None, (attempt(fight, word) for word in dearest_first)), None)
        closed = met and attempt(met, CLOSE)
        if not (closed and closed.struggle):
            return 0
        was, now = fight.sides[seat], closed.sides[seat]
        price = self.appraisal.energy_price(was)
        spent = (was.energy - now.energy - usual.mean.energy) * price + STRUGGLE_IN_HAND
        gain = usual.mean.damage + expected_swing(closed, seat, self.habits) - spent
        return gain if seat == self.seat else -gain


def fitted(fight: Fight, command: Command) -> Command:
    """A combo takes the length that it must have here."""
    if not command.strikes:
        return command
    length = combo_length(fight.match.rules, fight.sides[fight.actor])
    return Command(command.verb, strikes=STRIKES[:1] * length)
