"""Paints a scene at any moment and any size."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.campaign.definitions.staging import played_by
from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.actors import SIZES, Frame, actor_of, frame, glow, size_for
from game.ui.art.canvas import WHITE, Canvas, Image, rgb
from game.ui.art.gallery import picture, tinted
from game.ui.art.rig.skeleton import HEADROOM
from game.ui.campaign.scenes import stage_effects
from game.ui.campaign.scenes.blocking import BURSTS, Posture, postures
from game.ui.campaign.scenes.bubbles import draw_bubble
from game.ui.campaign.scenes.timeline import Action, Timeline
from game.ui.effects.camera import Camera
from game.ui.effects.playing import play
from game.ui.effects.staging import PLAIN, Mark, Staging
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.moving_picture import MovingPainter

NIGHT = 0.6
WIDEST = 6  # the cast keeps within this many figures' heights, however wide the terminal
LOW_CEILING = 30  # pixels. A taller stage keeps some sky over the cast
OVERHEAD = 90  # how far up a picture must be for the cast to make room under it
FAR_LEFT = 30  # where the player stands, unless directed
PROP_SIZE = 20  # of the figure that pictures are drawn to suit
SETTLING = 10.0  # seconds
EXPLOSION = 0.35  # of the size of one that ends a fight


@dataclass(frozen=True)
class Setting:
    place: str  # a backdrop
    omen: str = ""  # a picture that hangs in the sky
    moon: bool = False
    scenery: MovingPainter | None = None  # painted instead of all that


class Layout(NamedTuple):
    """The stage in pixels, and the size of a figure on it."""

    width: int
    height: int
    size: int

    @property
    def scale(self) -> int:
        return max(1, self.size // SIZES[0])

    @property
    def floor(self) -> int:
        return self.height - GROUND * self.scale

    def across(self, at: float) -> float:
        """Under 0 and over 100 are the wings, which reach to the edge however far off it is."""
        span = min(self.width - self.size * 0.7, self.size * WIDEST)
        spare, in_the_wings = self.width - span, min(0, at) + max(0, at - 100)
        return spare / 2 + span * at / 100 + in_the_wings * spare / 80

    def feet(self, up: float, tall: int) -> float:
        return self.floor - up / 100 * max(self.size / 4, self.floor - tall)


@dataclass(frozen=True)
class Stage:
    """Called as a `Painter`, it gives the picture that the scene ends on."""

    catalogue: Catalogue
    setting: Setting
    timeline: Timeline
    cast: Mapping[str, Sheet]  # by role. Any other role is a picture
    played: bool = False  # whether it has anything to show before that picture
    camera: Camera = field(default_factory=Camera)

    @property
    def settled(self) -> float:
        """The second by which it is over, and every motion has come to rest."""
        return self.timeline.length + SETTLING

    def __call__(self, width: int, height: int) -> Canvas:
        return self.paint(width, height, self.settled)

    def at_rest(self, width: int, height: int, seconds: float) -> Canvas:
        """That picture, with everybody breathing."""
        return self.paint(width, height, self.settled + seconds)

    def paint(self, width: int, height: int, seconds: float) -> Canvas:
        layout = Layout(width, height, self._size(width, height))
        canvas = self._background(layout, seconds)
        begun = self.timeline.begun(seconds)
        for action in begun:
            burst = action.direction.do == "explode" and action.share(seconds) >= BURSTS
            if burst and not action.before.up:
                x = layout.across(action.after.at)
                stage_effects.draw_crater(canvas, x, layout.floor, layout.size)

        seen = postures(self.timeline, seconds)
        frames = {role: self._frame(role, now, layout) for role, now in seen.items()}
        going_on = [action for action in begun if seconds < action.end]
        for action in going_on:
            self._draw_effect(canvas, action, frames, layout, seconds, behind=True)
        for role in sorted(seen, key=self.cast.__contains__):  # pictures go behind people
            self._draw(canvas, frames[role], seen[role], seconds, layout.size)
        for action in going_on:
            self._draw_effect(canvas, action, frames, layout, seconds, behind=False)
        self.camera.apply(canvas, seconds)

        if (speech := self.timeline.speech(seconds)) and speech.role in self.cast.keys() & frames:
            words = self.timeline.text[speech.first + 1 : self.timeline.told(seconds)]
            draw_bubble(canvas, frames[speech.role].crown, self.cast[speech.role].name, words)
        return canvas

    def _draw_effect(
        self,
        canvas: Canvas,
        action: Action,
        frames: Mapping[str, Frame],
        layout: Layout,
        seconds: float,
        behind: bool,
    ) -> None:
        direction, size = action.direction, layout.size
        doer, other = frames.get(direction.who), frames.get(direction.to)
        x, feet = layout.across(action.after.at), layout.feet(action.before.up, size)
        if direction.who and direction.who not in self.cast:
            tall = _prop(self.catalogue, played_by(direction.who), size, layout.floor).image.height
            feet = layout.feet(action.before.up, tall) + (size - tall) / 2
        target = Mark(canvas.width / 2, -size / 2, size)  # with nobody to aim at, the sky
        if other:
            target = Mark(other.chest[0], other.chest[1] + size / 2, size, -1)
        source = Mark(x, feet, size, 1 if target.x > x else -1, doer.hands if doer else None)
        colour = stage_effects.colour(self.catalogue, direction)
        power = 1.0
        if direction.do == "explode":
            power = EXPLOSION if direction.who in self.cast else EXPLOSION / 2
        staging = Staging(source, target, colour, power, seconds, self.camera, floor=layout.floor)
        pieces, progress = stage_effects.showing(self.catalogue, direction, action.share(seconds))
        play(canvas, pieces, staging, progress, behind)

    def _size(self, width: int, height: int) -> int:
        room = height - GROUND
        if self.setting.scenery:
            return size_for(room // 2)  # it is what the scene is about
        moved = ((each.direction.who, each.after.up) for each in self.timeline.actions)
        heights = (*moved, *((role, spot.up) for role, spot in self.timeline.opening.items()))
        flying = any(up >= (1 if role in self.cast else OVERHEAD) for role, up in heights)
        if room > LOW_CEILING or flying:
            room = max(LOW_CEILING * 3 // 4 if flying else LOW_CEILING, room * 7 // 10)
        return size_for(min(room, height - GROUND), width, max(2, len(self.cast) * 3 // 4))

    def _dusk(self, seconds: float) -> float:
        dusk = 0.0
        for action in self.timeline.begun(seconds):
            if (to := {"darken": NIGHT, "brighten": 0}.get(action.direction.do)) is not None:
                dusk += (to - dusk) * round(action.share(seconds) * 3) / 3
        return round(dusk, 2)

    def _background(self, layout: Layout, seconds: float) -> Canvas:
        catalogue, setting = self.catalogue, self.setting
        (width, height, _), scale = layout, layout.scale
        if setting.scenery:
            return setting.scenery(width, height, seconds)
        dusk = self._dusk(seconds)
        canvas = backdrop(catalogue, setting.place, width, height, scale, dusk, seconds).copy()
        if setting.omen:
            self._draw_omen(canvas, layout)
        if setting.moon:
            canvas.draw(picture(catalogue, "moon", scale), width - 7 * scale, scale)
        return canvas

    def _draw_omen(self, canvas: Canvas, layout: Layout) -> None:
        """Over the cast if it clears their heads, and otherwise off to one side, if at all."""
        image = picture(self.catalogue, self.setting.omen, layout.scale)
        if layout.floor - layout.size * HEADROOM >= image.height:
            canvas.draw(image, (layout.width - image.width) // 2, layout.scale)
        elif layout.across(FAR_LEFT) - layout.size / 3 >= image.width * 0.8:
            canvas.draw(image, 0, 0)

    def _frame(self, role: str, posture: Posture, layout: Layout) -> Frame:
        size, floor = layout.size, layout.floor
        if sheet := self.cast.get(role):
            actor = actor_of(sheet, self.catalogue.forms.get(posture.spot.form))
            shown = frame(
                self.catalogue, actor, posture.motion, posture.since, size, posture.facing
            )
        else:
            shown = _prop(self.catalogue, played_by(role), size, floor)
        if posture.white:
            shown = shown.showing(tinted(shown.image, WHITE, posture.white))
        if posture.solid < 1 or posture.sunk:
            shown = shown.showing(_partly(shown.image, posture.solid, posture.sunk))
        return shown.at(layout.across(posture.at), layout.feet(posture.up, shown.image.height))

    def _draw(self, canvas: Canvas, shown: Frame, now: Posture, seconds: float, size: int) -> None:
        form = self.catalogue.forms.get(now.spot.form)
        colour = rgb(form.aura) if form and form.aura else None
        if now.blaze or (colour and now.spot.pose != "down"):
            glow(canvas, shown, colour or PLAIN, seconds, now.blaze or 1)
        shown.draw(canvas)
        if now.spot.halo:
            stage_effects.draw_halo(canvas, self.catalogue, shown, size)


@lru_cache(maxsize=32)
def _prop(catalogue: Catalogue, id: str, size: int, floor: int) -> Frame:
    """A picture, as large as suits the figures and still fits."""
    tallest = floor // max(1, picture(catalogue, id).height)
    image = picture(catalogue, id, max(1, min(round(size / PROP_SIZE), tallest)))
    top, middle = (0, -image.height), (0, -image.height // 2)
    return Frame(image, (-image.width // 2, -image.height), middle, middle, middle, top)


def _partly(image: Image, solid: float, sunk: float) -> Image:
    """Lowered into the ground, or with lines missing as it blinks in or out."""
    clear = (None,) * image.width
    rows = [row if y * 3 % 5 < solid * 5 else clear for y, row in enumerate(image.rows)]
    hidden = round(image.height * sunk)
    return Image((clear,) * hidden + tuple(rows[: image.height - hidden]))
