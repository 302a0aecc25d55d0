"""The list of recent fights."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from game.content.problems import BadFile, printable
from game.play.replay import Replay
from game.storage.replays import recent, title_of
from game.transcripts.commentary import verdict
from game.transcripts.reading import Transcript, read_transcript
from game.transcripts.referee import score
from game.ui.fight.replay import ReplayScreen
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene


class ReplaysScreen(Page[None]):
    HELP = """
    Every fight is kept as a plain-text transcript, and the oldest make way for new ones. Rename a
    file to keep it for good. [b]fivecount replay FILE[/] plays any transcript.
    """
    DEFAULT_CSS = """
    ReplaysScreen Picture { height: 1fr; min-height: 9; }
    ReplaysScreen #result { height: 2; padding: 0 2; color: $accent; }
    ReplaysScreen #list { height: 1fr; padding: 0; }
    """
    heading = "Replays"

    def body(self) -> ComposeResult:
        paths = recent(self.game.home.replays)
        yield Picture(scene(self.game.catalogue, "tournament", []))
        hint = "" if paths else "No fights yet. Each one that you play will be here."
        yield Static(hint, id="result")
        titles = {path: title_of(path) for path in paths}
        choices = [MenuItem(printable(who), path, when) for path, (who, when) in titles.items()]
        yield Vertical(Menu(choices), id="list", classes="panel")

    def _read(self, path: Path) -> Transcript:
        return read_transcript(path, self.game.packs, self.game.library.switched_on())

    def on_menu_moved(self, event: Menu.Moved) -> None:
        try:
            transcript = self._read(event.choice.value)
        except BadFile as error:
            text = printable(error.problems[0].cause)
        else:
            fight = score(transcript).recorded.fight
            result = verdict(fight.match, fight.outcome) if fight.outcome else "Unfinished."
            text = f"Round {fight.round}. {result}"
            painter = scene(self.game.catalogue, transcript.heading.place, fight.match.sheets)
            self.query_one(Picture).paint(painter)
        self.query_one("#result", Static).update(Content(text))

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        try:
            self.app.push_screen(ReplayScreen(Replay(self._read(event.value))))
        except BadFile as error:
            self.app.push_screen(Notice("This replay cannot be read", str(error)))
