"""A finished transcript, played back against the clock."""

from collections import deque
from itertools import cycle, islice

from game.ai.reflexes import Typed
from game.play.count import RunningCount
from game.play.pace import seconds_in
from game.play.struggle import RunningStruggle
from game.play.timed_fight import Stage, TimedFight
from game.rules.commands import TYPO
from game.rules.parser import read_line
from game.rules.saga.struggles import figures_of
from game.transcripts.reading import Transcript
from game.transcripts.recorded_fight import LogLine, RecordedFight
from game.transcripts.referee import score

SPEEDS = (0.5, 1.0, 2.0, 4.0)
KEY_SECONDS = 0.12  # a transcript times whole words, so their keys are spread out before them


class Replay(TimedFight):
    def __init__(self, transcript: Transcript) -> None:
        scored, notes = score(transcript).recorded, transcript.heading
        super().__init__(
            RecordedFight(scored.match, notes.seed, notes.difficulty, notes.pace, notes.place)
        )
        self.transcript = transcript
        self.playing = True
        self._script = deque(line for line in scored.log if line.kind != "comment")

    def update(self, clock: float, keys_drained: bool = True) -> None:
        if self.playing:
            super().update(clock)
        else:
            self.hold()

    def step(self) -> None:
        """Pause, one move or one count further on."""
        self.playing, seen = False, len(self.recorded.log)
        while len(self.recorded.log) == seen and self.stage is not Stage.OVER:
            self.skip()
            self.hold()
            super().update(0)
        self.hold()
        self.changes += 1

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]
        self.changes += 1

    def _carry_on(self) -> None:
        # What was said in a wind-up, such as `fly` or `forfeit`, comes before its count.
        fight = self.recorded.fight
        no_count_next = fight.count and not (self._script and self._script[0].kind == "number")
        if no_count_next or (fight.struggle and not fight.count and not self._pushes()):
            self.count = None
            self._enter(Stage.MOVE)
        else:
            super()._carry_on()

    def _find_move(self) -> None:
        if not self._script:
            self._enter(Stage.OVER)
            return
        line = self._script.popleft()
        assert line.seat is not None
        self.recorded.say(line.seat, line.text)
        self.happened = []
        self._present()
        if self.stage is Stage.MOVE and not self._script:
            self._enter(Stage.OVER)

    def _pushes(self) -> list[tuple[int, int]]:
        """Each seat and its syllables, if the next two lines are the two sides of a struggle."""
        fight, found = self.recorded.fight, []
        for line in islice(self._script, 2):
            if line.seat is not None and line.kind == "move":
                command = read_line(fight, line.seat, line.text)[0]
                found += [(line.seat, command.number)] if command.verb in ("push", "pass") else []
        whole = len(found) == 2 and fight.struggle and fight.struggle.first_push is None
        return found if whole else []

    def _begin_struggle(self, began: float) -> RunningStruggle:
        fight = self.recorded.fight
        struggle = RunningStruggle(fight, began, figures_of(fight.match.rules).beats)
        for seat, pushed in self._pushes():
            shout = islice(cycle(struggle.pushers[seat].heard.shout), pushed)
            struggle.script(seat, [(n / (pushed + 0.5), word) for n, word in enumerate(shout, 1)])
        self._script.popleft()
        self._script.popleft()
        return struggle

    def _begin_count(self, beats: float) -> RunningCount:
        lines = self._count_lines()
        first = sum(line.kind == "number" for line in lines)
        mine = self.recorded.fight.actor == 0
        seconds = beats * ((mine and seconds_in(self.transcript.heading.pace)) or 1)
        seconds = max(seconds, *((line.at or 0) + 0.01 for line in lines))
        for line in lines:
            if line.kind == "move" and line.seat is not None:
                self.recorded.say(line.seat, line.text)  # an attacker may `fly` in the middle of it
        self._will_type(_timed(lines, seconds / first))
        return RunningCount(self.recorded, self.now, seconds)

    def _count_lines(self) -> list[LogLine]:
        lines = [self._script.popleft()]
        counting = lines[0].text != "1"
        while self._script and (counting or self._script[0].kind == "word"):
            lines.append(line := self._script.popleft())
            counting = counting and (line.kind, line.text) != ("number", "1")
        return lines


def _timed(lines: list[LogLine], beat: float) -> list[Typed]:
    """Words with no recorded time are spread over the beat in which they were written."""
    beats: list[list[LogLine]] = []
    for line in lines:
        if line.kind == "number":
            beats.append([])
        elif line.kind == "word":
            beats[-1].append(line)
    typed: list[Typed] = []
    for index, words in enumerate(beats):
        for position, word in enumerate(words, 1):
            previous = typed[-1].ended if typed else 0
            ended = word.at or (index + position / (len(words) + 1)) * beat
            # It must stay on its own side of each number, since a feint comes with one.
            ended = max(previous, min(max(ended, (index + 0.01) * beat), (index + 0.99) * beat))
            began = max(previous, ended - KEY_SECONDS * (len(word.text) + 1))
            typed.append(Typed(word.text, TYPO, began, ended))
    return typed
