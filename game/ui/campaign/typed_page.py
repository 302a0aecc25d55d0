"""What a drill and a run share: keys go to the game until it ends, and quitting keeps its place."""

from abc import abstractmethod

from textual import events

from game.campaign.state.campaign import Attempt
from game.ui.campaign.page import CampaignPage, showing_refusal
from game.ui.terminal.keys import typed_char

GRACE = 0.25  # seconds for keys that were typed in time to arrive
SETTLE = 0.6  # and after the end, for the rest to be dropped


class TypedPage(CampaignPage[None]):
    TAKES_WORDS = True

    ended: float | None = None

    @abstractmethod
    def attempt(self, now: float) -> Attempt | None:
        """Where the game stands, to be saved."""

    @abstractmethod
    def typed(self, char: str, at: float) -> None:
        """A key, while the game lasts."""

    def on_unmount(self) -> None:
        if self.ended is None:
            with showing_refusal(self):
                self.session.note_attempt(self.attempt(self.game.clock()), leaving=True)

    def on_key(self, event: events.Key) -> None:
        if self.ended is not None:
            if event.key == "enter" and self.game.arrival(event) >= self.ended + SETTLE:
                event.stop()  # or it would go on to the next screen's bindings
                self.leave()
        elif char := typed_char(event):
            self.typed(char, self.game.arrival(event))

    def on_paste(self) -> None:
        self.notify("No pasting!", severity="warning")
