"""The arena: a picture of the fight at this instant. The blast's place in it is the timer."""

from collections.abc import Sequence

from rich.cells import cell_len

from game.content.catalogue import Catalogue
from game.play.guidance.tells import Tell, at_the_line
from game.play.shout import RunningShout
from game.play.struggle import RunningStruggle
from game.play.timed_fight import Stage, TimedFight
from game.rules.damage import damage
from game.rules.events import CountClosed, Finished, Transformed
from game.rules.match import FOE, PLAYER
from game.rules.saga.shouts import syllables
from game.rules.state import Count
from game.ui.art import blasts
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix, rgb
from game.ui.art.gallery import picture, tinted
from game.ui.fight.arena.figures import SHIELD, Figure
from game.ui.fight.arena.struggle import draw_struggle
from game.ui.ink import clip
from game.ui.scenery.backdrops import GROUND, backdrop

ROOM, BREADTH = 20, 56  # pixels of height and width for each step of scale
FLASH, SHAKE, BURST, REACTION = 0.12, 0.3, 0.55, 0.3  # seconds
FINISHER_CHARGE, FINISHER_BEAM, BREAKTHROUGH = 0.6, 1.7, 0.9
BARE_SKY, HURT, SAFE = 0x008080, 0xD82020, 0x208038


class Arena:
    """One frame.

    `calm` is reduced motion: no shake, flash or flicker. `bare` leaves out the scenery, which
    swallows the fighters in 16 colours.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        timed: TimedFight,
        width: int,
        height: int,
        calm: bool,
        bare: bool = False,
    ) -> None:
        self.catalogue, self.timed, self.calm = catalogue, timed, calm
        self.fight, self.age = timed.recorded.fight, timed.now - timed.since
        self.share = timed.count.progress(timed.now) if timed.count else 0
        self.scale = scale = max(1, min(height // ROOM, width // BREADTH))
        self.fresh = timed.happened if timed.stage in (Stage.AFTER, Stage.OVER) else []
        finishers = [event for event in self.fresh if isinstance(event, Finished)]
        self.finisher = (
            finishers[0]
            if finishers and self.age < FINISHER_BEAM and timed.stage is Stage.AFTER
            else None
        )

        floor, margin = height - GROUND * scale, max(4 + 9 * scale, (width - 75 * scale) // 2)
        self.figures = [
            Figure(catalogue, self.fight.sides[0], 1, margin, floor, scale),
            Figure(catalogue, self.fight.sides[1], -1, width - margin, floor, scale),
        ]
        dusk = 0.3 if self.fight.moon or timed.shout else 0
        if finishers or timed.struggle:
            dusk = 0.65
        self.canvas = backdrop(
            catalogue, timed.recorded.heading.place, width, height, scale, dusk
        ).copy()
        if bare:
            self.canvas.box(0, 0, width, floor, BARE_SKY)
        if self.fight.moon:
            self.canvas.draw(picture(catalogue, "moon", scale), width * 5 // 8, scale)

    def painted(self) -> Canvas:
        if self.timed.stage in (Stage.WINDUP, Stage.COUNT) and self.fight.count:
            self._attack(self.fight.count)
            self._numeral()
            self._twist(self.fight.count)
        elif self.timed.shout:
            self._shout(self.timed.shout)
        elif self.timed.struggle:
            self._struggle(self.timed.struggle)
        elif self.timed.stage is Stage.AFTER and self.timed.last_hit:
            self._hit(self.timed.last_hit)
        elif self.finisher:
            self._finish(self.finisher)
        else:
            self._wait()
        self._caption()
        if self.timed.tell and self.timed.stage in (Stage.MOVE, Stage.SHOUT):
            self._tell(self.timed.tell)
        return self.canvas

    def _draw_figures(self) -> None:
        for each in self.figures:
            each.draw(self.canvas, flicker=0 if self.calm else int(self.timed.now * 2) % 2)

    def _wait(self) -> None:
        """A foe stands as its tell says."""
        foe, tell = self.figures[FOE], self.timed.tell
        if tell and self.timed.stage is Stage.MOVE and foe.pose == "idle":
            foe.pose = "attack" if tell.attacks else "guard"
        self._draw_figures()
        if tell and self.timed.stage is Stage.MOVE and tell.kind == "a blast":
            blasts.ball(self.canvas, *foe.hands, self.scale, self.scale, blasts.PLAIN)

    def _tell(self, tell: Tell) -> None:
        details = f": {', '.join(tell.details)}" if tell.details else ""
        text, colour = f"{tell.kind}{details}", HURT if tell.attacks else SAFE
        if tell.kind == "a finisher" or at_the_line(self.fight):
            text, colour = "a FINISHER, unless you heal or win", HURT
        lead = " NEXT ▸ "
        text = f" {clip(text, self.canvas.width - len(lead) - 4)} "
        right = min(self.canvas.width - 1, self.figures[FOE].home + 12 * self.scale)
        left = max(0, right - cell_len(lead + text))
        self.canvas.label(left, 0, lead, WHITE, colour)
        self.canvas.label(left + len(lead), 0, text, WHITE, mix(colour, BLACK, 0.6))

    def _twist(self, count: Count) -> None:
        """It is called out under the attacker, for eyes that are on the arena."""
        twist = count.twist
        if twist and twist.came and not count.times(twist.word):
            text, colour = (f" {twist.word}! ", SAFE) if twist.word else (f" {twist.trait}! ", HURT)
            left = self.figures[count.attack.seat].centre - len(text) // 2
            self.canvas.label(left, self.canvas.height // 2 - 1, text, WHITE, colour)

    def _shout(self, shout: RunningShout) -> None:
        you, colour = self.figures[PLAYER], rgb(shout.colour) if shout.colour else blasts.PLAIN
        you.pose = "guard"
        self._draw_figures()
        x, y = you.hands
        size = self.scale * (1.2 + 0.8 * shout.done)
        if shout.done and not self.calm:
            blasts.burst(self.canvas, x + size, y, 0.9 - self.timed.now % 0.5, size * 1.3, colour)
        blasts.ball(self.canvas, x + size, y, size, size, colour)
        if shout.done:
            self._syllables(shout.syllables[: shout.done])

    def _syllables(self, shouted: Sequence[str], row: int = 2) -> None:
        text = f" {'-'.join(shouted).upper()}! "
        self.canvas.label((self.canvas.width - len(text)) // 2, row, text, BLACK, blasts.PLAIN)

    def _struggle(self, struggle: RunningStruggle) -> None:
        now, scale = self.timed.now, self.scale
        for each, way in zip(self.figures, (1, -1), strict=True):
            each.pose = "attack"
            each.forward = 3 * scale * min(0, way * struggle.balance(now))  # driven back
        self._draw_figures()
        draw_struggle(self.canvas, struggle, self._path(0), now, scale, self.calm)

    def _path(self, attacker: int) -> blasts.Path:
        return blasts.Path(self.figures[attacker].hands, self.figures[1 - attacker].hands)

    def _attack(self, count: Count) -> None:
        attack, rules, scale = count.attack, self.fight.match.rules, self.scale
        self._square_up(count, self.figures[attack.seat], self.figures[1 - attack.seat])
        self._draw_figures()
        if attack.kind in ("combo", "fall"):
            return
        path, left = self._path(attack.seat), damage(rules, count)
        if self.timed.stage is Stage.WINDUP:
            size = scale * (1 + 2.5 * min(1, self.age / 0.7))
            if attack.shout and attack.move:
                self._syllables(syllables(rules, attack.move)[: attack.shout[0].times])
            blasts.ball(self.canvas, *path.start, size, size, blasts.colour_of(attack.move))
            return
        clash = bool(count.times("blast") or count.times("wave"))
        share = min(self.share, 0.5) if clash and left.stopped else self.share
        if clash or attack.blinds or left.total:
            power = max(left.total / max(1, rules.start), 0.5 * clash)
            blasts.in_flight(self.canvas, attack, path, share, power, scale)
        if clash:
            blasts.beam(self.canvas, path.reversed, 1 - share, scale, SHIELD)
            blasts.burst(self.canvas, *path.at(share), 0.2, 4 * scale, SHIELD)

    def _square_up(self, count: Count, attacker: Figure, defender: Figure) -> None:
        strikes, running = len(count.attack.strikes), self.timed.count
        attacker.pose, defender.pose = "attack", "guard"
        if strikes:
            attacker.forward = (abs(attacker.home - defender.home) - 13 * self.scale) * self.share
            attacker.pose = "attack" if self.calm or int(self.share * 2 * strikes) % 2 else "flying"
            attacker.lift = max(attacker.lift, defender.lift)
            attacker.afterimage = strikes > self.fight.match.rules.strikes
        if count.attack.kind == "fall":
            defender.pose, defender.lift = "hit", defender.floor * 0.6 * (1 - self.share)
        defender.afterimage = bool(count.times("zanzoken"))
        if running and count.words and self.timed.now - running.heard_at < REACTION:
            word, _ = count.words[-1]
            defender.pose = {"dodge": "flying", "block": "guard"}.get(word, "attack")
            defender.forward = -2 * self.scale * (word == "dodge")

    def _numeral(self) -> None:
        """The count's number, draining from the top as its beat goes by."""
        count, canvas = self.timed.count, self.canvas
        if count is None:
            return
        number, spent = count.number(self.timed.now), self.share * count.first % 1
        digit = picture(self.catalogue, f"digit-{number}", self.scale)
        x, y = (canvas.width - digit.width) // 2, (canvas.height - ROOM * self.scale) // 3
        for left, top in ((-1, 0), (1, 0), (0, 1), (1, 1)):
            canvas.draw(tinted(digit, BLACK, 0.9), x + left, y + top)
        canvas.draw(tinted(digit, WHITE, 0.85), x, y)
        for left, top, colours in (tinted(digit, HURT, 0.6) if number == 1 else digit).runs:
            if top >= spent * digit.height - 1:
                canvas.put(x + left, y + top, colours)

    def _hit(self, hit: CountClosed) -> None:
        attack, total, target = hit.count.attack, hit.damage.total, self.figures[hit.seat]
        blinded = bool(attack.blinds and not hit.damage.stopped)
        if self.age < BURST:
            target.pose = "hit" if total or blinded else "guard"
            if total and not self.calm:
                target.flash = self.age < FLASH
                target.forward = -self.scale * (2 + (self.age < SHAKE) * (int(self.age * 20) % 2))
        self._draw_figures()
        x, y = target.hands
        if attack.origin == "struggle" and self.age < BREAKTHROUGH:
            thickness = round(self.scale * 6 * (1 - self.age / BREAKTHROUGH)) + 1
            path, colour = self._path(attack.seat), blasts.colour_of(attack.move)
            blasts.beam(self.canvas, path, 2, thickness, colour)
        if (total or blinded) and self.age < BURST:
            age, size = 0.5 if self.calm else self.age / BURST, 2 + min(total, 500) / 70
            blasts.burst(self.canvas, x, y, age, size * self.scale, blasts.colour_of(attack.move))
        text = f" -{total} " if total else " BLIND " if blinded else " SAFE "
        risen = 1 if self.calm else min(1, self.age / 0.9)
        left, row = round(x) - len(text) // 2 + 3 * target.facing, round((y - (y - 2) * risen) / 2)
        self.canvas.label(left, row, text, WHITE, HURT if total or blinded else SAFE)

    def _finish(self, finisher: Finished) -> None:
        self.figures[finisher.seat].pose, self.figures[1 - finisher.seat].pose = "attack", "hit"
        self._draw_figures()
        path, colour = self._path(finisher.seat), blasts.colour_of(finisher.move)
        if (fired := self.age - FINISHER_CHARGE) > 0:
            blasts.beam(self.canvas, path, min(2, fired * 6), 5 * self.scale, colour)
        size = self.scale * (1 + 5 * min(1, self.age / FINISHER_CHARGE))
        blasts.ball(self.canvas, *path.start, size, size, colour)

    def _caption(self) -> None:
        outcome = self.fight.outcome
        forms = [each.form for each in self.fresh if isinstance(each, Transformed) and each.form]
        if self.finisher:
            text = f"FINISHER: {self.finisher.move.name.upper()}"
        elif outcome and self.fresh:
            text = (
                "A TIE"
                if outcome.winner is None
                else f"{self.fight.sides[outcome.winner].name} WINS"
            )
        elif forms:
            text = f"{forms[-1].name.upper()}!"
        else:
            return
        self.canvas.label(
            (self.canvas.width - len(text) - 4) // 2, 1, f"  {text}  ", BLACK, blasts.PLAIN
        )
