"""The Records screen, which shows one of its pages at a time."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import ContentSwitcher, Static

from game.content.problems import printable
from game.storage import records_file
from game.ui.duel.records.feats import FeatsPage
from game.ui.duel.records.fights import FightsPage
from game.ui.duel.records.hands import HandsPage
from game.ui.widgets.menu import Menu
from game.ui.widgets.page import Page

PAGES = ("fights", "typing", "feats")


class RecordsScreen(Page[None]):
    HELP = """
    Every finished fight counts here: in quick duel, the campaign, the tournament and plain mode.
    The dojo's drills and the workshop's trials do not. Left and right turn the page.

    A [b]streak[/] is wins in a row. A loss ends it, and a tie leaves it standing.

    [b]Speed[/] is in words a minute, at five keys to the word, and comes only from timed fights.
    [b]Accuracy[/] counts the slips that you corrected too.

    A [b]feat[/] is won once, when the fight in which you did it is over.
    """
    DEFAULT_CSS = """
    RecordsScreen {
        ContentSwitcher { height: 1fr; }
        #tabs { height: 1; background: $panel; link-style: none; link-background-hover: $line; }
    }
    """
    BINDINGS = [
        Binding("right,tab", "turn(1)", "Page", key_display="←→", priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        *(Binding(str(n + 1), f"open({n})", show=False) for n in range(len(PAGES))),
    ]
    heading = "Records"

    def __init__(self) -> None:
        super().__init__()
        self.records, self.trouble = records_file.read(self.game.home.records)
        self.page = 0

    def body(self) -> ComposeResult:
        yield Static(id="tabs")
        with ContentSwitcher(initial=PAGES[0]):
            yield FightsPage(self.game, self.records, id="fights")
            yield HandsPage(self.game, self.records, id="typing")
            yield FeatsPage(self.game, self.records, id="feats")

    def on_mount(self) -> None:
        if self.trouble:
            self.game.warn(printable(self.trouble))
        fights = sum(score.fights for score in self.records.modes.values())
        self.set_banner(self.heading, f"{fights:,} fight{'s' * (fights != 1)}")
        self.action_open(0)

    def action_turn(self, by: int) -> None:
        self.action_open((self.page + by) % len(PAGES))

    def action_open(self, page: int) -> None:
        self.page = page
        self.query_one(ContentSwitcher).current = PAGES[page]
        self.set_focus(next(iter(self.query(f"#{PAGES[page]} Menu").results(Menu)), None))
        feats = self.game.catalogue.feats
        won = sum(id in self.records.feats for id in feats)
        titles = ("Fights", "Typing", f"Feats {won}/{len(feats)}")
        tabs = [
            Content.from_markup(f"[b $background on $accent] ▶ {title} [/]")
            if number == page
            else Content.from_markup(
                f" [$accent]{number + 1}[/] [@click=screen.open({number})]{title}[/] "
            )
            for number, title in enumerate(titles)
        ]
        self.query_one("#tabs", Static).update(Content(" ").join(tabs))
