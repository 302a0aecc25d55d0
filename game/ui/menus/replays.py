"""The list of recent fights."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content

from game.content.problems import BadFile, printable
from game.play.duel import usual_duel
from game.play.guidance.stakes import what_decided_it
from game.play.replay import Replay
from game.storage.replays import recent, title_of
from game.transcripts.commentary import verdict
from game.transcripts.reading import Transcript, read_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import score
from game.ui.fight.podium import podium
from game.ui.fight.replay import ReplayScreen
from game.ui.widgets.demonstration import Demonstration
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.showcase import Showcase

ROWS = 6  # of a summary


class ReplaysScreen(Page[None]):
    HELP = """
    Every fight is kept as a plain-text transcript, and the oldest make way for new ones. Rename a
    file to keep it for good. [b]fivecount replay FILE[/] plays any transcript.
    """
    heading = "Replays"

    def body(self) -> ComposeResult:
        paths = recent(self.game.home.replays)
        titles = {path: title_of(path) for path in paths}
        choices = [MenuItem(printable(who), path, when) for path, (who, when) in titles.items()]
        duel = usual_duel(self.game.catalogue, self.game.settings)
        waiting = Demonstration(self.game.catalogue, "tournament", duel.you, duel.foe)
        yield Showcase(Menu(choices), partial(waiting.facing_off, None), ROWS if choices else 1)

    def on_mount(self) -> None:
        if not self.query_one(Menu).choices:
            hint = Content("Each one that you play will be here, to watch again.")
            self.query_one(Showcase).tell("No fights yet", hint)

    def _read(self, path: Path) -> Transcript:
        return read_transcript(path, self.game.packs, self.game.library.switched_on())

    def on_menu_moved(self, event: Menu.Moved) -> None:
        showcase = self.query_one(Showcase)
        try:
            transcript = self._read(event.choice.value)
        except BadFile as error:
            showcase.tell(event.choice.label, Content(printable(error.problems[0].cause)))
            return
        recorded = score(transcript).recorded
        fight = recorded.fight
        showcase.tell(" vs ".join(side.name for side in fight.sides), _summary(recorded))
        showcase.picture.play(partial(podium, self.game.catalogue, transcript.heading.place, fight))

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        try:
            self.app.push_screen(ReplayScreen(Replay(self._read(event.value))))
        except BadFile as error:
            self.app.push_screen(Notice("This replay cannot be read", str(error)))


def _summary(recorded: RecordedFight) -> Content:
    fight = recorded.fight
    result = verdict(fight.match, fight.outcome) if fight.outcome else "Unfinished."
    left = ", ".join(f"{side.name} {side.hp:,}" for side in fight.sides)
    lines = [
        Content.styled(f"Round {fight.round}. {result}", "$accent"),
        Content(what_decided_it(fight, recorded.events)),
        Content.styled(f"HP: {left}. {fight.match.rules.name} rules.", "$faint"),
    ]
    return Content("\n").join(line for line in lines if line)
