"""A master's drill or a sprint: type each line before the bar runs out."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.campaign.campaign import Campaign
from game.campaign.state.campaign import Attempt
from game.play.campaign.session import CampaignSession
from game.play.campaign.typing_drill import UNTIMED_SLIPS, TypingDrill
from game.ui.campaign.page import showing_refusal
from game.ui.campaign.typed_page import GRACE, TypedPage
from game.ui.widgets.painted import Painted
from game.ui.widgets.picture import Painter, Picture


class DrillScreen(TypedPage):
    """`end` is told the result as soon as it is known, so quitting cannot undo a fall."""

    HELP = (
        "Type the bright words. The clock starts with your first key, and Backspace mends a slip."
        " If you quit, it goes on next time from where it stood."
    )
    DEFAULT_CSS = """
    DrillScreen {
        #stage { height: 1fr; }
        #desk { height: 7; padding: 0 2; }
        #clock { height: 1; margin: 0 2 1 2; }
    }
    """
    BINDINGS = [Binding("escape", "back", "Give up", key_display="Esc")]

    def __init__(
        self,
        session: CampaignSession,
        heading: str,
        lines: Sequence[tuple[str, str]],
        painter_at: Callable[[float], Painter],
        end: Callable[[Campaign, bool], None],
    ) -> None:
        super().__init__(session)
        self.heading, self.painter_at, self.end = heading, painter_at, end
        self.drill = TypingDrill(session.campaign, lines, session.drill_pace(self.game.settings))
        self.resumed = bool(session.campaign.attempt)

    def body(self) -> ComposeResult:
        yield Picture(self.painter_at(self.drill.progress), id="stage")
        yield Static(id="desk")
        yield Painted(id="clock")

    def on_mount(self) -> None:
        self.set_interval(0.05, self.tick)
        self._show()

    def attempt(self, now: float) -> Attempt | None:
        return self.drill.attempt(now)

    def typed(self, char: str, at: float) -> None:
        self.drill.key(char, at)
        self.query_one(Picture).paint(self.painter_at(self.drill.progress))
        self.tick()
        self._show()

    def action_back(self) -> None:
        if self.ended is None:
            self.drill.passed = False
            self.tick()
        else:
            self.leave()

    def tick(self) -> None:
        if self.ended is not None or not self.is_attached:
            return
        drill, now, ink = self.drill, self.game.clock(), self.game.ink
        drill.update(now - GRACE)
        left = drill.time_left(now) if drill.timed else UNTIMED_SLIPS - drill.slips
        label = f"{left:4.1f}s" if drill.timed else f"{left} slips"
        share = left / (drill.seconds if drill.timed else UNTIMED_SLIPS)
        for clock in self.query("#clock").results(Painted):
            bar = ink.bar(share, max(0, clock.size.width - 9), ink.palette.orange)
            clock.show([ink.row(clock.size.width, [ink.chip(label, ink.palette.gold), bar])])
        with showing_refusal(self):
            if drill.passed is None:
                self.session.note_attempt(drill.attempt(now))
            else:
                self.ended = now
                self._show()
                self.session.do(self.end, drill.passed)

    def _show(self) -> None:
        self.query_one("#desk", Static).update(self._desk(), layout=False)

    def _desk(self) -> Content:
        drill = self.drill
        if drill.passed is not None:
            verdict = ("Done it!", "bold $success") if drill.passed else ("Missed.", "bold $error")
            wanted = "" if drill.passed else f" {drill.shortfall}"
            return Content.assemble("\n", verdict, wanted, ("\n\nEnter goes on.", "$faint"))
        clock = "goes on with your next key" if self.resumed else "starts with your first key"
        lines = [Content.styled(f"Type the bright words. The clock {clock}.\n", "$faint")]
        for number, (call, answer) in list(enumerate(drill.lines))[max(0, drill.done - 2) :][:4]:
            if number == drill.done:
                right, wrong = answer[: drill.right], drill.typed[drill.right :][-12:]
                words = Content.assemble(
                    (right, "bold $success"),
                    (wrong, "bold $background on $error"),
                    (answer[drill.right :], "bold $background on $accent"),
                )
            else:
                words = Content.styled(answer, "$success" if number < drill.done else "$faint")
            style = "" if number == drill.done else "$faint"
            lines.append(Content.assemble((f"{call}  ", style), words))
        return Content("\n").join(lines)
