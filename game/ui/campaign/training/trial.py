"""A breakthrough's trial: ten seconds of typing that cannot be failed."""

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.strip import Strip

from game.campaign.training import breakthroughs
from game.campaign.wording import plural
from game.play.campaign.session import CHECKPOINT, CampaignSession
from game.play.campaign.trials import Catch, Recall, TrialRun, begin_trial
from game.play.pace import pace_for
from game.ui.art.canvas import Canvas
from game.ui.campaign.page import CampaignPage, showing_refusal
from game.ui.campaign.training.grounds import setting_for
from game.ui.campaign.training.trial_pictures import marked, trial_picture
from game.ui.ink import Ink, wrap
from game.ui.terminal.keys import typed_char
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.painted import Painted

GRACE = 0.15  # seconds for keys that were typed in time to arrive
SETTLE = 0.6  # and after the end, for the rest to be dropped
WORDS_AHEAD = 5


class TrialScreen(CampaignPage[None]):
    """The result is saved as soon as it is known."""

    DEFAULT_CSS = """
    TrialScreen MovingPicture { height: 1fr; }
    TrialScreen #desk { height: 7; padding: 0 2; }
    """
    HELP = """
    A trial cannot be failed: a choice of talents always follows. Fill the bar in time, and there
    is one more to choose from.

    The clock starts with your first letter, and spaces are up to you. If you quit, it goes on next
    time from where it stood.
    """
    TAKES_WORDS = True
    BINDINGS = [Binding("escape", "back", "Skip", key_display="Esc")]

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session)
        campaign = self.campaign
        self.discipline = breakthroughs.discipline_of(campaign)
        self.heading = f"Breakthrough: {self.discipline.name}"
        record = breakthroughs.current(campaign).record
        pace = pace_for(session.catalogue, self.game.settings, record.pace)
        dice = breakthroughs.dice(campaign, "trial")
        self.run = begin_trial(self.discipline.trial, pace, dice, record)
        self.setting = setting_for(session.catalogue, campaign, self.discipline)
        self.ended: float | None = None
        self._saved = self.game.clock()

    def body(self) -> ComposeResult:
        yield MovingPicture(self._picture)
        yield Painted(id="desk")

    def on_mount(self) -> None:
        self.set_interval(0.08, self.tick)

    def on_resize(self) -> None:
        self.tick()

    def on_unmount(self) -> None:
        self._save()

    def on_key(self, event: events.Key) -> None:
        if self.ended is None:
            if char := typed_char(event):
                self.run.key(char, self.game.arrival(event))
                self.tick()
        elif event.key == "enter" and self.game.arrival(event) >= self.ended + SETTLE:
            event.stop()  # or it would go on to the next screen's bindings
            self.leave()

    def on_paste(self) -> None:
        self.notify("No pasting!", severity="warning")

    def action_back(self) -> None:
        self._end()
        self.leave()

    def tick(self) -> None:
        if not self.is_attached:
            return
        now = self.game.clock()
        self.run.update(now - GRACE)
        if self.run.over:
            self._end()
        elif now - self._saved >= CHECKPOINT:
            self._save()
        if self.game.settings.reduced_motion:
            self.query_one(MovingPicture).paint()
        self.query_one("#desk", Painted).show(self._desk(self.size.width - 4))

    def _save(self) -> None:
        self._saved, record = self.game.clock(), self.run.record
        if self.ended is None and record.keys:
            with showing_refusal(self):
                if record != breakthroughs.current(self.campaign).record:
                    self.session.do(breakthroughs.note_trial, record)

    def _end(self) -> None:
        if self.ended is None:
            self.ended = self.game.clock()
            with showing_refusal(self):
                self.session.do(breakthroughs.end_trial, self.run.done_well)

    def _picture(self, width: int, height: int, seconds: float) -> Canvas:
        flourish = 0.0
        if self.ended is not None and self.run.done_well and not self.game.settings.reduced_motion:
            flourish = min(60, self.game.clock() - self.ended)
        return trial_picture(self.setting, self.run, width, height, seconds, flourish)

    def _desk(self, width: int) -> list[Strip]:
        ink, run, trial = self.game.ink, self.run, self.discipline.trial
        colours, cards = ink.palette, self.campaign.definition.training.offered + run.done_well
        if self.ended is None:
            text, middle = trial.call, _words(ink, run)
        else:
            text = self.campaign.with_name(trial.done_well if run.done_well else trial.done)
            verdict = ink.chip("DONE WELL" if run.done_well else "DONE", colours.gold)
            middle = [verdict, ink(f" Choose from {cards} talents.", bold=True)]
            middle.append(ink.faint(" Enter goes on."))
        margin = ink(" " * max(0, (width - Strip(middle).cell_length) // 2))
        rows = [[ink(line.center(width))] for line in [*wrap(text, width), "", ""][:2]]
        rows += [[margin, *middle], [ink.faint(self._note().center(width))], []]
        left = f"{run.seconds_left:.1f}s" if run.timed else f"{run.letters_left} keys"
        meters = (
            ("Extra talent", run.share, self.discipline.colour, f"{run.share:.0%}"),
            ("Time", run.seconds_left / trial.seconds, colours.orange, left),
        )
        for label, share, colour, figure in meters:
            rows.append(
                [ink(f"{label:<13}"), ink.bar(share, width - 22, colour), ink(f"{figure:>9}")]
            )
        return [ink.row(width, row) for row in rows]

    def _note(self) -> str:
        run = self.run
        if self.ended is not None:
            return ""
        if isinstance(run, Recall) and run.hidden:
            return "Space passes over one that you have forgotten."
        if not run.keys and (owed := self.campaign.you.breakthroughs_owed):
            return f"You are owed {plural(owed, 'talent')}, after one trial. You cannot fail."
        if run.waiting and run.timed:
            return "The clock waits for your next letter. You cannot fail."
        return f"Slips: {run.slips}" if run.slips else ""


def _words(ink: Ink, run: TrialRun) -> list[Segment]:
    colours, parts = ink.palette, []
    if isinstance(run, Catch):
        for hornet in run.hornets:
            chased = hornet is run.chased
            word = marked(hornet.word, run.typed if chased else "")
            parts += [ink.chip(f"{word:<4}", colours.green if chased else colours.gold)]
            parts += [ink.bar(1 - hornet.flown, 8, colours.red), ink("   ")]
    elif isinstance(run, Recall):
        for place, word in enumerate(run.row):
            parts += [_recalled(ink, run, place, word), ink("  ")]
    else:
        parts = [ink.chip(marked(run.word(), run.typed), colours.gold)]
        parts += [ink(f"  {run.word(ahead)}") for ahead in range(1, WORDS_AHEAD)]
    return parts


def _recalled(ink: Ink, run: Recall, place: int, word: str) -> Segment:
    colours = ink.palette
    if not run.hidden:
        return ink.chip(word, colours.gold)
    if place < len(run.answers):
        right = run.answers[place] == word
        return ink(f"{'✓' if right else '✗'}{word} ", colours.green if right else colours.red)
    if place == len(run.answers):
        return ink.chip(run.typed[-12:].upper().ljust(len(word), "_"), colours.gold)
    return ink.faint(f" {'_' * len(word)} ")
