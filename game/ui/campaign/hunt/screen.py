"""The search: a drawn map, the radar's shading, and a clock that runs down."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt, journeys, travel
from game.campaign.dragon_balls.advice import advice
from game.campaign.guard import Act, P
from game.campaign.offers import Closed
from game.ui.art.canvas import rgb
from game.ui.campaign.hunt.map import PixelMap, TextMap, cell_at
from game.ui.campaign.hunt.readings import readings
from game.ui.campaign.hunt.scope import scope
from game.ui.campaign.hunt.text_map import LEGEND
from game.ui.campaign.page import CampaignPage, news_line
from game.ui.widgets.pixels import Pixels

FRAME = 1 / 10
SCOPE_FROM = 32  # rows of the terminal
STRIDE = 3  # cells


class HuntScreen(CampaignPage[bool]):
    """True if the player means to go on searching once the agenda is dealt with."""

    HELP = """
    [b]Ping[/] and the radar locks on to the nearest ball. Every cell where it could be turns
    bright. Move a few cells sideways and ping again: where the rings cross, little is left.
    More int narrows the rings. After your first ball each has a twist, named above the map.

    [b]D[/] digs your cell and the eight around it. Once one hole is enough, [b]Enter[/] goes there
    and digs. [b]Shift[/] and an arrow goes three cells, and a click goes anywhere.

    A [b]number[/] visits that landmark; a star means that it has something for you. Your rival
    walks straight toward a ball each night, and [b]R[/] goes after their bag.
    """
    DEFAULT_CSS = """
    HuntScreen {
        #twist, #advice { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        #search, #scope { height: 1fr; }
        #map { width: 1fr; }
        #radar { width: 23%; min-width: 25; max-width: 48; height: 100%; }
        #readings { height: auto; text-wrap: nowrap; text-overflow: ellipsis; }
        #told { height: 2; padding: 0 1; }
    }
    """
    MOVEMENT_KEYS = ("h", "j", "k", "l")
    BINDINGS = [
        Binding("up,k", "walk(0, -1)", "Move", key_display="←↑↓→"),
        Binding("down,j", "walk(0, 1)", show=False),
        Binding("left,h", "walk(-1, 0)", show=False),
        Binding("right,l", "walk(1, 0)", show=False),
        Binding("shift+up", "stride(0, -1)", show=False),
        Binding("shift+down", "stride(0, 1)", show=False),
        Binding("shift+left", "stride(-1, 0)", show=False),
        Binding("shift+right", "stride(1, 0)", show=False),
        Binding("space,p", "ping", "Ping", key_display="Space"),
        Binding("enter", "fetch", "Fetch", key_display="Enter"),
        Binding("d", "dig", "Dig", key_display="D"),
        Binding("r", "chase", "Rival", key_display="R"),
        Binding("e", "camp", "Sleep", key_display="E"),
        *(Binding(str(number + 1), f"visit({number})", show=False) for number in range(9)),
    ]

    def body(self) -> ComposeResult:
        self.heading = f"Searching {self.campaign.world.name}"
        self.in_text = self.game.plain or self.game.no_color
        self.map = (TextMap if self.in_text else PixelMap)(self.game, self.campaign)
        yield Static(id="twist")
        with Horizontal(id="search"):
            yield self.map
            with Vertical(id="radar", classes="panel"):
                yield Pixels(id="scope")
                yield Static(id="readings")
        yield Static(id="told")
        yield Static(id="advice")

    def on_mount(self) -> None:
        self.query_one("#radar").border_title = "Dragon radar"
        self._tell(news_line(self.campaign))
        self._show()
        if not self.game.settings.reduced_motion:
            self.set_interval(FRAME, self.tick)

    def on_resize(self) -> None:
        self.query_one("#scope").display = self.size.height >= SCOPE_FROM and not self.in_text
        self.call_after_refresh(self._show)

    def tick(self) -> None:
        if self.topmost and isinstance(self.map, PixelMap):
            self.map.paint()
            self._paint_scope()

    def action_walk(self, across: int, down: int) -> None:
        self._do(hunt.walk, across, down)

    def action_stride(self, across: int, down: int) -> None:
        for _ in range(STRIDE):
            self._do(hunt.walk, across, down)

    def action_ping(self) -> None:
        self._do(hunt.ping)

    def action_dig(self) -> None:
        self._do(hunt.dig)

    def action_fetch(self) -> None:
        self._do(journeys.fetch)

    def action_chase(self) -> None:
        self._do(journeys.chase)

    def action_visit(self, number: int) -> None:
        self._do(journeys.visit, number)

    def action_camp(self) -> None:
        end = hub.day_end(self.campaign)
        if end.id == "sleep" and not end.warning:
            self._do(days.take, end)
        self.leave(False)

    def on_click(self, event: events.Click) -> None:
        if goal := cell_at(self.map, self.campaign, event.screen_offset):
            self._do(journeys.go_to, goal)

    def _do(self, choice: Act[P], *args: P.args, **kwargs: P.kwargs) -> None:
        if not self.topmost:
            return
        try:
            self.session.do(choice, *args, **kwargs)
        except Closed as reason:
            self._tell(Content.styled(str(reason), "bold $error"), lingers=False)
            return
        if self.campaign.step or self.session.unsaved:
            self.leave(True)
            return
        news = news_line(self.campaign)
        # What happened on the way stays up while the player walks on.
        if news or not (self._lingers and choice is hunt.walk):
            self._tell(news)
        self._show()

    def _tell(self, message: Content, lingers: bool = True) -> None:
        self._lingers = lingers
        if self.in_text and not message:
            message = Content.styled(LEGEND, "$faint")
        self.query_one("#told", Static).update(message, layout=False)

    def _show(self) -> None:
        self.show_date()
        self.map.changed()
        self._paint_scope()
        panel = self.query_one("#readings", Static)
        panel.update(readings(self.campaign, panel.size.width))
        self.query_one("#twist", Static).update(self._headline(), layout=False)
        self.query_one("#advice", Static).update(Content(advice(self.campaign)), layout=False)

    def _paint_scope(self) -> None:
        picture, game = self.query_one("#scope", Pixels), self.game
        if picture.display and picture.size.area:
            seconds = 0 if game.settings.reduced_motion else game.clock()
            night = rgb(game.ink.palette.night)
            paint = scope(game.catalogue, self.campaign, night, seconds)
            picture.show(paint(picture.size.width, 2 * picture.size.height))

    def _headline(self) -> Content:
        if twist := hunt.radar(self.campaign).twist:
            return Content.assemble((f"{twist.name}:", "bold $accent"), " ", twist.rule)
        gear = ", ".join(each.name for each in travel.gear(self.campaign))
        return Content.styled(f"You have: {gear}." if gear else self.campaign.world.about, "$faint")
