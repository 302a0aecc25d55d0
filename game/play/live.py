"""The player against an AI, in real time."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from random import Random
from typing import Protocol

from game.ai.reflexes import Typed
from game.play.count import CountTyping, RunningCount, typing_of
from game.play.guidance.hints import hints
from game.play.pace import Pace
from game.play.timed_fight import Stage, TimedFight
from game.play.typed_text import edited
from game.rules.attacks import Finisher, combo_length, finisher_line
from game.rules.commands import STRIKES, Command
from game.rules.damage import damage
from game.rules.events import CountClosed, Event
from game.rules.match import FOE, PLAYER
from game.rules.options import consider
from game.rules.parser import spell
from game.rules.state import Fight
from game.rules.techniques.flight import Flight
from game.rules.timing import windup_seconds
from game.storage.settings import Typing
from game.transcripts.recorded_fight import LogLine, RecordedFight

QUIET = 0.7  # seconds without a key before the prompt listens again, after the player's count
BIG_HIT = 200
TAKE_OFF_KEY = 0.8  # beats that a wind-up waits for the next letter of `fly`
UNTIMED_TAKE_OFF = 3.0  # seconds that it waits for each, the first too, when nothing else is timed
OFFER = Command("offer")


class Opponent(Protocol):
    def watch(self, events: list[Event]) -> None: ...
    def choose(self, fight: Fight) -> Command: ...
    def defend(self, fight: Fight, seconds: float) -> list[Typed]: ...
    def accepts_tie(self, fight: Fight) -> bool: ...
    def offers_tie(self, fight: Fight) -> bool: ...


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
        self.foe, self.pace, self.on_progress = foe, pace, on_progress
        self.thinker: Executor | None = None  # without one, the foe thinks inside `update`
        self.pause_wanted = False
        self.windup_typed = ""  # the start of `take_off_word`
        self._letters_waited_for = 0  # since the last take-off, so that a feigned one buys no time
        self.tallies: list[CountTyping] = []
        self._thought: Future[Command] | None = None
        self._dice = Random(recorded.heading.seed + len(recorded.log))
        foe.watch(recorded.events)
        if all(line.kind == "comment" for line in recorded.log):
            self._taunt("opening")

    @property
    def typing(self) -> Typing | None:
        return typing_of(self.tallies)

    @property
    def choosing(self) -> bool:
        return self.stage is Stage.MOVE and self.players_go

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

    # The player's keys

    def key(self, char: str, clock: float) -> None:
        """A key that arrived at `clock`, when no move is being chosen. See `typed_text`."""
        at, hit = self.time_of(clock), self.last_hit
        if self.stage is Stage.AFTER and hit and hit.seat == PLAYER:
            self.until = max(self.until, at + QUIET)
        elif self.stage is Stage.AFTER or not self.players_go:
            if char.isspace() and at >= self.since and not self.recorded.fight.outcome:
                self.skip()
        elif self.stage is Stage.WINDUP:
            self._type_in_windup(char, at)
        elif self.count and self.stage is Stage.COUNT:
            self._type(self.count, char, at)

    def paste(self) -> None:
        if self.stage is Stage.COUNT and self.players_go:
            text = "No pasting! That scores nothing."
            if self.notice != text:
                self.recorded.remark(text)
            self._notify(text)

    def end_count(self, clock: float) -> None:
        """End the count early: an untimed one, or one with no damage left in it."""
        if self.count and self.may_end_count:
            self.count.end(self.time_of(clock))

    @property
    def may_end_count(self) -> bool:
        count = self.recorded.fight.count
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
        """Raises `Refused`."""
        turn = self.recorded.fight.turn
        if self.recorded.fight.tie_offer == FOE and commands == (OFFER,):
            commands = (Command("accept"),)
        self.recorded.play(PLAYER, *commands)
        fight, self.notice = self.recorded.fight, ""
        if fight.tie_offer == PLAYER:
            agreed = not self.recorded.heading.boss and self.foe.accepts_tie(fight)
            self.recorded.play(FOE, Command("accept" if agreed else "decline"))
            self.notice = "" if agreed else f"{fight.sides[FOE].name} declines the tie."
        self._thought = None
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
        return any(len(word) < keys for word in (*unanswered, *(h.word for h in hints(fight))))

    # What `TimedFight` asks for

    def _find_move(self) -> None:
        fight = self.recorded.fight
        if self.players_go or self.pause_wanted:
            return
        if self.thinker is None:
            command = self.foe.choose(fight)
        else:
            self._thought = self._thought or self.thinker.submit(self.foe.choose, fight)
            if not self._thought.done():
                return
            command, self._thought = self._thought.result(), None
        if command.verb != Finisher.verb and self._may_offer_tie() and self.foe.offers_tie(fight):
            self.recorded.play(FOE, OFFER)
        self.recorded.play(FOE, command)
        self._present()

    def _may_offer_tie(self) -> bool:
        """Once a fight, and never a boss (1.4)."""
        said = LogLine(FOE, spell(self.recorded.match, FOE, OFFER), "move")
        return not (self.recorded.heading.boss or said in self.recorded.log)

    def _windup(self) -> float:
        return windup_seconds(self.recorded.fight) if self.players_go else super()._windup()

    def _carry_on(self) -> None:
        super()._carry_on()
        if self.pace.keys_per_beat and self.take_off_word:
            self.until = max(self.until, self.now + UNTIMED_TAKE_OFF)

    def _begin_count(self, beats: float) -> RunningCount:
        self.notice = self.windup_typed = ""
        if not self.players_go:
            # The foe's hands always work to the classic beat, whatever the player's pace.
            count = RunningCount(self.recorded, self.now, beats)
            self._will_type(self.foe.defend(self.recorded.fight, beats))
            return count
        budget = self.pace.keys_per_beat and round(beats * self.pace.keys_per_beat)
        return RunningCount(
            self.recorded, self.now, beats * self.pace.beat, int(budget or 0) or None
        )

    def _progressed(self, events: list[Event]) -> None:
        self.foe.watch(events)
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
