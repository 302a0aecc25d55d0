"""The dragon's arrival, over the whole screen. It never has to be waited for."""

from textual.app import ComposeResult
from textual.binding import Binding

from game.ui.art.canvas import BLACK, Canvas
from game.ui.campaign.hunt import summoning
from game.ui.campaign.page import CampaignPage
from game.ui.widgets.pixels import Pixels

FRAME = 1 / 12


class DragonScreen(CampaignPage[None]):
    HELP = "The dragon grants one wish. Then the balls scatter, and are stone for a week."
    BINDINGS = [
        Binding("enter,space", "back", "Make your wish", key_display="Enter"),
        Binding("escape", "back", show=False),
    ]
    heading = "Come forth!"

    def body(self) -> ComposeResult:
        self.began = self.game.clock()
        yield Pixels(id="stage")

    def on_mount(self) -> None:
        if not self.game.settings.reduced_motion:
            self.set_interval(FRAME, self.tick)

    def on_resize(self) -> None:
        self.call_after_refresh(self.tick)

    def tick(self) -> None:
        for stage in self.query(Pixels):
            if stage.size.area:
                stage.show(self._paint(stage.size.width, 2 * stage.size.height))

    def _paint(self, width: int, height: int) -> Canvas:
        world, still = self.campaign.world, self.game.settings.reduced_motion
        seconds = summoning.ARRIVED if still else self.game.clock() - self.began
        canvas = summoning.painter(self.session, world, seconds)(width, height)
        if seconds >= summoning.ARRIVED:
            name = self.campaign.content.encounters[world.dragon].name
            canvas.label(2, 1, f" {' '.join(name.upper())} ", summoning.LIGHT, BLACK)
        return canvas
