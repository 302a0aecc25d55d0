"""What these screens share: a picture that moves, and their styles."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.ui.campaign import page
from game.ui.campaign.snake_way.places import View
from game.ui.widgets.picture import Picture

if TYPE_CHECKING:
    from game.ui.app import FiveCount

STYLES = [page.STYLES, Path(__file__).with_name("snake_way.tcss")]
FRAME = 1 / 12


class Stage(Picture):
    """Shows a view as the seconds go by, or its first moment under reduced motion."""

    def __init__(self) -> None:
        super().__init__(id="stage")

    def on_mount(self) -> None:
        if not cast("FiveCount", self.app).settings.reduced_motion:
            self.set_interval(FRAME, self._repaint)

    def _repaint(self) -> None:
        if self.screen.is_current:
            self.paint()

    def play(self, view: View) -> None:
        game = cast("FiveCount", self.app)
        began, calm = game.clock(), game.settings.reduced_motion
        self.paint(lambda width, height: view(width, height, 0 if calm else game.clock() - began))
