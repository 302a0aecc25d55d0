"""The hub: the week, the coming boss, the sheet, and what today can go on."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign import ranks, spending, today
from game.campaign.calendar import days, hub, unlocks
from game.campaign.campaign import Campaign
from game.campaign.dates import days_to_moon, week_of, weekday
from game.campaign.definitions.training import Discipline
from game.campaign.encounters import fights
from game.campaign.guard import Act, P
from game.campaign.offers import Offer
from game.campaign.training import progress
from game.campaign.wording import duration, plural
from game.rules.match import Match
from game.ui.campaign.foes import boss_match, boss_picture
from game.ui.campaign.hub.calendar import CalendarScreen, calendar, weeks_around
from game.ui.campaign.hub.disciplines import discipline_rows
from game.ui.campaign.hub.listing import SETTINGS, likeliest_row, offers
from game.ui.campaign.hub.points import PointsScreen
from game.ui.campaign.hub.sheet_panel import sheet_panel
from game.ui.campaign.hub.sheet_screen import SheetScreen
from game.ui.campaign.page import OfferPage, news_line, showing_refusal
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.training.day import TrainingDayScreen
from game.ui.widgets.menu import Menu
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.painted import Painted
from game.ui.widgets.picture import Picture

TRAINING = ("train", "garments", "routine")
PLACES = ("lessons", "search", "town", "road", "allies")
# By the least rows of the terminal: weeks on the calendar, and rows inside a discipline's tile.
ROOM = {50: (3, 4), 44: (2, 4), 38: (2, 2), 30: (1, 2), 0: (1, 0)}
FIXED_ROWS = 6  # the banner, the coming boss, the stakes and the keys
MOST_NEWS_ROWS = 5
LEAST_BOSS_ROWS = 7


class HubScreen(OfferPage):
    """Gives the place that the player goes to, "hub" when the agenda calls, or None to leave."""

    HELP = """
    Get ready for Sunday's boss. [b]Training[/] and [b]lessons[/] take a whole weekday.
    [b]Searching[/] and [b]town[/] take hours, go together, and rule out training that day.
    [b]Snake Way[/] is open every day, but not from another world.

    [b]← →[/] choose the discipline that training and lessons advance. Each breakthrough in one
    offers a choice of [b]talents[/], which change how you fight. S describes those that you hold.

    A won battle is worth five days of training, but a lost one can kill. Points cannot buy HP:
    masters, bosses and wishes give it. The game saves after every choice.
    """
    DEFAULT_CSS = """
    HubScreen {
        #coming { height: 2; padding: 0 1; }
        #today { height: 1fr; }
        #left { width: 22%; min-width: 35; }
        #waiting, #boss, #sheet { height: 1fr; }
        MovingPicture { width: 1fr; height: 100%; }
        #stakes { height: 2; padding: 0 1; }
        #news { padding: 0 1; }
    }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("escape", "back", "Leave", key_display="Esc"),
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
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
            with Vertical(id="left"):
                yield Vertical(Menu(), id="choices", classes="panel unpadded")
                yield Vertical(Picture(id="boss"), id="waiting", classes="panel unpadded")
            yield MovingPicture(scene_for.painter(self.session, None).at_rest)
            yield Painted(id="sheet")
        yield Painted(id="disciplines")
        yield Static(id="stakes")
        yield Static(id="news")

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        """The taller the terminal, the more weeks, and the more about each discipline."""
        campaign, ink, (width, height) = self.campaign, self.game.ink, self.size
        weeks, tile_rows = next(room for least, room in ROOM.items() if height >= least)
        shown = weeks_around(campaign, weeks)
        tall = bool(tile_rows) or not progress.disciplines(campaign)
        news = _news(campaign).get_height({}, max(1, width - 2))
        self.query_one("#news").styles.height = news = max(2, min(MOST_NEWS_ROWS, news))
        left = height - FIXED_ROWS - news
        for id, rows in (
            ("#week", calendar(ink, campaign, shown, width, tall)),
            ("#disciplines", discipline_rows(ink, campaign, width, tile_rows)),
        ):
            painted = self.query_one(id, Painted)
            painted.styles.height, left = len(rows), left - len(rows)
            painted.show(rows)

        sheet, sheet_width = self.query_one("#sheet", Painted), max(28, min(60, width * 3 // 10))
        sheet.styles.width = sheet_width
        sheet.show(sheet_panel(self.session.catalogue, ink, campaign, sheet_width, max(3, left)))
        menu_rows = len(self.query_one(Menu).choices) + 2
        shows_boss = left - menu_rows >= LEAST_BOSS_ROWS
        self.query_one("#waiting").display = shows_boss
        self.query_one("#choices").styles.height = menu_rows if shows_boss else max(3, left)

    def on_click(self, event: events.Click) -> None:
        disciplines = progress.disciplines(self.campaign)
        if event.widget is self.query_one("#disciplines"):
            clicked = disciplines[event.screen_x * len(disciplines) // self.size.width]
            self._act(progress.turn_to, clicked.id)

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
        listed, menu = offers(campaign), self.query_one(Menu)
        was = menu.current
        self.list_offers([*listed, SETTINGS])
        self.on_resize()
        # The cursor is left alone while it rests on something that can be done again.
        again = [each.id for each in listed if not each.closed and each.id != "sleep"]
        if not (was and was.value.id in again):
            menu.highlighted = likeliest_row(campaign, listed)
        time_left = duration(today.minutes_left(campaign))
        self.query_one("#choices").border_title = f"{time_left} left today"
        self.query_one("#coming", Static).update(_coming_boss(campaign))
        self.query_one(MovingPicture).play(scene_for.painter(self.session, None).at_rest)
        self.query_one("#waiting").border_title = Content(f"Coming: {campaign.boss_name}")
        self.query_one("#boss", Picture).paint(boss_picture(self.session.catalogue, campaign))
        self.query_one("#news", Static).update(_news(campaign))

    def chosen(self, offer: Offer) -> None:
        if offer is SETTINGS:
            from game.ui.settings import SettingsScreen  # which imports the fight and its AI

            self.app.push_screen(SettingsScreen())
        elif offer.id in PLACES:
            self.campaign.news.clear()
            self.leave(offer.id)
        elif offer.id in TRAINING and (discipline := progress.focus(self.campaign)):
            self._train(offer, discipline)
        else:
            self._act(days.take, offer)

    def _train(self, offer: Offer, discipline: Discipline) -> None:
        campaign = self.campaign
        before, day, points = (
            progress.made(campaign, discipline),
            campaign.state.day,
            campaign.you.points,
        )
        with showing_refusal(self):
            self.session.do(days.take, offer)
            spent, earned = campaign.state.day - day, campaign.you.points - points
            shown = TrainingDayScreen(self.session, discipline, before, spent, earned)
            self.app.push_screen(shown, lambda _: self._carry_on())

    def _act(self, choice: Act[P], *args: P.args, **kwargs: P.kwargs) -> None:
        with showing_refusal(self):
            self.session.do(choice, *args, **kwargs)
            self._carry_on()

    def _carry_on(self) -> None:
        has_scene = any(news.text for news in self.campaign.news)
        if self.campaign.step or self.session.unsaved or has_scene:
            self.leave("hub")
        else:
            self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return len(progress.disciplines(self.campaign)) > 1
        return super().check_action(action, parameters)

    def action_turn(self, step: int) -> None:
        ids, now = (
            [each.id for each in progress.disciplines(self.campaign)],
            progress.focus(self.campaign),
        )
        if now:
            self._act(progress.turn_to, ids[(ids.index(now.id) + step) % len(ids)])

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
        self.app.push_screen(SheetScreen(self.session))

    def action_calendar(self) -> None:
        self.app.push_screen(CalendarScreen(self.session))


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
    aim = unlocks.promise(campaign)
    if progress.disciplines(campaign) and not any(campaign.you.breakthroughs.values()):
        aim = "← → choose what to train. Each discipline leads to talents of its own."
    return Content.styled(hub.training(campaign)[0].closed or aim, "$faint")
