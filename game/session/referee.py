"""Score a transcript by playing it again. Of the referee's words only the count is believed."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.rules.attacks import Combo, combo_length
from game.rules.commands import CLOSE, Command, Refused
from game.rules.engine import begin, step, step_together
from game.rules.match import Match
from game.rules.parser import Unknown, plain, read_line
from game.rules.state import Fight
from game.rules.techniques.flight import Flight
from game.session.bout import Bout, Heard
from game.storage.transcript import Line, Transcript


class Refusal(NamedTuple):
    line: int
    reason: str


@dataclass(frozen=True)
class Score:
    bout: Bout
    refused: list[Refusal]

    def as_json(self) -> dict[str, Any]:
        fight, outcome = self.bout.fight, self.bout.fight.outcome
        winner = outcome.winner if outcome else None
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
        }


def score(transcript: Transcript) -> Score:
    """An attack left at the end with no count lands undefended."""
    referee = _Referee(transcript)
    if not referee.read():
        referee.land_uncounted()
    return Score(referee.bout, sorted(referee.refused, key=lambda refusal: refusal.line))


def resume(transcript: Transcript) -> Bout:
    """The bout as it broke off. An attack whose count never closed is back in its wind-up."""
    referee = _Referee(transcript)
    referee.read()
    return referee.bout


def _number(line: Line) -> int:
    digits = plain(line.words).rstrip("… ")
    bare = line.seat is None and line.spoken and digits.isdecimal() and len(digits) < 4
    return int(digits) if bare else 0


def _commands(fight: Fight, line: Line) -> list[Command]:
    with suppress(Unknown):
        return [] if line.seat is None else read_line(fight, line.seat, line.words)
    return []


def _only_flies(commands: list[Command]) -> bool:
    return all(command.verb == Flight.verb for command in commands)


def _with_opener(transcript: Transcript) -> Match:
    match = transcript.match
    if match.first is not None:
        return match
    fight = begin(match)
    acting = (line.seat for line in transcript.lines if not _only_flies(_commands(fight, line)))
    return replace(match, first=next(acting, None))


def _landed(fight: Fight) -> Fight:
    while fight.count:
        fight, _ = step(fight, fight.actor, CLOSE)
    return fight


class _Referee:
    def __init__(self, transcript: Transcript) -> None:
        notes = transcript.heading
        match = _with_opener(transcript)
        self.bout = Bout(match, notes.seed, notes.difficulty, notes.pace, notes.place, notes.boss)
        self.refused = [
            Refusal(line.number, "This line has no 'Speaker:' in front.")
            for line in transcript.lines
            if not line.spoken
        ]
        self.lines = [line for line in transcript.lines if line.spoken and line.words]
        self.at = 0

    def read(self) -> bool:
        """Play every line. True if they end in a count that never reached 1."""
        broken_off = False
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if _number(line) and self.bout.fight.count:
                broken_off = not self._count()
                continue
            self.at += 1
            if line.seat is not None:
                self._act(line, line.seat, broken_off)
        return broken_off

    def land_uncounted(self) -> None:
        while self.bout.fight.count:
            self.bout.open_count()
            self.bout.close_count()

    def _act(self, line: Line, seat: int, broken_off: bool) -> None:
        fight = self.bout.fight
        try:
            commands = self._joined(read_line(fight, seat, line.words), seat)
            if fight.count and not broken_off and not self._in_windup(commands):
                # Tried first, so that a refused line does not cost the defender their count.
                step_together(_landed(fight), seat, commands)
                self.land_uncounted()
            self.bout.play(seat, *commands)
        except (Unknown, Refused) as reason:
            self.refused.append(Refusal(line.number, str(reason)))

    def _in_windup(self, commands: list[Command]) -> bool:
        """Whether the line was said between an attack and a count that does follow."""
        if [command.verb for command in commands] == ["forfeit"]:
            return True
        for line in self.lines[self.at : self.at + 20]:
            if line.seat is not None or _number(line):
                return line.seat is None and _only_flies(commands)
        return False

    def _joined(self, commands: list[Command], seat: int) -> list[Command]:
        """Take in the following lines of a combo that is written a strike to a line."""
        if not commands or commands[-1].verb != Combo.verb:
            return commands
        fight, combo = _landed(self.bout.fight), commands[-1]
        with suppress(Refused):
            fight, _ = step_together(fight, seat, commands[:-1])
        length = combo_length(fight.match.rules, fight.sides[seat])
        while len(combo.strikes) < length and self.at < len(self.lines):
            line = self.lines[self.at]
            more = _commands(fight, line) if line.seat == seat else []
            if [command.verb for command in more] != [Combo.verb]:
                break
            combo = more[0]._replace(strikes=combo.strikes + more[0].strikes)
            self.at += 1
        return [*commands[:-1], combo]

    def _count(self) -> bool:
        """Read one count, and score it if it reaches 1."""
        defender, first = self.bout.fight.actor, self.at
        number = _number(self.lines[first])
        self.at += 1
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if number == 1 and line.seat != defender:
                break
            if number > 1 and (_number(line) > number or self._leaves(line)):
                return False
            number = _number(line) or number
            self.at += 1
        if number == 1:
            self._score(self.lines[first : self.at], defender)
        return number == 1

    def _leaves(self, line: Line) -> bool:
        """A forfeit with no number after it ends a count that was broken off."""
        if line.seat is None or plain(line.words) != "forfeit":
            return False
        return not any(map(_number, self.lines[self.at : self.at + 20]))

    def _score(self, lines: list[Line], defender: int) -> None:
        self.bout.open_count()
        for line in lines:
            if line.seat == defender:
                self._note(self.bout.hear(line.words, line.at, line.number))
            elif line.seat is None:
                self.bout.call(_number(line) or self.bout.number)
            elif _only_flies(_commands(self.bout.fight, line)):
                self._act(line, line.seat, broken_off=True)
            else:
                self.refused.append(Refusal(line.number, "The attacker waits out the count."))
        self._note(self.bout.close_count())

    def _note(self, heard: list[Heard]) -> None:
        self.refused += [Refusal(word.tag, str(word.refusal)) for word in heard if word.refusal]
