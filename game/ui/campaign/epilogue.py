"""After the ending: who was spared, what was lost, and the campaign in figures."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from game.campaign import epilogue
from game.campaign.calendar import days
from game.ui.art.canvas import Canvas
from game.ui.campaign.page import CampaignPage
from game.ui.widgets.chart import chart
from game.ui.widgets.picture import FIGURE_ROOM, Picture, scene

TALL = 34  # rows in which there is room for a picture too


class EpilogueScreen(CampaignPage[None]):
    HELP = "Your Saiyan, and everyone that you fought, can now be picked in a quick duel."
    BINDINGS = [Binding("enter", "back", "The end", key_display="Enter")]
    heading = "Epilogue"

    def body(self) -> ComposeResult:
        lines = Content("\n").join(
            Content.assemble((label and f"{label} ", "bold $accent"), text)
            for label, text in epilogue.remembered(self.campaign)
        )
        memory = VerticalScroll(Static(lines), id="memory", classes="panel")
        memory.border_title = Content(f"What they say of {self.campaign.you.name}")
        yield Picture(self._photograph)
        yield memory
        yield Static(Content(epilogue.figures(self.campaign)), id="figures")
        with Horizontal(id="charts"):
            for id, title in (("pl", "PL, day by day"), ("wpm", "Words a minute, fight by fight")):
                panel = Static(id=id, classes="panel")
                panel.border_title = title
                yield panel

    def _photograph(self, width: int, height: int) -> Canvas:
        """The player, among as many of the spared as there is room for."""
        campaign, cast = self.campaign, self.campaign.content.book.characters
        fates = campaign.state.fates
        spared = [cast[id] for id in fates if fates[id] == "spared" and id in cast]
        group = spared[::-1][: max(0, width // FIGURE_ROOM - 1)]
        group.insert(len(group) // 2, campaign.sheet)
        place = days.ending(campaign).backdrop or campaign.home.backdrop
        return scene(self.session.catalogue, place, group)(width, height)

    def on_resize(self) -> None:
        state, rows = self.campaign.state, max(3, self.size.height // 4)
        roomy = self.query_one(Picture).display = self.size.height >= TALL
        self.query_one("#memory").styles.height = self.size.height // 3 if roomy else "1fr"
        room = max(1, self.size.width // 2 - 12)
        pl = [*state.pl_by_day, state.you.stats["pl"]]
        for id, values in (("pl", pl), ("wpm", state.tally.wpm)):
            self.query_one(f"#{id}", Static).update(chart(_stretched(values, room), rows))


def _stretched(values: Sequence[int], columns: int) -> list[int]:
    """One value for each column, repeated or thinned to fit, and ending on the last."""
    picks = ((column + 1) * len(values) - 1 for column in range(columns))
    return [values[pick // columns] for pick in picks] if values else []
