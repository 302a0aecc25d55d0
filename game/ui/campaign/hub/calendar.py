"""The weeks as a wall calendar: what each past day went on, and what is coming."""

from rich.segment import Segment
from textual.app import ComposeResult
from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.dates import WEEKDAYS, days_to_moon, sunday_after, week_of, weekday
from game.campaign.needs import hidden
from game.play.campaign.session import CampaignSession
from game.ui.campaign.page import CampaignPage
from game.ui.ink import Ink, fit
from game.ui.widgets.painted import Painted

DONE = {"train": "trained", "search": "hunted", "fight": "fought", "road": "ran"}


def _entry(campaign: Campaign, day: int) -> tuple[str, str]:
    """A day's note, and the name of its colour."""
    state = campaign.state
    if day < state.day:
        spent_on = state.diary[day - 1] if day <= len(state.diary) else ""
        return DONE.get(spent_on, spent_on), "faint"
    waiting = campaign.definition.bosses[campaign.week - 1 :]
    for ahead, boss in enumerate(waiting):
        if day == (
            sunday_after(campaign.economy, state.boss_day) + 7 * (ahead - 1)
            if ahead
            else state.boss_day
        ):
            if not ahead:
                return campaign.content.book.characters[boss.foe].name, "red"
            opens_a_saga = boss.saga and boss.saga != waiting[ahead - 1].saga
            return (boss.saga, "blue") if opens_a_saga else ("???", "faint")
    if day == state.alive_day:
        return "alive", "green"
    for event in campaign.content.deck(campaign.definition.town) if day <= state.boss_day else ():
        on_the_day = event.needs.weekday and WEEKDAYS[event.needs.weekday - 1] == weekday(day)
        if on_the_day and not (hidden(campaign, event) or event.id in state.seen):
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
            label = f" {name[:3]} " * named
            parts += [ink(middle if n else left, colours.line)]
            parts += [ink(label, colours.blue if n > 4 else colours.text, True)]
            parts += [ink("─" * (cell - len(label)), colours.line)]
        return Strip([*parts, ink(right, colours.line)])

    def box(day: int, line: int) -> Segment:
        note, colour = _entry(campaign, day)
        date = f"{day}{'' if days_to_moon(campaign.economy, day) else ' ○'}"
        today = day == campaign.state.day
        text = (
            (note or "today" * today)
            if line
            else date
            if tall
            else f"{date} {note.removeprefix('full ')}"
        )
        if not tall and colour == "blue":
            text = note  # a saga's name needs the whole cell
        if tall and not line:
            colour = "faint" if days_to_moon(campaign.economy, day) else "gold"
        if today:
            return ink(fit(text, cell), colours.night, True, colours.orange)
        return ink(fit(text, cell), getattr(colours, colour), colour == "red")

    rows = [rule("╭", "┬", "╮", named=True)]
    for week in weeks:
        for line in range(1 + tall):
            boxes = (box(day, line) for day in range(week * 7 - 6, week * 7 + 1))
            rows.append(Strip([margin, bar, *(part for each in boxes for part in (each, bar))]))
        rows.append(rule("├", "┼", "┤") if week != weeks[-1] else rule("╰", "┴", "╯"))
    return rows


def weeks_around(campaign: Campaign, room: int) -> range:
    """As many weeks as there is room for, with this one among them."""
    now = week_of(campaign.state.day)
    last = week_of(campaign.state.boss_day)
    if later := max(0, len(campaign.definition.bosses) - campaign.week):
        last = week_of(sunday_after(campaign.economy, campaign.state.boss_day)) + later - 1
    first = max(1, min(now - (room - 1) // 2, last - room + 1))
    return range(first, max(now, min(last, first + room - 1)) + 1)


class CalendarScreen(CampaignPage[None]):
    HELP = "A boss comes every Sunday. On a full moon (○), any Saiyan with a tail can go Oozaru."

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session)
        saga = session.campaign.boss.saga
        self.heading = f"Calendar · {saga}" if saga else "Calendar"

    def body(self) -> ComposeResult:
        yield Painted(id="wall")

    def on_resize(self) -> None:
        width, height = self.size.width, self.size.height - 3
        tall = height >= 3 * len(self.campaign.definition.bosses)
        weeks = weeks_around(self.campaign, max(1, height // (2 + tall)))
        self.query_one(Painted).show(calendar(self.game.ink, self.campaign, weeks, width, tall))
