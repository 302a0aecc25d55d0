"""The hall of fame: every Saiyan who has finished, and the ranks that they have opened."""

from datetime import datetime

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign import hall_of_fame
from game.campaign.content import CampaignContent
from game.campaign.hall_of_fame import Run
from game.campaign.wording import plural
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, newest_campaign
from game.ui.art.canvas import Canvas
from game.ui.campaign.plinths import Statue, plinths
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.page import Page

NOBODY_YET = "Nobody yet. Oob has polished the plinths twice."


class HallOfFameScreen(Page[None]):
    """With `just_finished`, that run is entered and shown first."""

    HELP = """
    Every campaign that you finish is kept here, even if its save is deleted. Finishing opens
    another origin, brings other bosses, and opens the rank above the one that you played. Each
    rank adds its hardship to those below it, and is chosen when you create a Saiyan.
    """
    DEFAULT_CSS = """
    HallOfFameScreen {
        MovingPicture { height: 1fr; }
        #records { height: 9; }
        #names { width: 28; padding: 0; }
        #deeds { width: 1fr; height: 100%; }
        #ranks { display: none; width: 62; height: 100%; }
        #next { height: auto; padding: 0 2; }
        &.wide #ranks { display: block; }
    }
    """
    WIDE = 150  # columns in which the ranks have a panel of their own
    heading = "Hall of fame"

    def __init__(self, just_finished: Run | None = None) -> None:
        super().__init__()
        self.just_finished, self.row = just_finished, 0

    def body(self) -> ComposeResult:
        game, new = self.game, self.just_finished
        hall = finished_runs.hall(game.catalogue, game.home, *filter(None, [new]))
        if hall.trouble:
            game.warn(printable(hall.trouble))
        self.runs = hall.runs[::-1]
        self.row = next((n for n, run in enumerate(self.runs) if new and run.key == new.key), 0)
        yield MovingPicture(self._paint)
        with Horizontal(id="records"):
            yield Vertical(Menu(), id="names", classes="panel")
            yield Static(id="deeds", classes="panel")
            yield Static(id="ranks", classes="panel")
        yield Static(id="next")

    def on_mount(self) -> None:
        self.set_banner(self.heading, plural(len(self.runs), "finished run"))
        names = self.query_one("#names")
        names.display, names.border_title = bool(self.runs), "Saiyans"
        items = [MenuItem(printable(run.name), n, _rank(run)) for n, run in enumerate(self.runs)]
        self.query_one(Menu).offer(items, highlight=self.row)
        self._show()

    def on_resize(self) -> None:
        self.set_class(self.size.width >= self.WIDE and bool(self.runs), "wide")

    def on_menu_moved(self, event: Menu.Moved) -> None:
        self.row = event.choice.value
        self._show()

    def on_menu_chosen(self) -> None:
        if self.just_finished:
            self.leave()

    def _show(self) -> None:
        catalogue, run = self.game.catalogue, self.runs[self.row] if self.runs else None
        definition = catalogue.campaigns.get(run.campaign) if run else None
        content = content_of(catalogue, definition or newest_campaign(catalogue))
        open_rank = hall_of_fame.opened(self.runs, content).rank
        deeds, ranks = self.query_one("#deeds", Static), self.query_one("#ranks", Static)
        ranks.border_title = "Ranks"
        ranks.update(_ranks(content, open_rank))
        if run:
            deeds.border_title = Content(printable(run.name))
            deeds.border_subtitle = f"{datetime.fromtimestamp(run.finished):%d %b %Y}"
            deeds.update(_deeds(run))
        else:
            deeds.border_title = NOBODY_YET
            deeds.update(_ranks(content, open_rank))
        self.query_one("#next", Static).update(_next_run(content, self.runs))

    def _paint(self, width: int, height: int, seconds: float) -> Canvas:
        forms = self.game.catalogue.forms
        statues = [Statue(printable(run.name), run.look, forms.get(run.form)) for run in self.runs]
        return plinths(self.game.catalogue, statues, self.row, width, height, seconds)


def _rank(run: Run) -> str:
    return printable(run.rank_name) or "unranked"


def _deeds(run: Run) -> Content:
    fights = f"{plural(run.fights, 'fight')}, {run.losses:,} lost, {run.spared:,} spared"
    lines = [
        ("Ending", run.ending),
        ("Rank", f"{_rank(run)}, with PL {run.pl:,} in {plural(run.days, 'day')}"),
        ("Record", fights),
        ("Talents", ", ".join(run.talents) or "none"),
        ("Faced", ", ".join(run.alternates)),
        ("Raised", run.origin),
    ]
    return Content("\n").join(
        Content.assemble((f"{label:<8}", "$faint"), printable(text))
        for label, text in lines
        if text
    )


def _ranks(content: CampaignContent, open_rank: int) -> Content:
    rows = [
        Content.assemble(
            (f"{number} {rank.name:<12} ", "bold $accent" if number <= open_rank else "$faint"),
            f"{rank.hardship:<17}",
            ("open" if number <= open_rank else _opens_after(content, number), "$faint"),
        )
        for number, rank in enumerate(content.ranks, 1)
    ]
    return Content("\n").join(rows)


def _opens_after(content: CampaignContent, number: int) -> str:
    return f"finish as {content.ranks[number - 2].name}" if number > 1 else "finish a run"


def _next_run(content: CampaignContent, runs: list[Run]) -> Content:
    later_run, number = hall_of_fame.opened(runs, content)
    if not later_run:
        return Content.styled("Finish a campaign, and your Saiyan stands here.", "$faint")
    rank = content.ranks[number - 1] if number else None
    named = {
        "another origin": content.later_origins,
        "other bosses": content.alternates,
        f"the rank {rank.name if rank else ''}": rank,
    }
    if not (opened := ", ".join(name for name, thing in named.items() if thing)):
        return Content("")
    hardship = f"\n{rank.hardship}: {rank.about}" if rank else ""
    return Content.assemble(("Open for a new run: ", "bold $success"), f"{opened}.{hardship}")
