"""The search: a drawn map, the radar's shading, and a clock that runs down."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.campaign import today
from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt, travel, world_map
from game.campaign.guard import Act, P
from game.campaign.offers import Closed
from game.campaign.wording import duration, plural
from game.ui.campaign.hunt.map import WorldMap
from game.ui.campaign.page import CampaignPage, news_line
from game.ui.campaign.sheet import balls

CLOCK = 24


class HuntScreen(CampaignPage[bool]):
    """True if the player means to go on searching once the agenda is dealt with."""

    HELP = """
    [b]Ping[/] and the radar locks on to the nearest ball, and says how far off it is. Every cell
    where it could be turns bright. Move a few cells sideways and ping again: where the rings
    cross, little is left. Balls lie only on land, and more int narrows the rings.

    [b]Digging[/] covers your cell and the eight around it. Your pings keep overnight.

    Your rival walks straight toward a ball each night. Stand beside them to win their bag.
    """
    MOVEMENT_KEYS = ("h", "j", "k", "l")
    BINDINGS = [
        Binding("up,k", "walk(0, -1)", "Move", key_display="←↑↓→"),
        Binding("down,j", "walk(0, 1)", show=False),
        Binding("left,h", "walk(-1, 0)", show=False),
        Binding("right,l", "walk(1, 0)", show=False),
        Binding("space,p", "ping", "Ping", key_display="Space"),
        Binding("d,enter", "dig", "Dig", key_display="D"),
        Binding("r", "confront", "Rival", key_display="R"),
        Binding("e", "camp", "End the day", key_display="E"),
    ]

    def body(self) -> ComposeResult:
        self.heading = f"Searching {self.campaign.world.name}"
        with Horizontal(id="search"):
            yield WorldMap(self.campaign)
            yield Static(id="radar", classes="panel")
        yield Static(id="advice")

    def on_mount(self) -> None:
        self.query_one("#radar").border_title = "Dragon radar"
        self.query_one("#radar").border_subtitle = "@ you  ● ball  × hole"
        self._show(news_line(self.campaign))

    def action_walk(self, across: int, down: int) -> None:
        self._do(hunt.walk, across, down)

    def action_ping(self) -> None:
        self._do(hunt.ping)

    def action_dig(self) -> None:
        self._do(hunt.dig)

    def action_confront(self) -> None:
        self._do(hunt.confront)

    def action_camp(self) -> None:
        end = hub.day_end(self.campaign)
        if end.id == "sleep" and not end.warning:
            self._do(days.take, end)
        self.leave(False)

    def on_click(self, event: events.Click) -> None:
        if goal := self.query_one(WorldMap).cell_at(event.screen_offset):
            for x, y in world_map.path(hunt.current(self.campaign).you, goal):
                here = hunt.current(self.campaign).you
                if abs(x - here[0]) + abs(y - here[1]) == 1:
                    self.action_walk(x - here[0], y - here[1])

    def _do(self, choice: Act[P], *args: P.args, **kwargs: P.kwargs) -> None:
        if not self.topmost:
            return
        try:
            self.session.do(choice, *args, **kwargs)
        except Closed as reason:
            self._show(Content.styled(str(reason), "bold $error"))
            return
        if self.campaign.step or self.session.unsaved:
            self.leave(True)
        else:
            self._show(news_line(self.campaign))

    def _show(self, message: Content) -> None:
        self.show_date()
        self.query_one(WorldMap).paint()
        self.query_one("#radar", Static).update(self._radar())
        self.query_one("#advice", Static).update(Content("\n").join([message, self._advice()]))

    def _radar(self) -> Content:
        campaign, economy = self.campaign, self.campaign.economy
        search = hunt.current(campaign)
        left = round(CLOCK * today.minutes_left(campaign) / max(1, today.day_minutes(campaign)))
        low = today.minutes_left(campaign) < economy.dig_minutes
        ground = world_map.terrain(campaign.world, search.you).name
        readings = []
        for number, ping in enumerate(search.pings, 1):
            band = f"{ping.near} to {ping.far}" if ping.far > ping.near else ping.near
            readings.append(f"Ping {number}: {band} cells off\n")
        costs = f"Ping {duration(economy.ping_minutes)} · Dig {duration(economy.dig_minutes)}"
        possible = (
            f"{plural(len(hunt.radar(campaign).possible), 'cell')} possible" if readings else ""
        )
        name = hunt.rival_name(campaign, campaign.world)
        rival = Content.styled(f"{name} is finished", "$faint")
        if hunt.has_rival(campaign, campaign.world):
            holds = f" {name} holds {hunt.held(campaign, 'rival')}"
            rival = Content.assemble((name[:1], "bold $error"), holds)
        return Content.assemble(
            (f"{duration(today.minutes_left(campaign))} left\n", "bold $error" if low else "bold"),
            ("█" * left, "$error" if low else "$accent"),
            ("░" * (CLOCK - left), "$line"),
            (
                f"\nStep {duration(travel.step_minutes(campaign, search.you))} ({ground})\n",
                "$faint",
            ),
            (costs, "$faint"),
            "\n\n",
            balls(campaign),
            f" you hold {hunt.held(campaign)}\n",
            rival,
            "\n\n",
            *readings[-5:],
            (possible, "bold $accent"),
        )

    def _advice(self) -> Content:
        campaign, search = self.campaign, hunt.current(self.campaign)
        possible, here = hunt.radar(campaign).possible, hunt.ball_here(search)
        covered = sum(world_map.within_dig(cell, search.you) for cell in possible)
        marked = any(ball.marked and ball.holder == "ground" for ball in search.balls)
        rival = hunt.rival_name(campaign, campaign.world)
        if hunt.beside_rival(campaign):
            text = f"{rival} is right here. R to have a word."
        elif today.minutes_left(campaign) < hunt.dig_minutes(campaign):
            text = "Too late to dig today. E ends the day; your place and your pings will keep."
        elif here is not None and search.balls[here].marked:
            text = "A ball is within reach. D digs it up."
        elif covered:
            text = f"Digging here covers {covered} of the {plural(len(possible), 'possible cell')}."
        elif marked:
            text = "A ball is marked ● on the map. Get next to it and dig."
        elif not hunt.unfound(search):
            text = f"{rival} has the rest. Get next to them and press R."
        elif possible:
            text = "The ball is in a bright cell. Move a few cells, then ping again."
        else:
            text = "Space pings the radar."
        return Content(text)
