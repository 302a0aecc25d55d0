"""Paints a scene at any moment and any size."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.campaign.staging import played_by
from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.actors import SIZES, Frame, actor_of, frame, glow, size_for
from game.ui.art.canvas import WHITE, Canvas, Image, rgb
from game.ui.art.gallery import picture, tinted
from game.ui.campaign.scenes import stage_effects
from game.ui.campaign.scenes.blocking import Posture, postures
from game.ui.campaign.scenes.bubbles import draw_bubble
from game.ui.campaign.scenes.timeline import Timeline
from game.ui.scenery.backdrops import GROUND, backdrop

NIGHT, KI = 0.7, 0xFFE066
WIDEST = 6  # the cast keeps within this many figures' heights, however wide the terminal
LOW_CEILING = 30  # pixels. A taller stage keeps some sky over the cast
SETTLED = 60.0  # seconds after its end, by which every motion has come to rest


@dataclass(frozen=True)
class Setting:
    place: str  # a backdrop
    dusk: float = 0
    omen: str = ""  # a picture that hangs in the sky
    moon: bool = False


@dataclass(frozen=True)
class Stage:
    """Called as a `Painter`, it gives the picture that the scene ends on."""

    catalogue: Catalogue
    setting: Setting
    timeline: Timeline
    cast: Mapping[str, Sheet]  # by role. Any other role is a picture
    played: bool = False  # whether it has anything to show before that picture

    def __call__(self, width: int, height: int) -> Canvas:
        return self.paint(width, height, self.timeline.length + SETTLED)

    def paint(self, width: int, height: int, seconds: float) -> Canvas:
        size = self._size(width, height)
        scale = max(1, size // SIZES[0])
        floor, dusk = height - GROUND * scale, self._dusk(seconds)
        canvas = backdrop(self.catalogue, self.setting.place, width, height, scale, dusk).copy()
        self._draw_sky(canvas, scale, floor - size)
        span = min(width - size // 2, size * WIDEST)
        left = (width - span) / 2 + self._tremor(seconds) * scale

        def across(at: float) -> float:
            past_the_edge = min(0, at) + max(0, at - 100)
            return left + span * at / 100 + past_the_edge * (width - span) / 80

        seen, frames = postures(self.timeline, seconds), {}
        stage_effects.draw_craters(canvas, self.timeline, seconds, across, floor, size)
        for role in sorted(seen, key=self.cast.__contains__):  # pictures go behind people
            shown = self._frame(role, seen[role], size, floor)
            lift = seen[role].up / 100 * max(size / 4, floor - shown.image.height)
            frames[role] = shown.at(across(seen[role].at), floor - lift)
            self._draw(canvas, frames[role], seen[role], seconds, scale)
        for action in self.timeline.begun(seconds):
            if seconds < action.end:
                lift = action.before.up / 100 * max(size / 4, floor - size)
                spot = across(action.after.at), floor - lift - size / 2
                stage_effects.draw(canvas, self.catalogue, action, seconds, frames, spot, size)
        if (speech := self.timeline.speech(seconds)) and speech.role in frames:
            words = self.timeline.text[speech.first + 1 : self.timeline.told(seconds)]
            name = self.cast[speech.role].name if speech.role in self.cast else ""
            draw_bubble(canvas, frames[speech.role].crown, name, words)
        return canvas

    def _size(self, width: int, height: int) -> int:
        room = height - GROUND
        flying = any(a.after.up for a in self.timeline.actions if a.direction.who in self.cast)
        if room > LOW_CEILING or flying:
            room = max(LOW_CEILING * 3 // 4 if flying else LOW_CEILING, room * 7 // 10)
        return size_for(min(room, height - GROUND), width, max(2, len(self.cast) * 3 // 4))

    def _dusk(self, seconds: float) -> float:
        dusk = self.setting.dusk
        for action in self.timeline.begun(seconds):
            if (to := {"darken": NIGHT, "brighten": 0}.get(action.direction.do)) is not None:
                dusk += (to - dusk) * round(action.share(seconds) * 3) / 3
        return round(dusk, 2)

    def _tremor(self, seconds: float) -> float:
        going_on = (each for each in self.timeline.begun(seconds) if seconds < each.end)
        shaken = any(each.direction.do in ("shake", "explode", "transform") for each in going_on)
        return math.sin(seconds * 40) if shaken else 0

    def _draw_sky(self, canvas: Canvas, scale: int, sky: int) -> None:
        if self.setting.omen and sky >= 4:
            image = picture(self.catalogue, self.setting.omen, scale)
            canvas.draw(image, (canvas.width - image.width) // 2, scale)
        if self.setting.moon:
            canvas.draw(picture(self.catalogue, "moon", scale), canvas.width - 7 * scale, scale)

    def _frame(self, role: str, posture: Posture, size: int, floor: int) -> Frame:
        if sheet := self.cast.get(role):
            actor = actor_of(sheet, self.catalogue.forms.get(posture.mark.form))
            shown = frame(
                self.catalogue, actor, posture.motion, posture.since, size, posture.facing
            )
        else:
            shown = _prop(self.catalogue, played_by(role), size, floor)
        if posture.white:
            shown = shown.showing(tinted(shown.image, WHITE, posture.white))
        if posture.solid < 1 or posture.sunk:
            shown = shown.showing(_partly(shown.image, posture.solid, posture.sunk))
        return shown

    def _draw(self, canvas: Canvas, shown: Frame, now: Posture, seconds: float, scale: int) -> None:
        form = self.catalogue.forms.get(now.mark.form)
        colour = rgb(form.aura) if form and form.aura else None
        if now.blaze or (colour and now.mark.pose != "down"):
            glow(canvas, shown, colour or KI, seconds, now.blaze or 1)
        shown.draw(canvas)
        if now.mark.halo:
            x, y = shown.crown
            halo = picture(self.catalogue, "halo", scale)
            canvas.stand(halo, x, max(halo.height, y - scale))


@lru_cache(maxsize=32)
def _prop(catalogue: Catalogue, id: str, size: int, floor: int) -> Frame:
    """A picture, as large as suits the figures and still fits."""
    tallest = floor // max(1, picture(catalogue, id).height)
    image = picture(catalogue, id, max(1, min(round(size / SIZES[0]), tallest)))
    top, middle = (0, -image.height), (0, -image.height // 2)
    return Frame(image, (-image.width // 2, -image.height), middle, middle, middle, top)


def _partly(image: Image, solid: float, sunk: float) -> Image:
    """Lowered into the ground, or with lines missing as it blinks in or out."""
    clear = (None,) * image.width
    rows = [row if y * 3 % 5 < solid * 5 else clear for y, row in enumerate(image.rows)]
    hidden = round(image.height * sunk)
    return Image((clear,) * hidden + tuple(rows[: image.height - hidden]))
