"""The typing warm-up that fits the pace. Its clock starts with the first key."""

from game.content.definitions.practice import PaceRule
from game.play.pace import KEYS_A_WORD
from game.play.typed_text import ERASERS, edited


class WarmUp:
    def __init__(self, rule: PaceRule) -> None:
        self.seconds = rule.warmup_seconds
        self._words = rule.warmup_words or ("dodge",)
        self.began: float | None = None
        self.typed = ""
        self.marks: list[bool] = []

    def word(self, index: int) -> str:
        return self._words[index % len(self._words)]

    def left(self, now: float) -> float:
        return self.seconds if self.began is None else max(0, self.began + self.seconds - now)

    def key(self, char: str, at: float) -> None:
        if not self.left(at):
            return
        if char in ERASERS:
            self.typed = edited(self.typed, char)
        elif not char.isspace():
            self.began = at if self.began is None else self.began
            self.typed += char
        elif self.typed:
            self.marks.append(self.typed.casefold() == self.word(len(self.marks)).casefold())
            self.typed = ""

    @property
    def wpm(self) -> float:
        """Only right words count, as in a fight, with a right beginning of the last one."""
        keys = sum(len(self.word(index)) + 1 for index, right in enumerate(self.marks) if right)
        if self.word(len(self.marks)).startswith(self.typed.casefold()):
            keys += len(self.typed)
        return keys / KEYS_A_WORD * 60 / self.seconds
