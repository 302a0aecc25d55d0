"""The saved campaigns: continue one, or delete one."""

from contextlib import suppress
from datetime import datetime

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from game.campaign import ranks
from game.campaign.state.campaign import Step
from game.content.catalogue import Catalogue
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, sequels_of
from game.storage.saved_state import from_json
from game.storage.slots import LoneBackup, Save, SlotError, Slots
from game.ui.campaign.flow import CampaignFlow
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene


class SlotsScreen(Page[None]):
    HELP = """
    A campaign is saved after every choice, each in a file of its own. [b]fivecount saves[/] can
    export one to a file, and import it on another machine.
    """
    DEFAULT_CSS = """
    SlotsScreen Picture { height: 1fr; }
    SlotsScreen #list { height: 1fr; padding: 0; }
    """
    BINDINGS = [Binding("d,delete", "delete", "Delete", key_display="D")]
    heading = "Campaigns"

    @property
    def slots(self) -> Slots:
        return Slots(self.game.home.campaigns)

    def body(self) -> ComposeResult:
        yield Picture(scene(self.game.catalogue, "snake-way", []))
        yield Vertical(Menu(), id="list", classes="panel")

    def on_screen_resume(self) -> None:
        catalogue, saves = self.game.catalogue, self.slots.all().items()
        self.query_one(Menu).offer([_choice(catalogue, slot, save) for slot, save in saves])

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.game.push_screen(CampaignFlow(event.value))

    def action_delete(self) -> None:
        if choice := self.query_one(Menu).current:
            text = f"{choice.label}: {choice.note}\n\nThis cannot be undone."
            choices = [MenuItem("Keep it", False), MenuItem("Delete it", True)]
            asking = Ask("Delete this campaign?", text, choices)
            self.app.push_screen(asking, lambda sure: self._delete(choice.value) if sure else None)

    def _delete(self, name: str) -> None:
        # A finished run outlives its save.
        if trouble := finished_runs.hall(self.game.catalogue, self.game.home).trouble:
            self.game.warn(printable(trouble))
        try:
            with self.slots.open(name) as slot:
                slot.delete()
        except (SlotError, OSError) as error:
            self.app.push_screen(Notice("It was not deleted", str(error)))
        self.on_screen_resume()


def _choice(catalogue: Catalogue, slot: str, save: Save | SlotError) -> MenuItem:
    if isinstance(save, SlotError):
        return MenuItem(printable(f"{slot}.json"), slot, printable(save.cause))
    played = f"{datetime.fromtimestamp(save.played):%d %b %Y, %H:%M}"
    if isinstance(save, LoneBackup):
        played = "only a backup"
    elif sequel := _sequel(catalogue, save):
        played = f"next: {sequel}"
    note = f"day {save.day:<3} PL {save.pl:<8,} {played}  {_rank(catalogue, save)}({slot})"
    return MenuItem(printable(save.name), slot, note)


def _sequel(catalogue: Catalogue, save: Save) -> str:
    """The name of one that a finished campaign can go on into."""
    following = sequels_of(catalogue, str(save.campaign.get("campaign")))
    with suppress(ValueError):
        if following and from_json(save.campaign).agenda[:1] == [Step("end")]:
            return following[0].name
    return ""


def _rank(catalogue: Catalogue, save: Save) -> str:
    """A summary's campaign is unchecked, so anything may be in it."""
    rank, definition = (
        save.campaign.get("rank"),
        catalogue.campaigns.get(str(save.campaign.get("campaign"))),
    )
    if not (isinstance(rank, int) and rank > 0 and definition):
        return ""
    return f"{ranks.title(content_of(catalogue, definition), rank)}  "
