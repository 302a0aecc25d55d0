"""A panel of text beside a menu. The menu has the arrows, so one key pages through it."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static


class LongText(VerticalScroll, can_focus=False):
    DEFAULT_CLASSES = "panel"

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, text: Content) -> None:
        self.query_one(Static).update(text)
        self.scroll_home(animate=False)

    def read_on(self) -> None:
        """Down a page, and from the end back to the top."""
        at_end = self.scroll_y >= self.max_scroll_y
        self.scroll_to(y=0 if at_end else self.scroll_y + self.size.height, animate=False)
