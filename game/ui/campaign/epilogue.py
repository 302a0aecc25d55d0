"""After the ending: a curtain call for everyone in the story, and then the run in figures."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from game.campaign import epilogue
from game.campaign.calendar import days
from game.campaign.epilogue import Group, Kind
from game.campaign.saiyan import talents
from game.ui.art.actors import Motion
from game.ui.campaign.page import CampaignPage
from game.ui.campaign.scenes.crowd import Crowd, Sitter
from game.ui.campaign.scenes.stage import SETTLING
from game.ui.widgets.chart import chart, stretched
from game.ui.widgets.moving_picture import MovingPicture

A_PAGE = 14  # people, which is two rows at 80×24
TALLEST_CHART = 4
NEXT_DIMENSION = "snake-way"


class Call(NamedTuple):
    """How a group takes its bow."""

    heading: str
    caption: str
    motion: Motion = "stand"
    dead: bool = False


CALLS: dict[Kind, Call] = {
    "finished": Call("Those you finished", "They have started a club.", dead=True),
    "lost": Call("Those you lost", "Nobody made the wish. They say that it is fine.", dead=True),
    "spared": Call("Those you spared", "Each of them woke up, and had to think about it."),
    "friends": Call("Your friends", "They always said that you would do.", "victory"),
    "allies": Call("Your allies", "They came to end the world, and stayed.", "victory"),
}


class EpilogueScreen(CampaignPage[None]):
    HELP = """
    Enter or the arrows turn the pages, and Esc goes to the last.

    Your Saiyan, and everyone that you fought, can now be picked in a quick duel.
    """
    DEFAULT_CSS = """
    EpilogueScreen {
        MovingPicture { height: 1fr; }
        #caption { height: auto; padding: 0 1; text-align: center; color: $accent; }
        #record, #totals { display: none; }
        #memory { width: 3fr; height: 100%; }
        #growth { width: 2fr; height: 100%; }
        #totals { height: auto; padding: 0 1; text-align: center; }
        &.last #caption { display: none; }
        &.last #record, &.last #totals { display: block; }
    }
    """
    BINDINGS = [
        Binding("enter,space", "go_on", "Go on", key_display="Enter"),
        Binding("left", "turn(-1)", "Pages", key_display="←→"),
        Binding("right", "turn(1)", show=False),
        Binding("escape", "skip", "Skip", key_display="Esc"),
    ]
    heading = "Epilogue"

    def body(self) -> ComposeResult:
        self.groups = epilogue.groups(self.campaign)
        self.pages = [page for group in self.groups for page in _pages(group)]
        self.page = 0
        yield MovingPicture(self._everyone().paint)
        yield Static(id="caption")
        with Horizontal(id="record"):
            lines = Content("\n".join(epilogue.remembered(self.campaign)))
            memory = VerticalScroll(Static(lines), id="memory", classes="panel")
            memory.border_title = Content(f"What they say of {self.campaign.you.name}")
            yield memory
            growth = Static(id="growth", classes="panel")
            growth.border_title = "How you grew"
            yield growth
        yield Static(self._totals(), id="totals")

    def on_mount(self) -> None:
        self.call_after_refresh(self.action_turn, 0)

    def action_go_on(self) -> None:
        if self.page == len(self.pages):
            self.leave()
        else:
            self.action_turn(1)

    def action_skip(self) -> None:
        if self.page == len(self.pages):
            self.leave()
        else:
            self.action_turn(len(self.pages))

    def action_turn(self, by: int) -> None:
        self.page = max(0, min(len(self.pages), self.page + by))
        last = self.page == len(self.pages)
        self.set_class(last, "last")
        heading, crowd = self.heading, self._everyone()
        if not last:
            group = self.pages[self.page]
            call = CALLS[group.kind]
            lines = epilogue.afterwards(self.campaign, group.people) or [call.caption]
            self.query_one("#caption", Static).update(Content("\n".join(lines)))
            heading = f"{self.heading}: {call.heading.lower()}"
            place = NEXT_DIMENSION if call.dead else crowd.place
            crowd = Crowd(self.session.catalogue, place, self._sitters(group))
        self.set_banner(heading, f"{self.page + 1} of {len(self.pages) + 1}")
        self.query_one(MovingPicture).play(crowd.paint, still=SETTLING)

    def _sitters(self, group: Group) -> list[Sitter]:
        cast, call = self.campaign.content.book.characters, CALLS[group.kind]
        return [Sitter(cast[id], call.motion, call.dead) for id in group.people]

    def _everyone(self) -> Crowd:
        """The player at their strongest, with the living, nearest and dearest first."""
        campaign, catalogue = self.campaign, self.session.catalogue
        forms = (catalogue.forms[id] for id in campaign.sheet.forms)
        own_shape = (form for form in forms if not form.sprite)
        best = max(own_shape, key=lambda form: form.multiplier, default=None)
        living = (group for group in reversed(self.groups) if not CALLS[group.kind].dead)
        others = (sitter._replace(motion="stand") for g in living for sitter in self._sitters(g))
        sitters = [Sitter(campaign.sheet, "victory", form=best), *others]
        place = days.ending(campaign).backdrop or campaign.home.backdrop
        return Crowd(catalogue, place, sitters[: 2 * A_PAGE], named=False)

    def _totals(self) -> Content:
        campaign = self.campaign
        held = ", ".join(each.name for each in talents.held(campaign.you, campaign.content.talents))
        counts = map(_counted, reversed(self.groups))
        lines = [
            Content.styled(epilogue.figures(campaign), "$secondary"),
            Content.styled(" · ".join(counts), "$secondary"),
            Content.assemble(("Talents: ", "bold $accent"), held) if held else Content(),
        ]
        return Content("\n").join(line for line in lines if line.plain)

    def on_resize(self) -> None:
        state, size = self.campaign.state, self.app.size
        rows = max(2, min(TALLEST_CHART, size.height // 10))
        columns = max(1, size.width * 2 // 5 - 12)
        pl = [*state.pl_by_day, state.you.stats["pl"]]
        parts = []
        for title, values in (("PL, by day", pl), ("Words a minute, by fight", state.tally.wpm)):
            if values:
                parts += [Content.styled(title, "$faint"), chart(stretched(values, columns), rows)]
        self.query_one("#growth", Static).update(Content("\n").join(parts))
        self.query_one("#record").styles.height = 2 * rows + 4


def _counted(group: Group) -> str:
    singular = {"allies": "ally", "friends": "friend"}.get(group.kind, group.kind)
    return f"{len(group.people)} {singular if len(group.people) == 1 else group.kind}"


def _pages(group: Group) -> list[Group]:
    """Of even size, so that nobody is left to stand alone."""
    count = -(-len(group.people) // A_PAGE)
    return [Group(group.kind, group.people[page::count]) for page in range(count)]
