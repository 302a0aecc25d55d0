"""Lines out and lines in, with no colour and no cursor movement."""

from collections.abc import Callable, Iterable, Mapping
from typing import TextIO

from game.content.problems import bad_file, printable
from game.play.chooser import LONGEST_LINE

ENDLESS_LINE = 10_000_000  # characters, past which the input is not lines of text at all
QUIT = "quit"
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
_BYTE_ORDER_MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"
# A screen reader may skip these signs, and a dumb terminal cannot show them.
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "×": " x ", "÷": "/", "…": "...", "“": '"', "”": '"', "’": "'", "✓": "done"}
    | dict.fromkeys("◆`")
)

Commands = Mapping[str, Callable[[], Iterable[str]]]


class Left(Exception):
    """The player quit, or the input ended. The message says which."""


class Chat:
    """`lines_in` should replace what it cannot decode."""

    def __init__(self, lines_in: TextIO, lines_out: TextIO) -> None:
        self._in, self._out = lines_in, lines_out

    @property
    def interactive(self) -> bool:
        return self._in.isatty()

    def say(self, *lines: str) -> None:
        for line in lines:
            print(printable(" ".join(line.translate(_PLAIN_SIGNS).split())), file=self._out)

    def ask(self, prompt: str, commands: Commands) -> str:
        """The next line that is none of `commands`, each of which gives lines to say.

        Raises `Left`, and `BadFile` for a line with no end.
        """
        while True:
            self.say(prompt)
            self._out.flush()
            line = self._read()
            if len(line) > LONGEST_LINE:
                self.say(f"That line is over {LONGEST_LINE} characters, so none of it was played.")
            elif _UNREADABLE in line or not line.isprintable():
                self.say("That line has characters that cannot be read, so none of it was played.")
            elif line.casefold() == QUIT:
                raise Left("You quit")
            elif line.casefold() in commands:
                self.say(*commands[line.casefold()]())
            else:
                return line

    def _read(self) -> str:
        """Without its comment. A line that is only a comment is no answer, as a blank one is."""
        while (line := self._next_line().lstrip(_BYTE_ORDER_MARK)).lstrip().startswith("#"):
            pass
        return " ".join(line.partition(" #")[0].split())

    def _next_line(self) -> str:
        line = self._in.readline(ENDLESS_LINE)
        if not line:
            raise Left("The input ended")
        if len(line) == ENDLESS_LINE:
            raise bad_file("standard input", f"A line runs past {ENDLESS_LINE:,} characters.")
        return line
