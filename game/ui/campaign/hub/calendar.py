"""The weeks as a wall calendar: what each past day went on, and what is coming."""

from rich.segment import Segment
from textual.app import ComposeResult
from textual.strip import Strip

from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.dates import WEEKDAYS, days_to_moon, week_of, weekday
from game.campaign.needs import hidden
from game.play.campaign.session import CampaignSession
from game.ui.art.actors import size_for
from game.ui.art.canvas import Canvas
from game.ui.campaign.page import CampaignPage
from game.ui.campaign.scenes.crowd import ONE_ROW, Crowd, Sitter
from game.ui.ink import Ink, fit
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.painted import Painted

DONE = {"train": "trained", "search": "hunted", "fight": "fought", "road": "ran"}
LEAST_PICTURE, TALL_PICTURE = 10, 18  # rows


def _entry(campaign: Campaign, day: int) -> tuple[str, str]:
    """A day's note, and the name of its colour."""
    state = campaign.state
    if day < state.day:
        spent_on = state.diary[day - 1] if day <= len(state.diary) else ""
        return DONE.get(spent_on, spent_on), "faint"
    bosses = days.boss_days(campaign)
    if boss := bosses.get(day):
        if day == state.boss_day:
            return campaign.boss_name, "red"
        previous = bosses[max(each for each in bosses if each < day)]
        return (boss.saga, "blue") if boss.saga not in ("", previous.saga) else ("???", "faint")
    if day == state.alive_day:
        return "alive", "green"
    for event in campaign.content.deck(campaign.definition.town):
        on_the_day = event.needs.weekday and WEEKDAYS[event.needs.weekday - 1] == weekday(day)
        to_come = day <= state.boss_day and event.id not in state.seen
        if on_the_day and to_come and not hidden(campaign, event):
            return "tournament", "green"
    if day == state.tail_day > state.day:
        return "tail", "green"
    return ("", "text") if days_to_moon(campaign.economy, day) else ("full moon", "gold")


def calendar(ink: Ink, campaign: Campaign, weeks: range, width: int, tall: bool) -> list[Strip]:
    """A tall cell has the date on a line of its own."""
    cell, colours = (width - 8) // 7, ink.palette
    margin, bar = ink(" " * ((width - 8 - 7 * cell) // 2)), ink("│", colours.line)

    def rule(left: str, middle: str, right: str, named: bool = False) -> Strip:
        parts = [margin]
        for n, name in enumerate(WEEKDAYS):
            label = f" {name[:3]} " if named else ""
            parts += [ink(middle if n else left, colours.line)]
            parts += [ink(label, colours.blue if n > 4 else colours.text, True)]
            parts += [ink("─" * (cell - len(label)), colours.line)]
        return Strip([*parts, ink(right, colours.line)])

    def box(day: int, line: int) -> Segment:
        note, colour = _entry(campaign, day)
        moon, today = not days_to_moon(campaign.economy, day), day == campaign.state.day
        date = f"{day} ○" if moon else str(day)
        if not tall:
            text = f"{date} {note.removeprefix('full ')}"
            if len(text) > cell:  # the date can be told from the days around it
                text = f"○ {note}" if moon else note
        elif line == 0:
            text, colour = date, "gold" if moon else "faint"
        else:
            text = "today" if today and not note else note
        if today:
            return ink(fit(text, cell), colours.night, True, colours.orange)
        return ink(fit(text, cell), getattr(colours, colour), colour == "red")

    rows = [rule("╭", "┬", "╮", named=True)]
    for week in weeks:
        for line in range(2 if tall else 1):
            boxes = (box(day, line) for day in range(week * 7 - 6, week * 7 + 1))
            rows.append(Strip([margin, bar, *(part for each in boxes for part in (each, bar))]))
        rows.append(rule("├", "┼", "┤") if week != weeks[-1] else rule("╰", "┴", "╯"))
    return rows


def weeks_around(campaign: Campaign, room: int) -> range:
    """As many weeks as there is room for, with this one among them."""
    now = week_of(campaign.state.day)
    last = week_of(max(days.boss_days(campaign), default=campaign.state.boss_day))
    first = max(1, min(now - (room - 1) // 2, last - room + 1))
    return range(first, max(now, min(last, first + room - 1)) + 1)


class CalendarScreen(CampaignPage[None]):
    HELP = "A boss comes every Sunday. On a full moon (○), any Saiyan with a tail can go Oozaru."
    DEFAULT_CSS = "CalendarScreen MovingPicture { height: 1fr; }"

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session)
        saga = session.campaign.boss.saga
        self.heading = f"Calendar · {saga}" if saga else "Calendar"

    def body(self) -> ComposeResult:
        yield MovingPicture(self._bosses)
        yield Painted(id="wall")

    def on_resize(self) -> None:
        campaign, width, height = self.campaign, self.size.width, self.size.height - 3
        weeks = weeks_around(campaign, max(1, height // 2))
        shows_bosses = height - 2 * len(weeks) >= LEAST_PICTURE
        tall = height - 3 * len(weeks) >= (TALL_PICTURE if shows_bosses else 0)
        rows, wall = calendar(self.game.ink, campaign, weeks, width, tall), self.query_one(Painted)
        self.query_one(MovingPicture).display, wall.styles.height = shows_bosses, len(rows)
        wall.show(rows)

    def _bosses(self, width: int, height: int, seconds: float) -> Canvas:
        """The next boss, between the beaten and the shadows of those to come."""
        campaign, cast = self.campaign, self.campaign.content.book.characters
        sitters = [
            Sitter(
                cast[boss.foe],
                "fists" if week == campaign.week else "stand",
                halo=week < campaign.week and campaign.is_finished(boss.foe),
                starred=week == campaign.week,
                unknown=week > campaign.week,
            )
            for week, boss in enumerate(campaign.bosses, 1)
        ]
        room = max(1, min(ONE_ROW, width // size_for(height - 4)))
        first = max(0, min(campaign.week - 1 - room // 2, len(sitters) - room))
        shown = sitters[first : first + room]
        crowd = Crowd(self.session.catalogue, campaign.home.backdrop, shown, in_order=True)
        return crowd.seated(width, height, seconds)
