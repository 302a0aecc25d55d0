"""The typing warm-up that fits the beat to the player."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from game.play.pace import FITTED, fitted_beat
from game.play.warmup import WarmUp
from game.rules.definitions import Sheet
from game.ui.app import FiveCount
from game.ui.dojo.coach import dojo_scene
from game.ui.terminal.keys import typed_char
from game.ui.widgets.page import Page
from game.ui.widgets.painted import Painted
from game.ui.widgets.picture import Picture

SETTLE = 1.0  # seconds after the end in which keys still in flight are dropped
SLOWEST = 5  # wpm
MARKS = {True: ("✓", "$success"), False: ("✗", "$error")}


class WarmUpScreen(Page[None]):
    """Sets the fitted pace. Skipping it keeps the fit that there was, or takes the usual one."""

    HELP = """
    Type each word and end it with Space or Enter, at a speed that you could keep up. The game
    then stretches the count so that you get about four dodges into it. It never changes the fit
    by itself, so getting faster pays. Esc skips; Settings has the warm-up too.
    """
    DEFAULT_CSS = """
    WarmUpScreen Picture { height: 1fr; }
    WarmUpScreen #words { height: 9; padding: 1 4; }
    WarmUpScreen Painted#clock { height: 1; margin: 0 4 1 4; }
    """
    TAKES_WORDS = True
    heading = "Warm-up"

    def __init__(self, hero: Sheet | None = None) -> None:
        super().__init__()
        self.hero = hero
        self.warmup = WarmUp(self.game.catalogue.paces[FITTED])
        self._ended: float | None = None

    def body(self) -> ComposeResult:
        yield Picture(dojo_scene(self.game.catalogue, "fists", hero=self.hero))
        yield Static(id="words")
        yield Painted(id="clock")

    def on_mount(self) -> None:
        self.set_banner(self.heading, "Esc skips")
        self.set_interval(0.1, self.tick)
        self.call_after_refresh(self._show_text)

    def on_key(self, event: events.Key) -> None:
        if self._ended is not None:
            if event.key == "enter" and self.game.arrival(event) > self._ended + SETTLE:
                event.stop()  # or it would go on to the next screen's bindings
                self.leave()
        elif char := typed_char(event):
            self.warmup.key(char, self.game.arrival(event))
            self._show_text()

    def on_paste(self) -> None:
        self.game.warn("No pasting! It would fit the count to nobody's hands.")

    def action_back(self) -> None:
        if self.game.settings.fitted_wpm is None:
            self.game.remember(fitted_wpm=self.game.catalogue.paces[FITTED].usual_wpm)
        self.leave()

    def tick(self) -> None:
        now, ink, clock = self.game.clock(), self.game.ink, self.query_one("#clock", Painted)
        left, width = self.warmup.left(now), clock.size.width
        bar = ink.bar(left / self.warmup.seconds, max(0, width - 6), ink.palette.orange)
        clock.show([ink.row(width, [ink.chip(f"{left:>3.0f}s", ink.palette.gold), bar])])
        if not left and self._ended is None:
            self._ended = now
            if self.warmup.wpm >= SLOWEST:
                self.game.remember(fitted_wpm=round(self.warmup.wpm, 1), fights_since_fit=0)
            self._show_text()

    def _show_text(self) -> None:
        text = self._words() if self._ended is None else self._verdict()
        self.query_one("#words", Static).update(text, layout=False)

    def _words(self) -> Content:
        warmup, done = self.warmup, len(self.warmup.marks)
        ahead = " ".join(warmup.word(done + n) for n in range(1, 8))
        mark, colour = MARKS[warmup.marks[-1]] if done else ("", "")
        return Content.assemble(
            f"{warmup.seconds} seconds of typing fits the count to your hands.\n",
            ("End each word with Space. The clock starts with your first key.\n\n", "$faint"),
            "  ",
            (f" {warmup.word(done)} ", "bold $background on $accent"),
            (f" {ahead}\n\n", "$faint"),
            (f"{mark:<3}", colour),
            (warmup.typed[-40:], "bold"),
            ("▏", "$accent"),
        )

    def _verdict(self) -> Content:
        wpm = self.warmup.wpm
        if wpm < SLOWEST:
            return Content(
                "Too few words to measure, so the fit stays as it was.\n\nEnter goes on."
            )
        return Content.assemble(
            (f"{wpm:.0f} words a minute.\n\n", "bold $accent"),
            f"Each beat of your count lasts {fitted_beat(self.game.catalogue, wpm):g} seconds: ",
            "room for about four dodges.\n\n",
            ("Enter goes on.", "$success"),
        )


def warm_up_first(
    game: FiveCount, then: Callable[[], None], pace: str | None = None, hero: Sheet | None = None
) -> None:
    """Before anything timed: the warm-up, if the pace is fitted and has never been."""
    if (pace or game.settings.pace) == FITTED and game.settings.fitted_wpm is None:
        game.push_screen(WarmUpScreen(hero), lambda _: then())
    else:
        then()
