"""The dragon's arrival, over the whole screen. It never has to be waited for."""

from textual.app import ComposeResult
from textual.binding import Binding

from game.ui.art.canvas import BLACK, Canvas
from game.ui.campaign.hunt import summoning
from game.ui.campaign.page import CampaignPage
from game.ui.widgets.moving_picture import MovingPicture


class DragonScreen(CampaignPage[None]):
    HELP = "The dragon grants one wish. Then the balls scatter, and are stone for a week."
    DEFAULT_CSS = "DragonScreen #stage { height: 1fr; }"
    BINDINGS = [
        Binding("enter,space", "back", "Make your wish", key_display="Enter"),
        Binding("escape", "back", show=False),
    ]
    heading = "Come forth!"

    def body(self) -> ComposeResult:
        stage = MovingPicture(self._paint, still=summoning.ARRIVED)
        stage.id = "stage"
        yield stage

    def _paint(self, width: int, height: int, seconds: float) -> Canvas:
        world = self.campaign.world
        canvas = summoning.painter(self.session, world, seconds)(width, height)
        if seconds >= summoning.ARRIVED:
            name = self.campaign.content.encounters[world.dragon].name
            canvas.label(2, 1, f" {' '.join(name.upper())} ", summoning.LIGHT, BLACK)
        return canvas
