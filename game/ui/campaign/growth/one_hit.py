"""A spared boss is back, unchanged. The player picks one blast, and that is enough."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.campaign.definitions.story import Encounter
from game.campaign.encounters.growth import Hit
from game.play.campaign.session import CampaignSession
from game.ui.campaign.growth.throw import Throw
from game.ui.campaign.page import CampaignPage
from game.ui.campaign.scenes.screen import spoken
from game.ui.widgets.demonstration import IN_FLIGHT
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPicture

POWER = 1.5


class OneHitScreen(CampaignPage[None]):
    """`hits` has one for each blast that can be thrown."""

    HELP = "They have not trained since you beat them, and you have. It costs no time or energy."
    DEFAULT_CSS = """
    OneHitScreen {
        MovingPicture { height: 1fr; }
        #text { height: auto; min-height: 2; max-height: 9; padding: 0 2; }
        #answers { height: 5; border-top: solid $line; padding: 0 1; }
        Menu { width: 34; }
        #stakes { width: 1fr; padding-left: 1; }
    }
    """
    BINDINGS = [Binding("escape", "back", "Skip", key_display="Esc")]

    def __init__(self, session: CampaignSession, scene: Encounter, hits: list[Hit]) -> None:
        super().__init__(session)
        self.heading, self.scene, self.hits = scene.name, scene, hits
        self.thrown = False

    def body(self) -> ComposeResult:
        yield MovingPicture(self._throw(self.hits[0]).waiting)
        yield Static(spoken(self.campaign.with_name(self.scene.text)), id="text")
        blasts = [MenuItem(hit.move.name, hit) for hit in self.hits]
        yield Horizontal(Menu(blasts), Static(_odds(self.hits[0]), id="stakes"), id="answers")

    def _throw(self, hit: Hit) -> Throw:
        place = self.scene.backdrop or self.campaign.world.backdrop
        return Throw(self.session.catalogue, place, hit, POWER, falls=True)

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if self.thrown:
            self.leave()
            return
        hit: Hit = event.value
        self.thrown = True
        self.query_one(MovingPicture).play(self._throw(hit).paint, still=IN_FLIGHT)
        last_words = self.campaign.with_name(self.scene.gain.text)
        self.query_one("#text", Static).update(spoken(last_words))
        result = Content.assemble(
            (f"{hit.move.name}: {hit.damage.total:,} damage. {hit.target.name} yields.", "bold"),
            (f"\n{hit.damage}", "$faint"),
        )
        self.query_one("#stakes", Static).update(result)
        event.menu.offer([MenuItem("Go on")], highlight=0)


def _odds(hit: Hit) -> Content:
    form = f", as {hit.form.name}" if hit.form else ""
    return Content(
        f"{hit.target.name}: PL {hit.target.pl:,}, just as before.\n"
        f"You: PL {hit.pl:,}{form}.\n"
        "Throw one blast."
    )
