"""What a run and a chase share: the moving picture, the word, the footing and the clock."""

from collections.abc import Callable

from rich.segment import Segment
from textual.app import ComposeResult
from textual.binding import Binding
from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.snake_way.course import Course, Result
from game.campaign.state.campaign import Attempt
from game.play.campaign.session import CampaignSession
from game.play.campaign.typed_run import TypedRun
from game.ui.campaign.page import showing_refusal
from game.ui.campaign.typed_page import GRACE, TypedPage
from game.ui.widgets.moving_picture import MovingPainter
from game.ui.widgets.painted import Painted
from game.ui.widgets.pixels import Pixels

FRAME = 1 / 20
HURRY = 0.3  # the share of a word's time at which its bar turns red
GO_ON = Binding("escape", "back", "Go on", key_display="Esc")


class RunScreen(TypedPage):
    """`end` is told the result as soon as it is known, so quitting cannot undo a fall."""

    DEFAULT_CSS = """
    RunScreen {
        Pixels { height: 1fr; }
        #desk { height: 4; }
    }
    """

    BINDINGS = [Binding("escape", "give_up", "Give up", key_display="Esc"), GO_ON]

    painter: MovingPainter
    call = verdict_if_passed = verdict_if_not = ""

    def __init__(
        self, session: CampaignSession, ahead: Course, end: Callable[[Campaign, Result], None]
    ) -> None:
        super().__init__(session)
        self.end, self.calm = end, self.game.settings.reduced_motion
        self.run = TypedRun(ahead, session.drill_pace(self.game.settings), self.campaign.attempt)
        self.best_before = self.campaign.state.travels.best_streak

    def body(self) -> ComposeResult:
        yield Pixels()
        yield Painted(id="desk")

    def on_mount(self) -> None:
        self.set_interval(FRAME, self.tick)

    def on_resize(self) -> None:
        self._show()

    def attempt(self, now: float) -> Attempt | None:
        return self.run.attempt(now)

    def typed(self, char: str, at: float) -> None:
        self.run.key(char, at)
        self.tick()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "give_up" or self.ended is None

    def action_give_up(self) -> None:
        self.run.give_up(self.game.clock())
        self.tick()

    def tick(self) -> None:
        if not self.is_attached:
            return
        if self.ended is None:
            run, now = self.run, self.game.clock()
            run.update(now - GRACE)
            with showing_refusal(self):
                if run.passed is None:
                    self.session.note_attempt(run.attempt(now))
                else:
                    self.ended = now
                    self.refresh_bindings()
                    self.session.do(self.end, run.result)
        self._show()

    def _show(self) -> None:
        for stage in self.query(Pixels):
            if stage.size.area:
                stage.show(self.painter(stage.size.width, 2 * stage.size.height, self.game.clock()))
        for desk in self.query("#desk").results(Painted):
            width = self.size.width
            over = self.run.passed is not None
            rows = self._verdict(width) if over else [self._prompt(width), self._clock(width)]
            desk.show([self.progress_row(width), self._standing(width), *rows])

    def progress_row(self, width: int) -> Strip:
        ink, share = self.game.ink, self.run.done / len(self.run.course.hurdles)
        return ink.row(width, [ink(" "), ink.bar(share, max(0, width - 2), ink.palette.green)])

    def _standing(self, width: int) -> Strip:
        ink, run, colours = self.game.ink, self.run, self.game.ink.palette
        word = run.done + 1 if run.passed is None else run.done
        left = [
            ink.faint(" Footing "),
            ink("● " * run.footing, colours.green if run.footing > 1 else colours.red),
            ink.faint("○ " * run.missed),
            ink.faint("  Streak "),
            ink(str(run.streak), colours.gold, bold=True),
            ink.faint(self.aside()),
        ]
        return ink.row(width, left, [ink.faint(f"Word {word} of {len(run.course.hurdles)} ")])

    def aside(self) -> str:
        return ""

    def _word(self, word: str, colour: str) -> list[Segment]:
        """What has been typed turns to capitals, so that it shows without colour."""
        ink, right = self.game.ink, self.run.right(word)
        typed = ink(f" {word[:right].upper()}", ink.palette.green, bold=True)
        return [typed, ink(word[right:], ink.palette.night, bold=True, on=colour)]

    def _prompt(self, width: int) -> Strip:
        ink, run, colours = self.game.ink, self.run, self.game.ink.palette
        hurdle = run.hurdle
        call = hurdle.obstacle.call if hurdle.obstacle else self.call
        line = [ink(f" {call}:".rjust(width // 2 - 14)), *self._word(hurdle.word, colours.gold)]
        if run.treat:
            line += [ink.faint("   or first"), *self._word(run.treat, colours.blue)]
        if coming := run.course.hurdles[run.done + 1 :]:
            line.append(ink.faint(f"   then {coming[0].word}"))
        return ink.row(width, line)

    def _clock(self, width: int) -> Strip:
        ink, run, colours, now = self.game.ink, self.run, self.game.ink.palette, self.game.clock()
        if run.since is None:
            waiting = "Type the word. Nothing moves until your first key."
            return ink.row(width, [ink.faint(waiting.center(width))])
        left, share = max(0, run.allowed - run.spent(now)), 1 - run.used(now)
        label = f"{left:4.1f}s" if run.timed else f"{left:2.0f} keys"
        bar = ink.bar(share, max(0, width - 12), colours.orange if share > HURRY else colours.red)
        return ink.row(width, [ink(" "), ink.chip(label, colours.gold), bar])

    def _verdict(self, width: int) -> list[Strip]:
        ink, run = self.game.ink, self.run
        said, colour = self.verdict_if_not, ink.palette.red
        if run.passed:
            said, colour = self.verdict_if_passed, ink.palette.green
            if run.best == len(run.course.hurdles):
                said += " Not one wrong key."
        return [
            ink.row(width, [ink(said.center(width), colour, bold=True)]),
            ink.row(width, [ink.faint("Enter goes on.".center(width))]),
        ]
