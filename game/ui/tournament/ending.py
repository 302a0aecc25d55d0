"""How it ended, and a few lines to paste to a friend."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.tournament import announcer
from game.tournament.summary import summary
from game.tournament.tournament import Tournament
from game.ui.art.canvas import Canvas
from game.ui.tournament import pictures
from game.ui.tournament.bracket_screen import BracketScreen
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.page import Page


class EndingScreen(Page[bool]):
    """True for another tournament."""

    HELP = """
    [b]C[/] asks the terminal to put these lines on the clipboard. Not every terminal will, so they
    are also printed when the game closes.

    The last line gives a friend the same draw, the same results in the other matches, and the same
    first choice of talents.
    """
    DEFAULT_CSS = """
    EndingScreen MovingPicture { height: 1fr; }
    EndingScreen #said { padding: 0 1; max-height: 4; }
    EndingScreen #summary { height: auto; max-height: 10; }
    """
    BINDINGS = [
        Binding("c", "copy", "Copy", key_display="C"),
        Binding("b", "bracket", "Bracket", key_display="B"),
        Binding("enter", "again", "Another tournament", key_display="Enter"),
    ]

    def __init__(self, tournament: Tournament) -> None:
        super().__init__()
        self.tournament, self.lines = tournament, "\n".join(summary(tournament))
        self.heading = (
            "Champion!" if tournament.state.won else f"Out in the {tournament.round_name}"
        )

    def body(self) -> ComposeResult:
        yield MovingPicture(self._ring)
        yield Static(self._what_next(), id="said")
        panel = Static(Content(self.lines), id="summary", classes="panel")
        panel.border_title = "To paste to a friend"
        panel.border_subtitle = "C copies it, and it is printed when you quit"
        yield panel

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.lines)
        self.query_one("#summary").border_subtitle = "Copied, if your terminal allows it"

    def action_bracket(self) -> None:
        self.app.push_screen(BracketScreen(self.tournament, len(self.tournament.state.winners)))

    def action_again(self) -> None:
        self.leave(True)

    def _what_next(self) -> Content:
        state, ranks = self.tournament.state, self.tournament.content.ranks
        said = Content.styled(announcer.latest(self.tournament), "$primary")
        if not state.opened_a_rank:
            return said
        if state.terms.rank >= len(ranks):
            return Content.assemble(said, ("\nThat was the highest rank there is.", "bold $accent"))
        rank = ranks[state.terms.rank]
        opened = (
            f"\nRank {state.terms.rank + 1}, {rank.name}, is open. Its hardship: {rank.hardship}."
        )
        return Content.assemble(said, (opened, "bold $accent"))

    def _ring(self, width: int, height: int, seconds: float) -> Canvas:
        tournament, won = self.tournament, self.tournament.state.won
        fallen = [tournament.opponent(round) for round in range(tournament.state.wins)]
        winner = tournament.you if won else tournament.opponent()
        fallen += [] if won else [tournament.you]
        place = tournament.content.definition.backdrop
        return pictures.last_standing(
            self.game.catalogue, place, winner, fallen, won, width, height, seconds
        )
