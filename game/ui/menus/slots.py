"""The saved campaigns: continue one, or delete one."""

from datetime import datetime

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from game.content.problems import printable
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
        self.query_one(Menu).offer([_choice(slot, save) for slot, save in self.slots.all().items()])

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.game.push_screen(CampaignFlow(event.value))

    def action_delete(self) -> None:
        if choice := self.query_one(Menu).current:
            text = f"{choice.label}: {choice.note}\n\nThis cannot be undone."
            choices = [MenuItem("Keep it", False), MenuItem("Delete it", True)]
            asking = Ask("Delete this campaign?", text, choices)
            self.app.push_screen(asking, lambda sure: self._delete(choice.value) if sure else None)

    def _delete(self, name: str) -> None:
        try:
            with self.slots.open(name) as slot:
                slot.delete()
        except (SlotError, OSError) as error:
            self.app.push_screen(Notice("It was not deleted", str(error)))
        self.on_screen_resume()


def _choice(slot: str, save: Save | SlotError) -> MenuItem:
    if isinstance(save, SlotError):
        return MenuItem(printable(f"{slot}.json"), slot, printable(save.cause))
    played = f"{datetime.fromtimestamp(save.played):%d %b %Y, %H:%M}"
    if isinstance(save, LoneBackup):
        played = "only a backup"
    note = f"day {save.day:<3} PL {save.pl:<8,} {played}  ({slot})"
    return MenuItem(printable(save.name), slot, note)
