"""A scene: a stage, a few lines, and what can be done about them."""

import re
from collections.abc import Sequence
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.campaign.encounters.scenes import GO_ON, LEAVE
from game.campaign.offers import Offer
from game.play.campaign.session import CampaignSession
from game.rules.match import Match
from game.ui.art.canvas import Canvas
from game.ui.campaign.foes import offered_match
from game.ui.campaign.page import OfferPage, stakes_text
from game.ui.campaign.scenes.stage import SETTLING, Stage
from game.ui.widgets.menu import Menu
from game.ui.widgets.moving_picture import FRAME, MovingPainter, MovingPicture

LONGEST_LINE = 104
WIDEST_MENU = 38
MOST_ANSWERS = 9  # rows, at 80×24


class SceneScreen(OfferPage):
    """Gives the chosen offer. Esc skips or walks away if it can, and else leaves the campaign."""

    HELP = """
    While a scene plays, any key finishes it. Move over a choice to see what it costs and what it
    gives. Esc skips a scene, or walks away from one that can wait. Where a choice must be made,
    Esc leaves the campaign, which is saved, and the choice will be here when you return.
    """
    DEFAULT_CSS = """
    SceneScreen {
        MovingPicture { height: 1fr; }
        #answers { border-top: solid $line; }
        #stakes { width: 1fr; padding-left: 1; }
    }
    """
    BINDINGS = [Binding("escape", "back", "Skip or leave", key_display="Esc")]

    def __init__(
        self,
        session: CampaignSession,
        heading: str,
        stage: Stage | MovingPainter,
        text: str,
        offers: Sequence[Offer],
    ) -> None:
        super().__init__(session)
        self.heading, self.stage, self.text, self.offers = heading, stage, text, offers
        self.playing = False
        self.began = self.skipped = 0.0
        self.told = 0

    def body(self) -> ComposeResult:
        stage, self.began = self.stage, self.game.clock()
        if isinstance(stage, Stage):
            self.playing = stage.played and not self.game.settings.reduced_motion
            yield MovingPicture(partial(self._paint, stage), still=stage.settled)
        else:
            yield MovingPicture(stage, still=SETTLING)
        yield Static("" if self.playing else spoken(self.text), id="text")
        answers = Horizontal(Menu(), Static(id="stakes"), id="answers", disabled=self.playing)
        answers.display = not self.playing
        yield answers

    def on_mount(self) -> None:
        self.list_offers(self.offers, tags=False)
        self._fit()
        if self.playing:
            self.set_interval(FRAME, self.tick)

    def show_date(self) -> None:
        if self.playing:
            self.set_banner(self.heading, "any key finishes the scene")
        else:
            super().show_date()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        """The words take only the rows that they need, so that the stage has all the rest."""
        size = self.app.size
        width = min(LONGEST_LINE, size.width - 4)
        margin, gap = (size.width - width) // 2, 1 if size.height >= 32 else 0
        text = self.query_one("#text", Static)
        text.styles.padding = (gap, margin)
        text.styles.height = _rows(spoken(self.text), width) + 2 * gap

        menu = min(WIDEST_MENU, max((cell_len(each.title) for each in self.offers), default=0) + 7)
        stakes = (_rows(stakes_text(each), width + 1 - menu) for each in self.offers)
        rows = min(max([len(self.offers), *stakes]), max(MOST_ANSWERS, size.height // 3))
        answers = self.query_one("#answers")
        answers.styles.padding = (0, margin - 1)
        answers.styles.height = rows + 1 + gap
        self.query_one(Menu).styles.width = menu

    def _paint(self, stage: Stage, width: int, height: int, seconds: float) -> Canvas:
        return stage.paint(width, height, seconds + self.skipped)

    def tick(self) -> None:
        if not (self.playing and isinstance(self.stage, Stage)):
            return
        timeline, seconds = self.stage.timeline, self.game.clock() - self.began
        if seconds >= timeline.length:
            self._finish()
        elif (told := _word_end(self.text, timeline.told(seconds))) != self.told:
            self.told = told
            self.query_one("#text", Static).update(spoken(self.text)[:told], layout=False)

    def _finish(self) -> None:
        assert isinstance(self.stage, Stage)
        self.playing, self.skipped = False, self.stage.settled
        self.show_date()
        self.query_one("#text", Static).update(spoken(self.text))
        answers = self.query_one("#answers")
        answers.display, answers.disabled = True, False
        self.set_focus(self.query_one(Menu))

    def on_key(self, event: events.Key) -> None:
        """The key that finishes a scene does not also answer it, unless it is Esc or help."""
        if self.playing:
            self._finish()
            if event.key not in ("escape", "f1", "f2", "ctrl+q", "ctrl+c"):
                event.stop()
                event.prevent_default()

    def on_click(self) -> None:
        if self.playing:
            self._finish()

    def match_ahead(self) -> Match | None:
        """Wherever the cursor is, since a scene is about one foe."""
        matches = (offered_match(self.campaign, offer) for offer in self.offers)
        return super().match_ahead() or next(filter(None, matches), None)

    def action_back(self) -> None:
        self.leave(next((offer for offer in self.offers if offer.id in (GO_ON, LEAVE)), None))


def _rows(text: Content, width: int) -> int:
    return text.get_height({}, max(1, width)) if text.plain else 0


def _word_end(text: str, place: int) -> int:
    """Text comes a word at a time, so that no word starts on one line and jumps to the next."""
    if not text[place - 1 : place].strip():
        return place
    return place + len(re.split(r"\s", text[place:], maxsplit=1)[0])


def spoken(text: str) -> Content:
    """Speech stands out from narration."""
    parts = re.split(r'("[^"]*")', text)
    return Content.assemble(*((part, "$accent" if n % 2 else "") for n, part in enumerate(parts)))
