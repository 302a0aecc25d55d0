"""A few seconds of the day's training, which any key skips."""

from textual import events
from textual.app import ComposeResult

from game.campaign.definitions.training import Discipline
from game.campaign.training import progress
from game.campaign.wording import plural
from game.play.campaign.session import CampaignSession
from game.ui.campaign.page import CampaignPage
from game.ui.campaign.training.day_pictures import day_painter
from game.ui.campaign.training.grounds import setting_for
from game.ui.ink import wrap
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.painted import Painted

SECONDS = 3.5
FILLING = 1.5  # seconds that the bar takes
STILL = 1.7  # the moment shown with reduced motion


class TrainingDayScreen(CampaignPage[None]):
    """Shown once the days are over and saved. `before` is the discipline's progress until then."""

    DEFAULT_CSS = """
    TrainingDayScreen MovingPicture { height: 1fr; }
    TrainingDayScreen #told { height: 5; padding: 0 2; }
    """
    HELP = "Each day of a discipline moves it toward a breakthrough, and a choice of talents."

    def __init__(
        self, session: CampaignSession, discipline: Discipline, before: int, days: int, points: int
    ) -> None:
        super().__init__(session)
        self.discipline, self.before, self.points = discipline, before, points
        self.heading = f"{discipline.name}: {plural(days, 'day')} of training"
        self.began = self.game.clock()

    def body(self) -> ComposeResult:
        campaign, discipline = self.campaign, self.discipline
        setting = setting_for(self.session.catalogue, campaign, discipline)
        level = campaign.you.breakthroughs.get(discipline.id, 0)
        yield MovingPicture(day_painter(setting, discipline.trial.kind, level), STILL)
        yield Painted(id="told")

    def on_mount(self) -> None:
        self.set_interval(0.1, self.tick)

    def on_resize(self) -> None:
        self.tick()

    def on_key(self, event: events.Key) -> None:
        if event.key != "f1":
            event.stop()
            self.leave()

    def on_click(self) -> None:
        self.leave()

    def tick(self) -> None:
        seconds = self.game.clock() - self.began
        if seconds >= SECONDS:
            self.leave()
        elif self.is_attached:
            self._tell(1 if self.game.settings.reduced_motion else min(1, seconds / FILLING))

    def _tell(self, filled: float) -> None:
        campaign, discipline, ink = self.campaign, self.discipline, self.game.ink
        width, colours = self.size.width - 4, ink.palette
        made, needed = progress.made(campaign, discipline), progress.needed(campaign, discipline)
        shown = self.before + (made - self.before) * filled
        figures = ink(f" {round(shown):>2}/{needed}", bold=True)
        name = ink.chip(discipline.name, discipline.colour)
        room = width - name.cell_length - figures.cell_length - 1
        if made >= needed:
            outlook = ink("Something gives. A breakthrough!", colours.gold, True)
        else:
            to_go = plural(progress.days_to_go(campaign, discipline), "more day")
            outlook = ink(f"A breakthrough in {to_go}.")
        story = [*wrap(self._story(), width), "", ""][:2]
        rows = [ink.row(width, [ink(line)]) for line in (story if story[1] else reversed(story))]
        bar = ink.bar(shown / needed, room, discipline.colour)
        gained = ink(f"+{self.points:,} points. ", colours.green, True)
        rows += [ink.row(width), ink.row(width, [name, ink(" "), bar], [figures])]
        rows.append(ink.row(width, [gained, outlook], [ink.faint("Any key goes on")]))
        self.query_one("#told", Painted).show(rows)

    def _story(self) -> str:
        campaign, lines = self.campaign, self.discipline.days
        turn = campaign.state.seed + campaign.state.diary.count("train")
        return campaign.with_name(lines[turn % len(lines)]) if lines else ""
