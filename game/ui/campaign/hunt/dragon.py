"""The dragon's arrival: the sky goes out, and he rises from the balls."""

from random import Random

from textual.app import ComposeResult
from textual.binding import Binding

from game.ui.art.canvas import WHITE, Canvas, Image
from game.ui.art.gallery import picture
from game.ui.campaign.page import CampaignPage
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.picture import Picture

DARKENING, RISING = 1.0, 2.0  # seconds
FRAME = 1 / 12
NIGHT, BOLT = 0.85, 0xFFF070
BALLS = 5  # rows at the foot of the picture


class DragonScreen(CampaignPage[None]):
    HELP = "The dragon grants one wish. Then the balls scatter, and are stone for a week."
    BINDINGS = [
        Binding("enter,space", "back", "Make your wish", key_display="Enter"),
        Binding("escape", "back", show=False),
    ]
    heading = "Come forth!"

    def body(self) -> ComposeResult:
        self.began = self.game.clock()
        yield Picture(self._paint, id="stage")

    def on_mount(self) -> None:
        if not self.game.settings.reduced_motion:
            self.set_interval(FRAME, self.query_one(Picture).paint, repeat=50)

    def _paint(self, width: int, height: int) -> Canvas:
        catalogue, campaign = self.game.catalogue, self.campaign
        scene = campaign.content.encounters[campaign.world.dragon]
        still = self.game.settings.reduced_motion
        age = DARKENING + RISING if still else self.game.clock() - self.began
        art = picture(catalogue, scene.picture)
        scale = max(1, min(width // max(1, art.width), (height - GROUND) // max(1, art.height)))
        dusk = round(NIGHT * min(1, age / DARKENING), 1)
        canvas = backdrop(catalogue, scene.backdrop, width, height, scale, dusk).copy()
        risen = max(0.0, min(1.0, (age - DARKENING) / RISING))
        if 0 < risen < 1:
            _lightning(canvas, Random(int(age * 3)))
        dragon = picture(catalogue, scene.picture, scale)
        shown = Image(dragon.rows[round((dragon.height - BALLS * scale) * (1 - risen)) :])
        canvas.draw(shown, (width - dragon.width) // 2, height - GROUND * scale - shown.height)
        if risen == 1:
            name = f"  {' '.join(scene.name.upper())}  "
            canvas.label((width - len(name)) // 2, 1, name, BOLT, 0)
        return canvas


def _lightning(canvas: Canvas, dice: Random) -> None:
    x = dice.randrange(canvas.width)
    for y in range(canvas.height - GROUND):
        x += dice.choice((-1, -1, 0, 1, 1))
        canvas.put(x, y, [BOLT, WHITE])
