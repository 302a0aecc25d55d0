"""The saved campaigns: continue one, or delete one."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from game.content.problems import printable
from game.play.campaign import finished_runs
from game.storage.slots import SlotError, Slots
from game.ui.art.canvas import Canvas
from game.ui.campaign.flow import CampaignFlow
from game.ui.menus.slot_summary import summary
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import scene
from game.ui.widgets.showcase import Showcase


class SlotsScreen(Page[None]):
    HELP = """
    A campaign is saved after every choice, each in a file of its own. [b]fivecount saves[/] can
    export one to a file, and import it on another machine.
    """
    BINDINGS = [Binding("d,delete", "delete", "Delete", key_display="D")]
    heading = "Campaigns"

    @property
    def slots(self) -> Slots:
        return Slots(self.game.home.campaigns)

    def body(self) -> ComposeResult:
        yield Showcase(Menu(), self._nobody)

    def on_screen_resume(self) -> None:
        catalogue, saves = self.game.catalogue, self.slots.all().items()
        self.summaries = {slot: summary(catalogue, slot, save) for slot, save in saves}
        self.query_one(Menu).offer([each.choice for each in self.summaries.values()])
        showcase = self.query_one(Showcase)
        showcase.make_room_for(each.text for each in self.summaries.values())
        if not self.summaries:
            showcase.tell("No campaigns", Content("Esc goes back, to begin one."))
            showcase.picture.play(self._nobody)

    def _nobody(self, width: int, height: int, seconds: float) -> Canvas:
        return scene(self.game.catalogue, "snake-way", [])(width, height)

    def on_menu_moved(self, event: Menu.Moved) -> None:
        if shown := self.summaries.get(event.choice.value):
            showcase = self.query_one(Showcase)
            showcase.tell(event.choice.label, shown.text)
            showcase.picture.play(shown.picture or self._nobody)

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.game.push_screen(CampaignFlow(event.value))

    def action_delete(self) -> None:
        if choice := self.query_one(Menu).current:
            text = f"{choice.label}: {choice.note} ({choice.value})\n\nThis cannot be undone."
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
