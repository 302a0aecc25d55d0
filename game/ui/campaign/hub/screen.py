"""The hub: the week, the coming boss, the sheet, and what today can go on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign import ranks, spending, today
from game.campaign.allies import stories
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.dates import days_to_moon, week_of, weekday
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.guard import Act, P
from game.campaign.offers import Offer
from game.campaign.snake_way import journey
from game.campaign.wording import duration, plural
from game.rules.match import Match
from game.ui.campaign.foes import boss_match
from game.ui.campaign.hub.calendar import CalendarScreen, calendar, weeks_around
from game.ui.campaign.hub.points import PointsScreen
from game.ui.campaign.page import OfferPage, news_line, showing_refusal
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.sheet import full_sheet, short_sheet
from game.ui.settings import SettingsScreen
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.menu import Menu
from game.ui.widgets.painted import Painted
from game.ui.widgets.picture import Picture

PLACES = ("lessons", "search", "town", "road", "allies")
TALL = 34  # rows in which there is room for three weeks


class HubScreen(OfferPage):
    """Gives the place that the player goes to, "hub" when the agenda calls, or None to leave."""

    HELP = """
    Get ready for Sunday's boss. [b]Training[/] and [b]lessons[/] take a whole weekday.
    [b]Searching[/] and [b]town[/] take hours, go together, and rule out training that day.
    [b]Snake Way[/] is open every day, but not from another world.

    A won battle is worth five days of training, but a lost one can kill. Points cannot buy HP:
    masters, bosses and wishes give it. The game saves after every choice.
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("p", "points", "Points", key_display="P"),
        Binding("l", "as_last_time", "As before", key_display="L"),
        Binding("s", "sheet", "Sheet", key_display="S"),
        Binding("c", "calendar", "Weeks", key_display="C"),
        Binding("f2", "abilities", "Boss", key_display="F2"),
    ]

    def body(self) -> ComposeResult:
        yield Painted(id="week")
        yield Static(id="coming")
        with Horizontal(id="today"):
            yield Vertical(Menu(), id="choices", classes="panel")
            yield Picture()
            yield Static(id="sheet", classes="panel")
        yield Static(id="stakes")
        yield Static(id="news")

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        weeks = weeks_around(self.campaign, 3 if self.size.height >= TALL else 1)
        rows = calendar(self.game.ink, self.campaign, weeks, self.size.width, tall=True)
        week = self.query_one("#week", Painted)
        week.styles.height = len(rows)
        week.show(rows)

    def show_date(self) -> None:
        campaign, day = self.campaign, self.campaign.state.day
        where = "The next dimension" if campaign.dead else campaign.world.name
        if rank := ranks.title(campaign.content, campaign.state.rank):
            where += f" · {rank}"
        moon = days_to_moon(campaign.economy, day)
        self.set_banner(
            f"Week {week_of(day)}, {weekday(day)} {today.clock(campaign)} · {where}",
            f"○ full moon in {plural(moon, 'day')}" if moon else "○ FULL MOON",
        )

    def _show(self) -> None:
        campaign = self.campaign
        self.show_date()
        self.on_resize()
        listed, menu = offers(campaign), self.query_one(Menu)
        was = menu.current
        self.list_offers([*listed, SETTINGS])
        # The cursor is left alone while it rests on something that can be done again.
        if not (was and any(each.id == was.value.id and not each.closed for each in listed)):
            menu.highlighted = _likeliest_row(campaign, listed)
        time_left = duration(today.minutes_left(campaign))
        self.query_one("#choices").border_title = f"{time_left} left today"
        self.query_one("#coming", Static).update(_coming_boss(campaign))
        self.query_one(Picture).paint(scene_for.painter(self.session, None))
        sheet = self.query_one("#sheet", Static)
        sheet.border_title = Content(campaign.you.name)
        sheet.update(short_sheet(campaign))
        self.query_one("#news", Static).update(_news(campaign))

    def chosen(self, offer: Offer) -> None:
        if offer is SETTINGS:
            self.app.push_screen(SettingsScreen())
        elif offer.id in PLACES:
            self.campaign.news.clear()
            self.leave(offer.id)
        else:
            self._act(days.take, offer)

    def _act(self, choice: Act[P], *args: P.args, **kwargs: P.kwargs) -> None:
        with showing_refusal(self):
            self.session.do(choice, *args, **kwargs)
            has_scene = any(news.text for news in self.campaign.news)
            if self.campaign.step or self.session.unsaved or has_scene:
                self.leave("hub")
            else:
                self._show()

    def _spend(self, split: dict[str, int] | None) -> None:
        if split:
            self._act(spending.spend, split)

    def action_points(self) -> None:
        if self._has_points():
            self.app.push_screen(PointsScreen(self.session), self._spend)

    def action_as_last_time(self) -> None:
        if self._has_points():
            self._spend(spending.as_last_time(self.campaign))

    def _has_points(self) -> bool:
        if not self.campaign.you.points:
            self.notify("No points to spend. Training and winning earn them.")
        return self.campaign.you.points > 0

    def match_ahead(self) -> Match:
        return boss_match(self.campaign)

    def action_sheet(self) -> None:
        self.app.push_screen(Notice(self.campaign.you.name, full_sheet(self.campaign)))

    def action_calendar(self) -> None:
        self.app.push_screen(CalendarScreen(self.session))


def offers(campaign: Campaign) -> list[Offer]:
    """The first six keep their numbers all game, so that a routine day is one known key."""
    train, *garments = hub.training(campaign)
    lessons, town, state = hub.lessons(campaign), hub.town(campaign), campaign.state
    balls = len(hunt.current(campaign).balls)
    search = (
        f"Hunt with the radar: a ball takes about a day, and {balls} grant a wish."
        " No training on a day with a search."
    )
    travelled = f"{state.stretch}/{campaign.economy.stretches}" if state.stretch else ""
    listed = [
        train,
        hub.routine(campaign),
        _submenu("lessons", "Lessons", lessons),
        Offer("search", "Search", f"{hunt.held(campaign)}/{balls}", search, hunt.closed(campaign)),
        _submenu("town", "Town", town),
        Offer("road", "Snake Way", travelled, journey.summary(campaign), journey.closed(campaign)),
    ]
    listed += [hub.day_end(campaign), *garments]
    under_way = (offer for offer in lessons if offer.id in state.studied and not offer.closed)
    if begun := next(under_way, None):
        stakes = f"{begun.title}: {begun.tag}."
        listed.append(begun._replace(title="Same lesson", tag="", stakes=stakes))
    return [*listed, *hub.summoning(campaign), *stories.hub_line(campaign), *hub.voyages(campaign)]


def _likeliest_row(campaign: Campaign, listed: list[Offer]) -> int:
    """The row that the player most likely wants, so that Enter alone takes it."""
    rows = {offer.id: row for row, offer in enumerate(listed) if not offer.closed}
    wanted = ["summon", *campaign.state.studied, "boss"]
    if campaign.dead:
        wanted.append("road")
    if today.minutes_left(campaign) >= campaign.economy.fight_minutes:
        wanted += ["train", "search", "town"]
    return next(rows[id] for id in (*wanted, "sleep") if id in rows)


SETTINGS = Offer("settings", "Settings", "", "Pace, difficulty and display. Takes no time.")


def _submenu(id: str, title: str, inside: list[Offer]) -> Offer:
    open_now = [offer.title for offer in inside if not offer.closed]
    if open_now:
        return Offer(id, title, f"{len(open_now)} open", f"{'; '.join(open_now)}.")
    if inside:
        stakes = f"Nothing is open now, but you can look. {inside[0].closed}"
        return Offer(id, title, "none open", stakes)
    return Offer(id, title, closed="There is nothing left here for now.")


def _coming_boss(campaign: Campaign) -> Content:
    boss = fights.boss_sheet(campaign)
    when = "TODAY" if campaign.boss_due else weekday(campaign.state.boss_day)
    return Content.assemble(
        (f"{when}: {campaign.boss_name}", "bold $error"),
        (f" (PL {boss.pl:,}, HP {boss.hp:,}). ", "$error"),
        campaign.boss.trick,
    )


def _news(campaign: Campaign) -> Content:
    """With no news, why there is no training, or else something to aim for."""
    if any(news.line for news in campaign.news):
        return news_line(campaign)
    unlock = days.next_unlock(campaign)
    aim = f"At PL {unlock[0]:,}: {unlock[1]}." if unlock else ""
    return Content.styled(hub.training(campaign)[0].closed or aim, "$faint")
