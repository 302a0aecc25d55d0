"""The four trials of a breakthrough. Each is scored in letters, against a goal set by the pace."""

from dataclasses import dataclass
from random import Random

from game.campaign.definitions.training import Trial, TrialKind
from game.campaign.state.training import MOST_TRIAL_KEYS, TrialRecord
from game.play.pace import Pace
from game.play.typed_text import BACKSPACE, ERASERS, edited

UNTIMED_KEYS_A_LETTER = 1.25  # spaces are optional, so their share of the budget goes on letters
RUB_OUT = "<"  # how a record keeps Backspace, since a save holds no control character


class TrialRun:
    """The clock starts with the first letter. Untimed, it is each letter that moves it on."""

    def __init__(self, trial: Trial, pace: Pace, dice: Random, record: TrialRecord) -> None:
        self.trial, self.pace, self.dice = trial, pace, dice
        self.words = [word.casefold() for word in trial.words]
        self.goal = max(1, round(trial.goal * trial.seconds / pace.beat))
        self.seconds, self.score = 0.0, 0.0
        self.typed, self.words_done, self.slips = "", 0, 0
        self.keys: list[tuple[float, str]] = []
        self._last: float | None = None  # on the game's clock
        self.set_up()
        for seconds, char in record.keys:
            self._pass(seconds - self.seconds)
            self._take(char)
        self._pass(record.seconds - self.seconds)

    @property
    def record(self) -> TrialRecord:
        return TrialRecord(str(self.pace), tuple(self.keys), self.seconds)

    @property
    def timed(self) -> bool:
        return not self.pace.keys_per_beat

    @property
    def waiting(self) -> bool:
        """Whether the clock stands still until the next letter."""
        return self._last is None

    @property
    def share(self) -> float:
        return min(1.0, self.score / self.goal)

    @property
    def done_well(self) -> bool:
        return self.score >= self.goal

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.trial.seconds - self.seconds)

    @property
    def letters_left(self) -> int:
        """Of an untimed trial."""
        return round(self.seconds_left / self._a_letter)

    @property
    def over(self) -> bool:
        return self.done_well or not self.seconds_left or len(self.keys) >= MOST_TRIAL_KEYS

    @property
    def _a_letter(self) -> float:
        return self.pace.beat * UNTIMED_KEYS_A_LETTER / (self.pace.keys_per_beat or 1)

    def update(self, now: float) -> None:
        if self.timed and self._last is not None and now > self._last:
            self._pass(now - self._last)
            self._last = now

    def key(self, char: str, at: float) -> None:
        self.update(at)
        char = RUB_OUT if char in ERASERS else char.casefold()[:1]
        if char.isalpha() and self._last is None:
            self._last = at
        if char.isalpha() or (char in (" ", RUB_OUT) and self.typed):
            self._take(char)
        if char.isalpha() and not self.timed:
            self._pass(self._a_letter)

    def _take(self, char: str) -> None:
        if not self.over:
            self.keys.append((self.seconds, char))
            self.press(char)

    def _pass(self, seconds: float) -> None:
        if seconds > 0 and not self.over:
            seconds = min(seconds, self.seconds_left)
            self.seconds = round(self.seconds + seconds, 6)
            self.time_passes(seconds / self.pace.beat)

    # What each kind of trial fills in

    def set_up(self) -> None:
        self.dice.shuffle(self.words)

    def time_passes(self, beats: float) -> None:
        """After `seconds` has moved on."""

    def word(self, ahead: int = 0) -> str:
        return self.words[(self.words_done + ahead) % len(self.words)]

    @property
    def wanted(self) -> str:
        """A right letter to type next."""
        return self.word()[len(self.typed) :][:1]

    def press(self, char: str) -> None:
        """A right letter scores at once, and a wrong one need not be rubbed out."""
        if char == self.wanted:
            self.typed, self.score = self.typed + char, self.score + 1
            if self.typed == self.word():
                self.typed, self.words_done = "", self.words_done + 1
        elif char.isalpha():
            self.slip()

    def slip(self) -> None:
        self.slips += 1


class Lift(TrialRun):
    """Speed: the same words again and again, under a boulder that is always sinking."""

    def set_up(self) -> None:
        """They keep their order."""

    def time_passes(self, beats: float) -> None:
        self.score = max(0, self.score - beats * self.trial.sinks)


class Gather(TrialRun):
    """Accuracy: a slip spills some of all that has been gathered."""

    def set_up(self) -> None:
        super().set_up()
        self._spilt_at = (-1, "")

    def slip(self) -> None:
        """Fingers run on after a slip, so it spills only once until the right letter comes."""
        if self._spilt_at != (self.words_done, self.typed):
            self._spilt_at = self.words_done, self.typed
            self.score = self.score * (100 - self.trial.spills) // 100
            super().slip()


@dataclass
class Hornet:
    word: str
    flown: float  # from 0, to 1 as it gets past


class Catch(TrialRun):
    """Choosing: words fly past in lanes, and only a whole one scores."""

    LANES = 3

    def set_up(self) -> None:
        self.hornets: list[Hornet] = []
        self.chased: Hornet | None = None
        for lane in range(self.LANES):
            self.hornets.append(Hornet(self._fresh_word(), lane / (self.LANES + 2)))

    def _fresh_word(self) -> str:
        """Its first letter picks it out from the others, if the words allow."""
        initials = [hornet.word[0] for hornet in self.hornets]
        return self.dice.choice([w for w in self.words if w[0] not in initials] or self.words)

    def _replace(self, hornet: Hornet, flown: float = 0) -> None:
        if hornet is self.chased:
            self.chased, self.typed = None, ""
        hornet.word, hornet.flown = self._fresh_word(), flown

    def time_passes(self, beats: float) -> None:
        for hornet in self.hornets:
            hornet.flown += beats / self.trial.flight
        # In the order that they get past, so that the dice fall alike however time is cut up.
        while (first := max(self.hornets, key=lambda each: each.flown)).flown >= 1:
            self._replace(first, first.flown - 1)

    @property
    def wanted(self) -> str:
        newest = min(self.hornets, key=lambda each: each.flown)
        return (self.chased or newest).word[len(self.typed)]

    def press(self, char: str) -> None:
        if char == RUB_OUT:
            self.chased, self.typed = None, ""
            return
        fitting = (each for each in self.hornets if each.word[0] == char)
        hornet = self.chased or next(fitting, None)
        if hornet and hornet.word[len(self.typed)] == char:
            self.chased, self.typed = hornet, self.typed + char
            if self.typed == hornet.word:
                self.score, self.words_done = self.score + len(hornet.word), self.words_done + 1
                self._replace(hornet)
        elif char.isalpha():
            self.slip()


class Recall(TrialRun):
    """Memory: ever more words at once. Reading them is free, and they vanish at the first key."""

    FIRST_ROW, LONGEST_ROW = 2, 5

    def set_up(self) -> None:
        super().set_up()
        self.row = [self.word(ahead) for ahead in range(self.FIRST_ROW)]
        self.answers: list[str] = []  # to the words of this row
        self.hidden = False

    @property
    def wanted(self) -> str:
        word = self.row[len(self.answers)]
        return word[len(self.typed)] if word.startswith(self.typed) else " "

    def press(self, char: str) -> None:
        word, self.hidden = self.row[len(self.answers)], True
        if char != " ":
            self.typed = edited(self.typed, BACKSPACE if char == RUB_OUT else char)
        if self.typed == word:
            self.score += len(word)
        elif char == " ":
            self.slip()
        else:
            return
        self.answers.append(self.typed)
        self.typed, self.words_done = "", self.words_done + 1
        if len(self.answers) == len(self.row):
            length = min(self.LONGEST_ROW, len(self.row) + 1)
            self.row, self.answers = [self.word(ahead) for ahead in range(length)], []
            self.hidden, self._last = False, None


_KINDS: dict[TrialKind, type[TrialRun]] = {
    "lift": Lift,
    "gather": Gather,
    "catch": Catch,
    "recall": Recall,
}


def begin_trial(
    trial: Trial, pace: Pace, dice: Random, record: TrialRecord | None = None
) -> TrialRun:
    return _KINDS[trial.kind](trial, pace, dice, record or TrialRecord())
