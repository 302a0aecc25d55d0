"""A run on Snake Way, or the chase on the planet."""

from collections.abc import Callable

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.snake_way import course, journey, planet
from game.campaign.snake_way.course import Course, Result
from game.campaign.snake_way.definitions import Road, Way
from game.campaign.wording import plural
from game.play.campaign.session import CampaignSession
from game.play.campaign.typed_run import TypedRun
from game.ui.campaign.page import CampaignPage, showing_refusal
from game.ui.campaign.snake_way import running
from game.ui.campaign.snake_way.route import route
from game.ui.campaign.snake_way.screens import STYLES
from game.ui.campaign.training.drill import GRACE, SETTLE
from game.ui.terminal.keys import typed_char
from game.ui.widgets.moving_picture import MovingPainter
from game.ui.widgets.painted import Painted
from game.ui.widgets.pixels import Pixels

FRAME = 1 / 20
HURRY = 0.3  # the share of a word's time at which its bar turns red


class RunScreen(CampaignPage[None]):
    """`end` is told the result as soon as it is known, so quitting cannot undo a fall."""

    CSS_PATH = STYLES
    TAKES_WORDS = True
    BINDINGS = [Binding("escape", "back", "Give up", key_display="Esc")]

    painter: MovingPainter
    call = verdict_if_passed = verdict_if_not = ""

    def __init__(
        self, session: CampaignSession, ahead: Course, end: Callable[[Campaign, Result], None]
    ) -> None:
        super().__init__(session)
        self.end, self.calm = end, self.game.settings.reduced_motion
        self.run = TypedRun(ahead, session.drill_pace(self.game.settings), self.campaign.attempt)
        self.best_before = self.campaign.state.travels.best_streak
        self.ended: float | None = None

    def body(self) -> ComposeResult:
        yield Pixels()
        yield Painted(id="desk")

    def on_mount(self) -> None:
        self.set_interval(FRAME, self.tick)

    def on_resize(self) -> None:
        self._show()

    def on_unmount(self) -> None:
        if self.ended is None:
            with showing_refusal(self):
                self.session.note_attempt(self.run.attempt(self.game.clock()), leaving=True)

    def on_key(self, event: events.Key) -> None:
        if self.ended is not None:
            if event.key == "enter" and self.game.arrival(event) >= self.ended + SETTLE:
                event.stop()  # or it would go on to the next screen's bindings
                self.leave()
        elif char := typed_char(event):
            self.run.key(char, self.game.arrival(event))
            self.tick()

    def on_paste(self) -> None:
        self.notify("No pasting!", severity="warning")

    def action_back(self) -> None:
        if self.ended is None:
            self.run.give_up(self.game.clock())
            self.tick()
        else:
            self.leave()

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
                    self.session.do(self.end, run.result)
        self._show()

    def _show(self) -> None:
        for stage in self.query(Pixels):
            if stage.size.area:
                stage.show(self.painter(stage.size.width, 2 * stage.size.height, self.game.clock()))
        for desk in self.query("#desk").results(Painted):
            width = self.size.width
            rows = self._prompt(width) if self.run.passed is None else self._verdict(width)
            desk.show([self.progress_row(width), self._standing(width), *rows])

    def progress_row(self, width: int) -> Strip:
        ink, share = self.game.ink, self.run.done / len(self.run.course.hurdles)
        return ink.row(width, [ink(" "), ink.bar(share, max(0, width - 2), ink.palette.green)])

    def _standing(self, width: int) -> Strip:
        ink, run, colours = self.game.ink, self.run, self.game.ink.palette
        words = len(run.course.hurdles)
        left = [
            ink.faint(" Footing "),
            ink("● " * run.footing, colours.green if run.footing > 1 else colours.red),
            ink.faint("○ " * run.missed),
            ink.faint("  Streak "),
            ink(str(run.streak), colours.gold, bold=True),
            ink.faint(self.aside()),
        ]
        return ink.row(width, left, [ink.faint(f"Word {min(words, run.done + 1)} of {words} ")])

    def aside(self) -> str:
        return ""

    def _word(self, word: str, colour: str) -> list[Segment]:
        """What has been typed turns to capitals, so that it shows without colour."""
        ink, right = self.game.ink, self.run.right(word)
        typed = ink(f" {word[:right].upper()}", ink.palette.green, bold=True)
        return [typed, ink(word[right:], ink.palette.night, bold=True, on=colour)]

    def _prompt(self, width: int) -> list[Strip]:
        ink, run, colours = self.game.ink, self.run, self.game.ink.palette
        hurdle, now = run.hurdle, self.game.clock()
        call = hurdle.obstacle.call if hurdle.obstacle else self.call
        line = [ink(f" {call}:".rjust(width // 2 - 14)), *self._word(hurdle.word, colours.gold)]
        line += [
            ink.faint(f"   then {each.word}") for each in run.course.hurdles[run.done + 1 :][:1]
        ]
        treat = [ink.faint("or first"), *self._word(run.treat, colours.blue), ink(" ")]
        if run.since is None:
            clock = [ink.faint("Type the word. Nothing moves until your first key.".center(width))]
        else:
            left, share = max(0, run.allowed - run.spent(now)), 1 - run.used(now)
            label = f"{left:4.1f}s" if run.timed else f"{left:2.0f} keys"
            bar = ink.bar(
                share, max(0, width - 12), colours.orange if share > HURRY else colours.red
            )
            clock = [ink(" "), ink.chip(label, colours.gold), bar]
        return [ink.row(width, line, treat if run.treat else ()), ink.row(width, clock)]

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


class RoadRunScreen(RunScreen):
    HELP = """
    Type each word before its obstacle reaches you. One that gets there first costs a footing, and
    with none left you fall. A streak of words with no wrong key wins a footing back.

    A blue word is lost change: type it before the gold one, if you have the time. You keep it
    unless you fall. A wrong key is ignored, so there is nothing to delete. Untimed, every key
    brings the obstacle nearer.

    Esc before your first key walks instead, and after it jumps off. If you quit, the run goes on
    next time from where it stood.
    """
    BINDINGS = [
        Binding("escape", "walk", "Walk instead", key_display="Esc"),
        Binding("escape", "back", "Jump off", key_display="Esc"),
    ]
    verdict_if_passed, verdict_if_not = "Made it!", "Over the edge."

    def __init__(self, session: CampaignSession, road: Road, way: Way) -> None:
        super().__init__(session, course.for_way(session.campaign, road, way), journey.end_run)
        self.heading, self.road, self.way = f"Snake Way: {way.say}", road, way
        self.painter = running.on_the_road(session, road, way, self.run, self.calm)
        self.began_at = self.campaign.state.stretch

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        begun = self.run.since is not None or self.campaign.attempt is not None
        return action != "walk" or not (begun or self.ended)

    def on_key(self) -> None:
        if self.run.since is None:
            self.call_later(self.refresh_bindings)

    def action_walk(self) -> None:
        with showing_refusal(self):
            self.session.do(journey.walk_instead)
            self.leave()

    def progress_row(self, width: int) -> Strip:
        covered = self.way.stretches * self.run.done / len(self.run.course.hurdles)
        return route(self.game.ink, self.campaign, width, self.began_at + covered)

    def aside(self) -> str:
        run, notes = self.run, [f" (best {max(self.best_before, self.run.best)})"]
        if run.missed and run.passed is None:
            wind = run.course.second_wind
            notes.append(f"{plural(wind - run.streak % wind, 'clean word')} to a footing")
        if run.picked:
            notes.append(f"+{len(run.picked) * self.road.treat_zeni:,} zeni")
        return "   ".join(notes)


class ChaseScreen(RunScreen):
    HELP = """
    Type each word before its bar runs out, to close the gap. A wrong key is ignored. If you quit,
    the chase goes on next time from where it stood.
    """
    call, verdict_if_passed, verdict_if_not = "After him", "Got him!", "He is away."

    def __init__(self, session: CampaignSession, road: Road) -> None:
        chase = planet.chase_ahead(session.campaign)
        super().__init__(session, course.for_chase(session.campaign, chase), planet.end_chase)
        self.heading = chase.say
        self.painter = running.chasing(session, road.planet, chase, self.run, self.calm)
