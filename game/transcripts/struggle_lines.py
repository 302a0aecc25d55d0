"""In a chat room both fighters shout a struggle at once, over as many lines as they like (9.7)."""

from collections.abc import Sequence

from game.rules.commands import PASS
from game.rules.parser import split_words
from game.rules.saga.shouts import right_syllables, syllables
from game.rules.state import Fight
from game.transcripts.last_beat import commands_in
from game.transcripts.reading import Line
from game.transcripts.referee_calls import called_number


class Shouting:
    """What each fighter has shouted so far in the struggle that `fight` waits on."""

    def __init__(self, fight: Fight) -> None:
        assert fight.struggle
        self.outside = fight._replace(struggle=None)
        self.shouts = [syllables(fight.match.rules, move) for move in fight.struggle.moves]
        self.count_is_due = bool(fight.queue or fight.struggle.counter)
        self.words: tuple[list[str], list[str]] = ([], [])

    def pushes(self, seat: int) -> int:
        return right_syllables(self.shouts[seat], self.words[seat])

    def take(self, lines: Sequence[Line], at: int) -> bool:
        """Take in the line at `at`, unless the struggle is over before it."""
        line = lines[at]
        if line.seat is None:
            if called_number(line.words):
                return not self.count_is_due
            return not (line.speaker == "referee" and all(self.words))
        if self._is_move(line, line.seat, lines[at + 1 : at + 2]):
            return False
        self.words[line.seat].extend(split_words(line.words))
        return True

    def _is_move(self, line: Line, seat: int, following: Sequence[Line]) -> bool:
        """A short name such as `zap` is a syllable too. It is the move if a count follows."""
        commands = commands_in(self.outside, line)
        if not commands or (commands == [PASS] and not self.words[seat]):
            return False
        with_it = right_syllables(self.shouts[seat], [*self.words[seat], *split_words(line.words)])
        counted = any(each.seat is None and called_number(each.words) for each in following)
        return with_it == self.pushes(seat) or (counted and bool(self.words[seat]))
