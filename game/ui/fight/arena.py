"""The arena: a picture of the show at this instant. The blast's place in it is the timer."""

import math
from dataclasses import dataclass

from game.content.catalogue import Catalogue
from game.rules.attacks import Airborne, Gathering
from game.rules.damage import damage
from game.rules.events import CountClosed, Finished, Transformed
from game.rules.state import Count, Side
from game.rules.techniques.barrier import Shielded
from game.rules.techniques.fusion import Fused
from game.session.show import Show, Stage
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb
from game.ui.art.gallery import GROUND, aura, backdrop, figure, look_of, picture, tinted
from game.ui.fight import blasts

ROOM = 20  # pixels of height for each step of scale
FLASH, SHAKE, BURST, REACTION = 0.12, 0.3, 0.55, 0.3  # seconds
FINISHER_BEAM = 1.7
GHOST, SHIELD, HURT, SAFE = 0x8FA8FF, 0x7FF0E0, 0xD82020, 0x208038


@dataclass
class Stance:
    pose: str = "idle"
    forward: float = 0  # pixels toward the other fighter
    lift: float = 0
    flash: bool = False
    afterimage: bool = False


class Arena:
    """One frame. `calm` is the reduced-motion setting: no shake, flash or flicker."""

    def __init__(
        self, catalogue: Catalogue, show: Show, width: int, height: int, calm: bool
    ) -> None:
        self.catalogue, self.show, self.calm = catalogue, show, calm
        self.fight, self.age = show.bout.fight, show.now - show.since
        self.scale = max(1, min(height // ROOM, width // 56))
        self.floor = height - GROUND * self.scale
        self.stances = [Stance("flying" if side.flying else "idle") for side in self.fight.sides]
        self.fresh = show.happened if show.stage in (Stage.AFTER, Stage.OVER) else []
        finisher = next((event for event in self.fresh if isinstance(event, Finished)), None)
        self.finisher = finisher if show.stage is Stage.AFTER else None
        dusk = 0.65 if self.finisher else 0.3 if self.fight.moon else 0
        place = show.bout.heading.place
        self.canvas = backdrop(catalogue, place, width, height, self.scale, dusk).copy()
        margin = max(13 * self.scale, (width - 75 * self.scale) // 2)
        self.homes = (margin, width - margin)

    def painted(self) -> Canvas:
        count = self.fight.count if self.show.stage in (Stage.WINDUP, Stage.COUNT) else None
        hit = self.show.last_hit if self.show.stage is Stage.AFTER else None
        if self.fight.moon:
            self.canvas.draw(
                picture(self.catalogue, "moon", self.scale), self.canvas.width * 5 // 8, self.scale
            )
        self._take_stances(count, hit)
        for seat in (0, 1):
            self._fighter(seat)
        if count:
            self._attack(count)
            if running := self.show.count:
                self._numeral(running.number(self.show.now), self._share * running.first % 1)
        elif hit:
            self._hit(hit)
        elif self.finisher:
            self._finish(self.finisher)
        self._captions()
        return self.canvas

    @property
    def _share(self) -> float:
        return self.show.count.progress(self.show.now) if self.show.count else 0

    # The fighters

    def _take_stances(self, count: Count | None, hit: CountClosed | None) -> None:
        for side, stance in zip(self.fight.sides, self.stances, strict=True):
            if side.flying or side.condition(Airborne):
                stance.lift = 4 * self.scale
            if not side.hp:
                stance.pose, stance.lift = "down", 0
        if count:
            self._mid_attack(
                count, self.stances[count.attack.seat], self.stances[1 - count.attack.seat]
            )
        elif hit and self.age < BURST:
            stance = self.stances[hit.seat]
            stance.pose = "hit" if hit.damage.total else "guard"
            if hit.damage.total and not self.calm:
                stance.flash = self.age < FLASH
                stance.forward = -self.scale * (2 + (self.age < SHAKE) * (int(self.age * 20) % 2))
        elif self.finisher and self.age < FINISHER_BEAM:
            self.stances[self.finisher.seat].pose = "attack"
            self.stances[1 - self.finisher.seat].pose = "hit"

    def _mid_attack(self, count: Count, attacker: Stance, defender: Stance) -> None:
        running = self.show.count
        attacker.pose, defender.pose = "attack", "guard"
        if count.attack.strikes:
            attacker.forward = (self.homes[1] - self.homes[0] - 13 * self.scale) * self._share
            attacker.pose = ("flying", "attack")[
                int(self._share * 2 * len(count.attack.strikes)) % 2
            ]
            attacker.lift = max(attacker.lift, defender.lift)
            attacker.afterimage = len(count.attack.strikes) > self.fight.match.rules.strikes
        if count.attack.kind == "fall":
            defender.pose, defender.lift = "hit", self.floor * 0.6 * (1 - self._share)
        defender.afterimage = bool(count.times("zanzoken"))
        if running and count.words and self.show.now - running.heard_at < REACTION:
            if count.words[-1][0] == "dodge":
                defender.pose, defender.forward = "flying", -2 * self.scale
            elif count.words[-1][0] != "block":
                defender.pose = "attack"

    def _image(self, seat: int) -> Image:
        side, look = (
            self.fight.sides[seat],
            look_of(self.fight.sides[seat].kit.sheet, self.fight.sides[seat].form),
        )
        return figure(
            self.catalogue, look, self.stances[seat].pose, side.tail, self.scale, bool(seat)
        )

    def _centre(self, seat: int) -> int:
        return round(self.homes[seat] + self.stances[seat].forward * (1, -1)[seat])

    def _feet(self, seat: int) -> int:
        headroom = max(0, self.floor - self._image(seat).height + self.scale)
        stance = self.stances[seat]
        return self.floor - round(
            stance.lift if stance.pose == "hit" else min(stance.lift, headroom)
        )

    def _fighter(self, seat: int) -> None:
        side, stance, image = self.fight.sides[seat], self.stances[seat], self._image(seat)
        x, y = (
            self._centre(seat) - image.width // 2,
            max(self._feet(seat), min(image.height, self.floor + 1)) - image.height,
        )
        back = (-1, 1)[seat] * self.scale
        if stance.lift:
            shadow = mix(self.canvas.rows[self.floor][0], BLACK, 0.5)
            self.canvas.box(
                self._centre(seat) - 4 * self.scale, self.floor, 8 * self.scale, self.scale, shadow
            )
        if stance.afterimage:
            self.canvas.draw(tinted(image, GHOST, 0.75), x + 5 * back, y)
        if side.whole and side.hp:
            self._bodies(side, image, x, y, back)
            return
        if (glow := self._glow(side)) and side.hp:
            flames = aura(image, glow, self.scale, 0 if self.calm else int(self.show.now * 2) % 2)
            self.canvas.draw(flames, x - 2 * self.scale, y - 2 * self.scale)
        self.canvas.draw(tinted(image, WHITE, 0.85) if stance.flash else image, x, y)
        if side.dead and stance.pose == "down":
            halo = picture(self.catalogue, "halo", self.scale)
            self.canvas.draw(halo, self._centre(seat) - halo.width // 2, y - 4 * self.scale)
        if side.condition(Shielded):
            self._ring(self._centre(seat), y + image.height / 2, image.height * 0.65)
        if gathering := side.condition(Gathering):
            size = 3.5 * self.scale
            blasts.ball(
                self.canvas,
                self._centre(seat) - 11 * back,
                size + 1,
                size,
                size,
                blasts.colour_of(gathering.move),
            )

    def _glow(self, side: Side) -> int | None:
        if side.form and side.form.aura:
            return rgb(side.form.aura)
        return GHOST if side.condition(Fused) else None

    def _bodies(self, side: Side, image: Image, x: int, y: int, back: int) -> None:
        for index in side.standing:
            place = index if back < 0 else len(side.bodies) - 1 - index  # numbered left to right
            left = x - back * (7 * place - 4)
            self.canvas.draw(image, left, y)
            self.canvas.label(
                left + image.width // 2, self.floor // 2, f"{index + 1}", WHITE, BLACK
            )

    def _ring(self, x: float, y: float, radius: float) -> None:
        for step in range(int(radius * 7)):
            angle = step / radius
            self.canvas.box(
                round(x + math.cos(angle) * radius),
                round(y + math.sin(angle) * radius),
                1,
                1,
                SHIELD,
            )

    # What flies between them

    def _path(self, attacker: int) -> blasts.Path:
        heading = (1, -1)[attacker]
        ends = [
            (
                self._centre(seat) + way * (self._image(seat).width // 2 + self.scale),
                self._feet(seat) - 7.0 * self.scale,
            )
            for seat, way in ((attacker, heading), (1 - attacker, -heading))
        ]
        return blasts.Path(ends[0], ends[1])

    def _attack(self, count: Count) -> None:
        attack, rules, path = count.attack, self.fight.match.rules, self._path(count.attack.seat)
        left = damage(rules, count)
        if attack.kind in ("combo", "fall"):
            return
        if self.show.stage is Stage.WINDUP:
            size = self.scale * (1 + 2.5 * min(1, self.age / 0.7))
            blasts.ball(self.canvas, *path.start, size, size, blasts.colour_of(attack.move))
            return
        clash = count.times("blast") or count.times("wave")
        share = min(self._share, 0.5) if clash and left.stopped else self._share
        if clash or attack.effect or left.total:
            blasts.in_flight(
                self.canvas,
                attack,
                path,
                share,
                max(left.total / max(1, rules.start), 0.5 * clash),
                self.scale,
            )
        if clash:
            blasts.beam(self.canvas, path.reversed, 1 - share, self.scale, SHIELD)
            blasts.burst(self.canvas, *path.at(share), 0.2, 4 * self.scale, SHIELD)

    def _numeral(self, number: int, spent: float) -> None:
        """The count's number, draining from the top as its beat goes by."""
        digit = picture(self.catalogue, f"digit-{number}", self.scale)
        x, y = (self.canvas.width - digit.width) // 2, (self.canvas.height - ROOM * self.scale) // 3
        for left, top in ((-1, 0), (1, 0), (0, 1), (1, 1)):
            self.canvas.draw(tinted(digit, BLACK, 0.9), x + left, y + top)
        lit = tinted(digit, HURT, 0.6) if number == 1 else digit
        for image in (tinted(digit, WHITE, 0.85), lit):
            for left, top, colours in image.runs:
                if image is not lit or top >= spent * digit.height - 1:
                    self.canvas.put(x + left, y + top, colours)

    def _hit(self, hit: CountClosed) -> None:
        attack, total = hit.count.attack, hit.damage.total
        x, y = self._path(attack.seat).end
        if (total or (attack.effect and not hit.damage.stopped)) and self.age < BURST:
            age = 0.5 if self.calm else self.age / BURST
            blasts.burst(
                self.canvas,
                x,
                y,
                age,
                self.scale * (2 + min(total, 500) / 70),
                blasts.colour_of(attack.move),
            )
        text = (
            f" -{total} "
            if total
            else " BLIND "
            if attack.effect and not hit.damage.stopped
            else " SAFE "
        )
        risen = 1 if self.calm else min(1, self.age / 0.9)
        row = round((y - (y - 2) * risen) / 2)
        self.canvas.label(
            round(x) - len(text) // 2 + 3 * (1, -1)[hit.seat],
            row,
            text,
            WHITE,
            SAFE if text == " SAFE " else HURT,
        )

    def _finish(self, finisher: Finished) -> None:
        path, colour = self._path(finisher.seat), blasts.colour_of(finisher.move)
        if self.age < 0.6:
            size = self.scale * (1 + 7 * self.age)
            blasts.ball(self.canvas, *path.start, size, size, colour)
        elif self.age < FINISHER_BEAM:
            blasts.beam(self.canvas, path, min(2, (self.age - 0.6) * 6), 5 * self.scale, colour)
            blasts.ball(self.canvas, *path.start, 6 * self.scale, 6 * self.scale, colour)

    def _captions(self) -> None:
        text, outcome = "", self.fight.outcome
        if self.finisher and self.age < FINISHER_BEAM:
            text = f"FINISHER: {self.finisher.move.name.upper()}"
        elif outcome and self.fresh:
            text = (
                "A TIE"
                if outcome.winner is None
                else f"{self.fight.sides[outcome.winner].name} WINS"
            )
        elif forms := [
            event.form for event in self.fresh if isinstance(event, Transformed) and event.form
        ]:
            text = f"{forms[-1].name.upper()}!"
        if text:
            self.canvas.label(
                (self.canvas.width - len(text) - 4) // 2, 1, f"  {text}  ", BLACK, blasts.PLAIN
            )
