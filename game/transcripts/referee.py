"""Score a transcript by playing it again. Of the referee's words only the count is believed."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from game.ai.combos import as_hard_as
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, combo_length
from game.rules.commands import CLOSE, Command, Refused
from game.rules.engine import begin, step, step_together
from game.rules.match import FOE, Match
from game.rules.parser import Unknown, read_line
from game.rules.saga.pushes import push_command
from game.rules.state import Fight
from game.rules.techniques.flight import Flight
from game.transcripts.last_beat import begins_turn, commands_in
from game.transcripts.reading import Line, Transcript
from game.transcripts.recorded_fight import Heard, RecordedFight
from game.transcripts.referee_calls import called_number
from game.transcripts.struggle_lines import Shouting


class Refusal(NamedTuple):
    line: int
    reason: str


@dataclass(frozen=True)
class Score:
    recorded: RecordedFight
    refused: list[Refusal]

    def as_json(self) -> dict[str, Any]:
        fight, outcome = self.recorded.fight, self.recorded.fight.outcome
        winner = outcome.winner if outcome else None
        off = {"abilities_off": list(ids)} if (ids := fight.match.abilities_off) else {}
        return {
            "result": "unfinished" if outcome is None else "tie" if winner is None else "win",
            "winner": None if winner is None else fight.match.sheets[winner].id,
            "reason": outcome.reason if outcome else None,
            "rounds": fight.round,
            "fighters": {
                side.kit.sheet.id: {
                    "name": side.name,
                    "hp": side.hp,
                    "energy": side.energy,
                    "pl": side.pl,
                    "tail": side.tail,
                    "dead": side.dead,
                }
                for side in fight.sides
            },
            "refused": [refusal._asdict() for refusal in self.refused],
            **off,
        }


def score(transcript: Transcript) -> Score:
    """An attack left at the end with no count lands undefended."""
    referee = _Referee(transcript)
    referee.read()
    referee.land_uncounted()
    return Score(referee.recorded, sorted(referee.refused, key=lambda refusal: refusal.line))


def rebuild(transcript: Transcript) -> RecordedFight:
    """The fight as it broke off. An attack whose count never closed is back in its wind-up."""
    referee = _Referee(transcript, end_closes_count=transcript.heading.version is None)
    referee.read()
    return referee.recorded


def resume(transcript: Transcript) -> RecordedFight:
    """As `rebuild`, but a combo that the player was facing is rolled anew.

    Quitting is then no way to study it, nor, since the new one is as hard, to get an easier one.
    The player's own combo stays, and so does the foe's answer to it.
    """
    recorded = rebuild(transcript)
    count = recorded.fight.count
    if count and count.attack.seat == FOE and (seen := count.attack.strikes):
        dice = Random(f"{transcript.heading.seed} {len(transcript.lines)} {seen}")
        recorded.rethrow(as_hard_as(seen, dice))
    return recorded


def _number(line: Line) -> int:
    return called_number(line.words) if line.seat is None and line.spoken else 0


def _counting_down(lines: list[Line]) -> set[Line]:
    """The numbers whose speaker's next number is a lower one."""
    latest: dict[str, Line] = {}
    found = set()
    for line in filter(_number, lines):
        if (before := latest.get(line.speaker)) and _number(line) < _number(before):
            found.add(before)
        latest[line.speaker] = line
    return found


def _only_flies(commands: list[Command]) -> bool:
    return all(command.verb == Flight.verb for command in commands)


def _any_time(commands: list[Command]) -> bool:
    return all(ACTIONS[command.verb].any_time for command in commands)


def _with_opener(transcript: Transcript) -> Match:
    match = transcript.match
    if match.first is not None:
        return match
    fight = begin(match)
    acting = (line.seat for line in transcript.lines if not _only_flies(commands_in(fight, line)))
    return replace(match, first=next(acting, None))


def _landed(fight: Fight) -> Fight:
    while fight.count:
        fight, _ = step(fight, fight.actor, CLOSE)
    return fight


class _Referee:
    def __init__(self, transcript: Transcript, end_closes_count: bool = True) -> None:
        notes = transcript.heading
        match = _with_opener(transcript)
        self.recorded = RecordedFight(
            match, notes.seed, notes.difficulty, notes.pace, notes.place, notes.boss
        )
        self.refused = [
            Refusal(line.number, "This line has no 'Speaker:' in front.")
            for line in transcript.lines
            if not line.spoken
        ]
        self.lines = [line for line in transcript.lines if line.spoken and line.words]
        self.counting_down = _counting_down(self.lines)
        self.at = 0
        self.is_recording = notes.version is not None
        self.end_closes_count = end_closes_count
        self.broken_off = False  # the attack in hand has had a count that never closed
        self.next_move = 0  # the first line ahead that is a number, or a fighter's move

    def read(self) -> None:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if _number(line) and self.recorded.fight.count:
                self._count()
            elif not self.is_recording and self._struggle_begins(line):
                self._struggle()
            else:
                self.at += 1
                if line.seat is not None:
                    self._act(line, line.seat)

    def land_uncounted(self) -> None:
        while self.recorded.fight.count and not self.broken_off:
            self.recorded.open_count()
            self.recorded.close_count()

    def _struggle_begins(self, line: Line) -> bool:
        """A struggle may also follow an attack that nobody counted."""
        fight = self.recorded.fight
        if not fight.match.rules.struggles or (fight.count and self.broken_off):
            return False
        if line.seat is None:
            return bool(fight.struggle and _number(line))
        commands = commands_in(fight, line)
        return bool(_landed(fight).struggle) and not (commands and _any_time(commands))

    def _struggle(self) -> None:
        """Read both fighters' shouts. One who has said nothing by the next move pushes nothing."""
        self.land_uncounted()
        shouting = Shouting(self.recorded.fight)
        while self.at < len(self.lines) and shouting.take(self.lines, self.at):
            self.at += 1
        for _ in shouting.words:
            fight = self.recorded.fight
            self.recorded.play(
                fight.actor, push_command(fight, fight.actor, shouting.pushes(fight.actor))
            )

    def _act(self, line: Line, seat: int) -> None:
        fight = self.recorded.fight
        try:
            commands = self._joined(read_line(fight, seat, line.words), seat)
            if fight.count and not (self.broken_off or self._in_windup(commands)):
                # Tried first, so that a refused line does not cost the defender their count.
                step_together(_landed(fight), seat, commands)
                self.land_uncounted()
            self.recorded.play(seat, *commands)
        except (Unknown, Refused) as reason:
            self.refused.append(Refusal(line.number, str(reason)))

    def _in_windup(self, commands: list[Command]) -> bool:
        """Whether the line came between an attack and its count, rather than after no count."""
        if not _any_time(commands):
            return False
        return self.is_recording or not commands or self._count_follows()

    def _count_follows(self) -> bool:
        self.next_move = max(self.next_move, self.at)
        while self.next_move < len(self.lines):
            line = self.lines[self.next_move]
            if _number(line) or not _any_time(commands_in(self.recorded.fight, line)):
                return line.seat is None
            self.next_move += 1
        return False

    def _joined(self, commands: list[Command], seat: int) -> list[Command]:
        """Take in the following lines of a combo that is written a strike to a line."""
        if not commands or commands[-1].verb != Combo.verb:
            return commands
        fight, combo = _landed(self.recorded.fight), commands[-1]
        with suppress(Refused):
            fight, _ = step_together(fight, seat, commands[:-1])
        length = combo_length(fight.match.rules, fight.sides[seat])
        while len(combo.strikes) < length and self.at < len(self.lines):
            line = self.lines[self.at]
            if line.seat is None and not (self.is_recording or _number(line)):
                self.at += 1  # somebody's remark, between two strikes
                continue
            more = commands_in(fight, line) if line.seat == seat else []
            if [command.verb for command in more] != [Combo.verb]:
                break
            if len(combo.strikes + more[0].strikes) > length:
                break  # a fresh try, not the rest of this one
            combo = more[0]._replace(strikes=combo.strikes + more[0].strikes)
            self.at += 1
        return [*commands[:-1], combo]

    def _count(self) -> None:
        """Read one count, and score it if it reaches 1. Whoever opens it is its referee."""
        defender, first = self.recorded.fight.actor, self.at
        call = self.lines[first]
        self.at += 1
        if self._is_stray(call):
            return
        while _number(call) > 1 and (line := self._next_in_count(call)):
            if _number(line) and line.speaker == call.speaker:
                call = line
            self.at += 1
        lines = self.lines[first : self.at]
        self.broken_off = not (_number(call) == 1 and self._is_closed(defender))
        if not self.broken_off:
            self._score(lines, defender)
            return
        if _number(call) == 1:  # all that is left is the defender's last beat
            lines, self.at = self.lines[first:], len(self.lines)
        self._skip(lines, defender)

    def _is_stray(self, opening: Line) -> bool:
        """Whether the number is an onlooker's, said just before the referee begins."""
        return any(self._takes_over(line, opening) for line in self.lines[self.at : self.at + 1])

    def _takes_over(self, line: Line, call: Line) -> bool:
        """Whether someone else begins a count, where the referee of this one says no more of it."""
        return (
            line.speaker != call.speaker
            and line in self.counting_down
            and call not in self.counting_down
            and _number(line) >= _number(call)
        )

    def _next_in_count(self, call: Line) -> Line | None:
        """The next line, unless it ends the count whose latest number is `call`."""
        if self.at == len(self.lines):
            return None
        line, last_beat = self.lines[self.at], _number(call) == 1
        if line.seat is not None:
            ends = last_beat and line.seat != self.recorded.fight.actor
        elif line.speaker == call.speaker:
            ends = last_beat or _number(line) > _number(call)
        else:
            ends = self._takes_over(line, call)
        return None if ends else line

    def _is_closed(self, defender: int) -> bool:
        """In a recording that broke off, the defender's words may be the last lines."""
        rest = range(self.at, len(self.lines))
        return self.end_closes_count or any(self.lines[at].seat != defender for at in rest)

    def _score(self, lines: list[Line], defender: int) -> None:
        """`lines` run from the count's first number to its 1."""
        self.recorded.open_count()
        for line in lines:
            if line.seat == defender:
                self._hear(line)
            elif line.seat is not None:
                self._interrupt(line, line.seat)
            elif line.speaker == lines[0].speaker:
                self.recorded.call(_number(line) or self.recorded.number)
        self._last_beat(lines[-1], defender)
        self._note(self.recorded.close_count())

    def _last_beat(self, call: Line, defender: int) -> None:
        while line := self._next_in_count(call):
            if line.seat == defender:
                if not self.is_recording and begins_turn(self.recorded, self.lines, self.at):
                    return
                self._hear(line)
            self.at += 1

    def _hear(self, line: Line) -> None:
        self._note(self.recorded.hear(line.words, line.at, line.number))

    def _skip(self, lines: list[Line], defender: int) -> None:
        """A broken-off count scores no defence, but the fighters may still have left in it."""
        for line in lines:
            if _number(line) == 1 and line.speaker != lines[0].speaker:
                reason = f"Only whoever opened the count, on line {lines[0].number}, can end it."
                self.refused.append(Refusal(line.number, reason))
            commands = commands_in(self.recorded.fight, line)
            typed_in_count = line.at is not None or _only_flies(commands)
            leaves = _any_time(commands) and not typed_in_count
            if line.seat is not None and (line.seat != defender or leaves):
                self._interrupt(line, line.seat)

    def _interrupt(self, line: Line, seat: int) -> None:
        try:
            self.recorded.say(seat, line.words)
        except (Unknown, Refused) as reason:
            self.refused.append(Refusal(line.number, str(reason)))

    def _note(self, heard: list[Heard]) -> None:
        self.refused += [Refusal(word.tag, str(word.refusal)) for word in heard if word.refusal]
