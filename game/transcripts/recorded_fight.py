"""A fight and its transcript, kept in step. Live play, `ref` and replays all go through it."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from game.rules.attacks import Combo
from game.rules.commands import CLOSE, OPEN, TWIST, TYPO, Command, Refused
from game.rules.definitions import Sheet
from game.rules.engine import opening, step, step_together
from game.rules.events import Attacked, Event
from game.rules.interruptions import refuse_interruption
from game.rules.match import Match
from game.rules.parser import plain, read_line, read_word, spell, split_words
from game.rules.state import Fight
from game.transcripts.commentary import comment
from game.transcripts.writing import REFEREE, as_commentary, header_text, heading_for, safe_id


class LogLine(NamedTuple):
    seat: int | None  # None is the referee
    text: str
    kind: Literal["move", "word", "number", "comment", "taunt"]
    at: float | None = None  # seconds into the count
    event: Event | None = None  # that a comment tells of
    command: Command | None = None  # that a move spells


class Heard(NamedTuple):
    """A word, or several that make one name, as it was judged in a count."""

    text: str
    command: Command
    refusal: Refused | None
    tag: int  # the caller's own mark for its first word, such as a line number


class _Word(NamedTuple):
    text: str
    at: float | None
    tag: int


def told_apart(one: Sheet, two: Sheet) -> tuple[Sheet, Sheet]:
    """The two sheets with ids fit for a header, the second renamed if it is the first's twin."""
    one, two = (replace(sheet, id=safe_id(sheet.id)) for sheet in (one, two))
    if plain(two.name) == plain(one.name):
        two = replace(two, name=f"Other {two.name}"[:60])
    return one, replace(two, id=f"{two.id}-2") if plain(two.id) == plain(one.id) else two


class RecordedFight:
    def __init__(
        self,
        match: Match,
        seed: int = 0,
        difficulty: str = "",
        pace: str = "",
        place: str = "",
        boss: bool = False,
    ) -> None:
        sheets = told_apart(*match.sheets)
        # A partner who is also in the fight must be the same sheet in the recording as here.
        cast = {**match.book.characters, **{sheet.id: sheet for sheet in sheets}}
        self.match = replace(match, sheets=sheets, book=replace(match.book, characters=cast))
        self.heading = heading_for(
            self.match, seed=seed, difficulty=difficulty, pace=pace, place=place, boss=boss
        )
        self.log: list[LogLine] = []
        self.events: list[Event] = []
        self.turn_starts: list[tuple[Fight, int]] = []  # each with the events seen by then
        self.number = 0  # the referee's last number, while a count is open
        self._waiting: list[_Word] = []
        self._mentioned: set[str] = set()
        self._header = ""
        self._last_call = 0  # where the log has the count's latest number
        self._combo = (0, TYPO)  # where it has the latest combo thrown, and that command
        self.fight: Fight
        self._advance(*opening(self.match))

    @property
    def waiting(self) -> list[str]:
        """Words in the count that may yet begin a longer name."""
        return [word.text for word in self._waiting]

    def say(self, seat: int, text: str) -> None:
        """A line typed outside a count. Raises `Unknown` or `Refused`, and then records nothing."""
        self.play(seat, *read_line(self.fight, seat, text))

    def play(self, seat: int, *commands: Command) -> None:
        if self.number:
            refuse_interruption(self.fight, seat, commands, self.number)
        after, events = step_together(self.fight, seat, commands)
        for command in commands:
            self.log.append(
                LogLine(seat, spell(self.match, seat, command), "move", command=command)
            )
            self._note_combo(command)
        self._advance(after, events)

    def open_count(self) -> None:
        self._advance(*step(self.fight, self.fight.actor, OPEN))
        assert self.fight.count
        self.number = self.fight.count.first + 1
        self.call(self.number - 1)

    def call(self, number: int) -> None:
        """The referee counts down as far as `number`."""
        while self.number > max(1, number):
            self.number -= 1
            self._last_call = len(self.log)
            self.log.append(LogLine(None, str(self.number), "number"))
            if self.number <= self.match.rules.twist_number:
                self._bring_twist()

    def _bring_twist(self) -> None:
        count = self.fight.count
        if count and count.twist and not count.twist.came:
            self._advance(*step(self.fight, self.fight.actor, TWIST))

    def hear(self, text: str, at: float | None = None, tag: int = 0) -> list[Heard]:
        """Words that the defender has ended in the count, and how those now settled were judged."""
        heard = []
        for word in split_words(text):
            self._waiting.append(_Word(word, at, tag))
            heard += self._judge(final=False)
        return heard

    def close_count(self) -> list[Heard]:
        heard = self._judge(final=True)
        self.call(1)
        self.number = 0
        self._advance(*step(self.fight, self.fight.actor, CLOSE))
        return heard

    def remark(self, text: str, event: Event | None = None) -> None:
        """Commentary. After `1` it would close the count, so there it goes before the `1`."""
        line = LogLine(None, text, "comment", event=event)
        if self.number == 1:
            self.log.insert(self._last_call, line)
            index, combo = self._combo
            self._combo = index + (index > self._last_call), combo
            self._last_call += 1
        else:
            self.log.append(line)

    def rethrow(self, strikes: tuple[str, ...]) -> None:
        """Give the combo in its wind-up other strikes, as if it had been thrown so."""
        count, (index, command) = self.fight.count, self._combo
        assert count and not count.first and len(strikes) == len(count.attack.strikes)
        old, new = count.attack, count.attack._replace(strikes=strikes)
        if command.attack:
            command = command._replace(attack=command.attack._replace(strikes=strikes))
        else:
            command = command._replace(strikes=strikes)
        self._combo = index, command
        self.log[index] = self.log[index]._replace(text=spell(self.match, new.seat, command))
        self.fight = self.fight._replace(count=count._replace(attack=new))
        for event in self.events:
            if isinstance(event, Attacked) and event.attack is old:
                event.attack = new

    def taunt(self, seat: int, text: str) -> None:
        self.log.append(LogLine(seat, " ".join(text.split()), "taunt"))

    def transcript(self) -> str:
        self._header = self._header or header_text(self.heading, self.match, self._mentioned)
        return self._header + "".join(f"{self._row(line)}\n" for line in self.log)

    def _row(self, line: LogLine) -> str:
        speaker = REFEREE if line.seat is None else self.heading.speakers[line.seat]
        if line.kind == "taunt":
            return f'# {speaker}: "{line.text}"'
        text = as_commentary(line.text) if line.kind == "comment" else line.text
        return f"{speaker}: {text}" + ("" if line.at is None else f"  # {line.at:.2f}s")

    def _note_combo(self, command: Command) -> None:
        if (command.attack or command).verb == Combo.verb:
            self._combo = len(self.log) - 1, command

    def _judge(self, final: bool) -> list[Heard]:
        heard, seat = [], self.fight.actor
        while self._waiting:
            command, length, unfinished = read_word(self.fight, self.waiting)
            if unfinished and not final:
                break
            words, self._waiting = self._waiting[:length], self._waiting[length:]
            text = " ".join(word.text for word in words)
            self.log.append(LogLine(seat, self._as_text(text, command), "word", words[-1].at))
            self._mention(command)
            try:
                after, events = step(self.fight, seat, command)
            except Refused as refusal:
                heard.append(Heard(text, command, refusal.with_traceback(None), words[0].tag))
            else:
                self._note_combo(command)
                self._advance(after, events)
                heard.append(Heard(text, command, None, words[0].tag))
        return heard

    def _as_text(self, text: str, command: Command) -> str:
        """The words as typed, if they would read back the same."""
        if re.fullmatch(r"[^\W_][\w -]{0,59}", text):
            return text
        return "?" if command == TYPO else spell(self.match, self.fight.actor, command)

    def _mention(self, command: Command | None) -> None:
        while command:
            if command.subject and command.subject not in self._mentioned:
                self._mentioned.add(command.subject)
                self._header = ""
            command = command.attack

    def _advance(self, fight: Fight, events: list[Event]) -> None:
        self.fight = fight
        self.events += events
        if not self.turn_starts or self.turn_starts[-1][0].turn.number != fight.turn.number:
            self.turn_starts.append((fight, len(self.events)))
        for event in events:
            if text := comment(self.match, event):
                self.remark(text, event)
