"""The player against an AI, in real time."""

from collections.abc import Callable
from random import Random

from game.play.count import CountTyping, RunningCount, typing_of
from game.play.foe_turns import OFFER, FoeTurns, Opponent
from game.play.guidance.hints import hints
from game.play.guidance.tells import tell_of
from game.play.pace import Pace
from game.play.short_names import Speller
from game.play.shout import RunningShout, shout_for, transformation
from game.play.struggle import RunningStruggle
from game.play.timed_fight import Stage, TimedFight
from game.play.typed_text import edited
from game.rules.attacks import combo_length, finisher_line
from game.rules.commands import STRIKES, Command
from game.rules.damage import damage
from game.rules.definitions import Form
from game.rules.events import AbilityFired, CountClosed, Event, StruggleEnded
from game.rules.match import FOE, PLAYER
from game.rules.options import consider
from game.rules.parser import spell
from game.rules.saga.shouts import syllables
from game.rules.techniques.flight import Flight
from game.rules.timing import beat_scale, first_number, shout_beats, struggle_beats, windup_seconds
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight

QUIET = 0.7  # seconds without a key before the prompt listens again, after the player's count
BIG_HIT = 200
TAKE_OFF_KEY = 0.8  # beats that a wind-up waits for the next letter of `fly`
UNTIMED_TAKE_OFF = 3.0  # seconds that it waits for each, the first too, when nothing else is timed
FOES_COUNT_SHOWN = 1.7
CUE_READING = 0.7  # seconds added to a wind-up that cues an opening or a feint
LAST_SYLLABLE_SHOWN = 0.25


class LiveFight(TimedFight):
    """The player has seat 0. `on_progress` is called after each move and each count."""

    player = PLAYER

    def __init__(
        self,
        recorded: RecordedFight,
        foe: Opponent,
        pace: Pace,
        on_progress: Callable[[RecordedFight], None] | None = None,
    ) -> None:
        super().__init__(recorded)
        self.pace, self.on_progress = pace, on_progress
        self.foe_turns = FoeTurns(recorded, foe)
        self.pause_wanted = False
        self.windup_typed = ""  # the start of `take_off_word`
        self._letters_waited_for = 0  # since the last take-off, so that a feigned one buys no time
        self.tallies: list[CountTyping] = []
        self.one_key_shouts = self.real_time_foe = False
        self.menu_numbers: dict[str, int] = {}  # by label, so that they last the fight
        self._skips_from = 0.0  # the Space after a shout is no wish to skip
        self._dice = Random(recorded.heading.seed + len(recorded.log))
        if all(line.kind == "comment" for line in recorded.log):
            self._taunt("opening")

    @property
    def foe(self) -> Opponent:
        return self.foe_turns.foe

    @property
    def typing(self) -> Typing | None:
        return typing_of(self.tallies)

    @property
    def choosing(self) -> bool:
        return self.stage is Stage.MOVE and self.players_go and not self.foe_turns.planning

    @property
    def paused(self) -> bool:
        """A pause waits for a moment with no attack in the air, so no combo can be studied."""
        return self.pause_wanted and self.stage is Stage.MOVE

    @property
    def take_off_word(self) -> str:
        """What the player could type to take off before the coming count, if anything."""
        fight = self.recorded.fight
        if self.stage is Stage.WINDUP and self.players_go:
            for move in fight.sides[PLAYER].kit.techniques(Flight.verb):
                command = Command(Flight.verb, move.id)
                if not consider(fight, command).refusal:
                    return spell(fight.match, PLAYER, command).casefold()
        return ""

    @property
    def keys_left(self) -> float | None:
        if self.count and self.count.budget:
            return self.count.budget - self.count.keys
        fight, a_beat = self.recorded.fight, self.pace.keys_per_beat or self.pace.fitted_keys
        if not (a_beat and fight.count):
            return None
        beats = first_number(fight.match.rules, fight.sides[PLAYER]) * beat_scale(fight)
        return round(a_beat * beats)

    def update(self, clock: float, keys_drained: bool = True) -> None:
        super().update(clock, keys_drained)
        if self.shout and self.now >= self.until and keys_drained:
            self.end_shout()

    # The player's keys

    def key(self, char: str, clock: float) -> None:
        """A key that arrived at `clock`, when no move is being chosen. See `typed_text`."""
        at, hit = self.time_of(clock), self.last_hit
        was_typing = (hit and hit.seat == PLAYER) or any(
            isinstance(event, StruggleEnded) for event in self.happened
        )
        if self.shout:
            self._type_shout(self.shout, char, at)
        elif self.struggle:
            self.struggle.key(char, at)
            self.changes += char.isspace()
        elif self.stage is Stage.AFTER and was_typing:
            self.until = max(self.until, at + QUIET)
        elif self.stage is Stage.AFTER or not self.players_go:
            if (
                char.isspace()
                and at >= max(self.since, self._skips_from)
                and not self.recorded.fight.outcome
            ):
                self.skip()
        elif self.stage is Stage.WINDUP:
            self._type_in_windup(char, at)
        elif self.count and self.stage is Stage.COUNT:
            self._type(self.count, char, at)

    def paste(self) -> None:
        if self.struggle or self.shout or (self.stage is Stage.COUNT and self.players_go):
            text = "No pasting! That scores nothing."
            if self.notice != text:
                self.recorded.remark(text)
            self._notify(text)

    def end_count(self, clock: float) -> None:
        """End the count early: an untimed one, or one with no damage left in it."""
        if self.struggle and self.may_end_count:
            self.struggle.end(self.time_of(clock))
        elif self.count and self.may_end_count:
            self.count.end(self.time_of(clock))

    @property
    def may_end_count(self) -> bool:
        count = self.recorded.fight.count
        if self.struggle:
            return bool(self.struggle.budget) and self.now >= self.struggle.began
        if not (count and self.count and self.stage is Stage.COUNT and self.players_go):
            return False
        harmless = (
            count.stopped
            if count.attack.blinds
            else not damage(self.recorded.match.rules, count).total
        )
        return bool(self.count.budget or harmless)

    def roll_combo(self) -> tuple[str, ...]:
        fight = self.recorded.fight
        return tuple(
            self._dice.choices(STRIKES, k=combo_length(fight.match.rules, fight.sides[PLAYER]))
        )

    def play(self, *commands: Command) -> None:
        """The player's line, after its shout if it has one. Raises `Refused`."""
        shout = None if self.pace.keys_per_beat else shout_for(self.recorded.fight, commands)
        if shout:
            self._begin_shout(shout)
        else:
            self._play(commands)

    def end_shout(self) -> None:
        shout, self.shout = self.shout, None
        self._skips_from = self.now + QUIET
        if shout and shout.commands:
            self._play(shout.with_syllables(shout.done))
        else:
            self.happened = []
            self._carry_on()

    def _begin_shout(self, shout: RunningShout) -> None:
        self.shout, self.notice = shout, ""
        beats = shout_beats(self.recorded.match.rules, shout.syllables)
        self._enter(Stage.SHOUT, beats * self.pace.beat)

    def _type_shout(self, shout: RunningShout, char: str, at: float) -> None:
        if at < self.until:
            shout.key(char, self.one_key_shouts)
            self.changes += 1
            if shout.finished:
                self.until = min(self.until, at + LAST_SYLLABLE_SHOWN)

    def _play(self, commands: tuple[Command, ...]) -> None:
        turn = self.recorded.fight.turn
        if self.recorded.fight.tie_offer == FOE and commands == (OFFER,):
            commands = (Command("accept"),)
        self.recorded.play(PLAYER, *commands)
        fight, self.notice = self.recorded.fight, ""
        if fight.tie_offer == PLAYER:
            agreed = not self.recorded.heading.boss and self.foe.accepts_tie(fight)
            self.recorded.play(FOE, Command("accept" if agreed else "decline"))
            self.notice = "" if agreed else f"{fight.sides[FOE].name} declines the tie."
        self._present(at_once=self.players_go and self.recorded.fight.turn.number == turn.number)

    def _notify(self, text: str) -> None:
        self.changes += text != self.notice
        self.notice = text

    def _type_in_windup(self, char: str, at: float) -> None:
        """Only flight is free to be said now (6.1)."""
        word, typed = self.take_off_word, edited(self.windup_typed, char).casefold()
        self.windup_typed, self.changes = "", self.changes + 1
        if word and typed == f"{word} ":
            self.recorded.say(PLAYER, word)
            self.notice, self._letters_waited_for = "", 0
            if self.on_progress:
                self.on_progress(self.recorded)
        elif word.startswith(typed):
            self.notice, self.windup_typed = "", typed
            if len(typed) > self._letters_waited_for:
                self._letters_waited_for = len(typed)
                timed = not self.pace.keys_per_beat
                wait = TAKE_OFF_KEY * self.pace.beat if timed else UNTIMED_TAKE_OFF
                self.until = max(self.until, at + wait)
        else:
            self.notice = "Not yet: wait for the count."

    def _type(self, count: RunningCount, char: str, at: float) -> None:
        before = len(count.heard)
        count.key(char, at)
        if not char.isspace():
            return
        self.changes += 1
        if heard := count.heard[before:]:
            self.notice = str(heard[-1].refusal or "")
        if (
            count.budget
            and not self.recorded.waiting
            and not self._worth_typing(count.budget - count.keys)
        ):
            count.end(at)

    def _worth_typing(self, keys: int) -> bool:
        fight = self.recorded.fight
        assert fight.count
        unanswered = fight.count.attack.strikes[len(fight.count.marks) :]
        if fight.count.twist and not fight.count.twist.came:
            return True
        return any(len(word) < keys for word in (*unanswered, *(h.word for h in hints(fight))))

    # What `TimedFight` asks for

    def _find_move(self) -> None:
        turns = self.foe_turns
        if turns.planning:
            self.tell = None
            turns.finish_plan()
            if turns.planning:
                return
            self.tell = turns.plan and tell_of(turns.plan, self.recorded.fight)
            self._enter(Stage.MOVE)
        if not (self.players_go or self.pause_wanted) and turns.play_move():
            self.tell = self.tell if turns.plan else None
            self._present()

    def _windup(self) -> float:
        fight = self.recorded.fight
        if not self.players_go:
            return super()._windup()
        return windup_seconds(fight) + (CUE_READING if fight.count and fight.count.twist else 0)

    def _carry_on(self) -> None:
        if (form := self._forced_form()) and self.recorded.match.rules.shouts:
            self.count = None
            self._begin_shout(transformation(self.recorded.match.rules, form))
            return
        super()._carry_on()
        if self.pace.keys_per_beat and self.take_off_word:
            self.until = max(self.until, self.now + UNTIMED_TAKE_OFF)

    def _forced_form(self) -> Form | None:
        """The form that an ability has just put the player in, if it has."""
        fight = self.recorded.fight
        fired = [event for event in self.happened if isinstance(event, AbilityFired)]
        changes = [change[:2] for event in fired for change in event.changes]
        return (
            fight.sides[PLAYER].form if (PLAYER, "form") in changes and not fight.outcome else None
        )

    def _begin_struggle(self, began: float) -> RunningStruggle:
        fight = self.recorded.fight
        assert fight.struggle
        rules = fight.match.rules
        yours, theirs = (struggle_beats(rules, syllables(rules, m)) for m in fight.struggle.moves)
        budget = round(yours * self.pace.keys_per_beat) if self.pace.keys_per_beat else None
        struggle = RunningStruggle(fight, began, yours * self.pace.beat, budget)
        # As in a count, the foe's hands work to the classic beat.
        struggle.script(FOE, [(word.ended / theirs, word.text) for word in self.foe.push(fight)])
        return struggle

    def _begin_count(self, beats: float) -> RunningCount:
        self.notice = self.windup_typed = ""
        if not self.players_go:
            # The foe's hands always work to the classic beat, whatever the player's pace.
            speed = 1 if self.real_time_foe else max(1, beats / FOES_COUNT_SHOWN)
            count = RunningCount(self.recorded, self.now, beats / speed)
            count.speed = speed
            self._will_type(
                word._replace(began=word.began / speed, ended=word.ended / speed)
                for word in self.foe.defend(self.recorded.fight, beats)
            )
            return count
        budget = self.pace.keys_per_beat and round(beats * self.pace.keys_per_beat)
        seconds = beats * self.pace.beat
        count = RunningCount(self.recorded, self.now, seconds, int(budget or 0) or None)
        count.speller = Speller(self.recorded.fight)
        return count

    def _progressed(self, events: list[Event]) -> None:
        self.foe_turns.watch(events)
        if hit := self.last_hit:
            self.notice = ""
            self._after_hit(hit)
        if self.on_progress:
            self.on_progress(self.recorded)

    def _after_hit(self, hit: CountClosed) -> None:
        foe = self.recorded.fight.sides[FOE]
        line = finisher_line(self.recorded.match.rules, foe)
        if hit.seat == PLAYER and self.count:
            self.tallies.append(
                CountTyping.of(self.count, len(hit.count.words) + sum(hit.count.marks))
            )
            if hit.damage.total >= BIG_HIT:
                self._taunt("ahead")
        elif 0 < foe.hp <= line < foe.hp + hit.damage.total:
            self._taunt("hurt")

    def _taunt(self, occasion: str) -> None:
        said = {line.text for line in self.recorded.log if line.kind == "taunt"}
        lines = getattr(self.recorded.match.sheets[FOE].personality.taunts, occasion)
        if fresh := [line for line in lines if line not in said]:
            self.recorded.taunt(FOE, self._dice.choice(fresh))
