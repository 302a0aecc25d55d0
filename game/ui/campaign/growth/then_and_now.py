"""After a boss: the same attack a saga ago and today, side by side."""

from math import ceil

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign.dates import week_of
from game.campaign.encounters.growth import Hit, ThenAndNow
from game.play.campaign.session import CampaignSession
from game.ui.campaign.growth.throw import Throw
from game.ui.campaign.page import CampaignPage
from game.ui.widgets.chart import chart, stretched
from game.ui.widgets.demonstration import ENDS, IN_FLIGHT
from game.ui.widgets.moving_picture import MovingPicture

OLD_POWER, MOST_POWER = 0.45, 1.7  # how large the two blasts are drawn
FADED = 0.3
CHART_FROM = 30  # rows in which there is room for a chart too


class ThenAndNowScreen(CampaignPage[None]):
    HELP = """
    Your oldest blast, thrown by the rules at the boss whom you have just beaten: once as you were,
    and once as you are. It is not dodged, and the boss has no tricks. The gap is the damage that
    comes of the difference in PL.
    """
    DEFAULT_CSS = """
    ThenAndNowScreen {
        #pair { height: 1fr; }
        #then, #now { width: 1fr; border: round $line; border-title-color: $foreground; }
        #climb { height: auto; }
        #now { border: round $primary; border-title-color: $accent; }
        MovingPicture { height: 1fr; }
        .figures { height: auto; min-height: 4; padding: 0 1; }
        #moral { height: auto; padding: 0 2; text-align: center; color: $accent; text-style: bold; }
    }
    """
    BINDINGS = [Binding("enter,space", "go_on", "Go on", key_display="Enter")]

    def __init__(self, session: CampaignSession, growth: ThenAndNow, place: str) -> None:
        super().__init__(session)
        self.growth, self.place = growth, place
        self.heading = "How far you have come"

    def body(self) -> ComposeResult:
        day, then, now, _ = self.growth
        catalogue, today = self.session.catalogue, self.campaign.state.day
        power = min(MOST_POWER, max(1, OLD_POWER * now.pl / max(1, then.pl)))
        when = f"A saga ago, in week {week_of(day)}" if day > 1 else "On your first day"
        with Horizontal(id="pair"):
            yield _panel("then", when, Throw(catalogue, self.place, then, OLD_POWER, dusk=FADED))
            yield _panel("now", f"Now, on day {today}", Throw(catalogue, self.place, now, power))
        climb = Static(id="climb", classes="panel")
        climb.border_title = "Base PL, day by day"
        yield climb
        yield Static(Content(moral(self.growth)), id="moral")

    def on_resize(self) -> None:
        (width, height), climb = self.size, self.query_one("#climb", Static)
        climb.display = height >= CHART_FROM
        pl = [*self.campaign.state.pl_by_day, self.campaign.you.stats["pl"]]
        columns = max(1, width - len(f"{max(pl):,}") - 5)
        climb.update(chart(stretched(pl, columns), max(2, height // 5)))

    def action_go_on(self) -> None:
        self.leave()


def _panel(id: str, title: str, throw: Throw) -> Vertical:
    picture = MovingPicture(throw.paint, still=IN_FLIGHT, loop=ENDS)
    panel = Vertical(picture, Static(figures(throw.hit), classes="figures"), id=id)
    panel.border_title = title
    return panel


def figures(hit: Hit) -> Content:
    return Content.assemble(
        (f"PL {hit.pl:,}", "bold"),
        (f"  {hit.form.name}" if hit.form else "", "$secondary"),
        f"\n{hit.move.name}: ",
        (f"{hit.damage.total:,} damage", "bold $accent"),
        (f"\n{hit.damage}", "$faint"),
        f"\nEnergy for {hit.throws:,}: ",
        (f"{hit.throws * hit.damage.total:,} damage", "bold $accent"),
    )


def moral(growth: ThenAndNow) -> str:
    """A little more PL adds little to one hit, so then it is all that the energy pays for."""
    _, then, now, talents = growth
    foe, more = now.target, now.damage.total - then.damage.total
    before, after = (ceil(foe.hp / max(1, hit.damage.total)) for hit in (then, now))
    spent_then, spent_now = (hit.throws * hit.damage.total for hit in (then, now))
    told = f"{now.pl / max(1, then.pl):.1f} times the PL, and "
    if then.damage.total <= 0 < now.damage.total:
        told += f"{more:+,} damage a hit. {foe.name} would not have felt it."
    elif after < before:
        told += f"{more:+,} damage a hit. {foe.name} falls in {after}, not {before}."
    elif now.throws > then.throws:
        told += f"{spent_now - spent_then:+,} damage before you tire."
    else:
        told += f"{more:+,} damage a hit."
    return f"{told}\nNew since then: {', '.join(talents)}." if talents else told
