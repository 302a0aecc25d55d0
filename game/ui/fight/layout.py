"""The fight screen's layout and frame loop, shared by live fights and replays."""

import math
from typing import Generic, TypeVar

from rich.segment import Segment
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.strip import Strip

from game.play.timed_fight import Stage, TimedFight
from game.rules.events import Attacked, TurnBegan
from game.transcripts.commentary import comment
from game.ui.app import SMALLEST
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.fight.arena.frame import Arena
from game.ui.fight.panels.count import TIMER_ROW, count_panel, timer
from game.ui.fight.panels.log import log
from game.ui.fight.panels.result import result_panel
from game.ui.fight.panels.sheets import sheets
from game.ui.fight.panels.shout import shout_panel, struggle_panel, time_bar
from game.ui.ink import wrap
from game.ui.textual_hooks import paint_now
from game.ui.widgets.page import FullScreen
from game.ui.widgets.painted import Painted
from game.ui.widgets.pixels import Pixels

S = TypeVar("S", bound=TimedFight)

FRAME = 1 / 30
STILL_FRAME = 1 / 5  # enough for fighters to breathe by
CALM_FRAME = 1 / 10  # the arena's, with reduced motion
TEXT_ROWS = 14  # the sheets, the panel, the tip and the prompt
ARENA_FIRST = 30  # up to this height, every row that can be spared goes to the arena
TEXT_SHARE = 0.28  # of the rows past that
TALLEST_ARENA = 0.22  # rows for each column


class FightLayout(FullScreen[None], Generic[S]):
    DEFAULT_CSS = """
    FightLayout #lower { height: 1fr; }
    FightLayout #panel { width: 61%; max-width: 76; padding-left: 1; }
    FightLayout #log { width: 1fr; padding-right: 1; }
    FightLayout #tip, FightLayout #prompt { height: 1; }
    """

    def __init__(self, timed: S) -> None:
        super().__init__()
        self.timed = timed
        self._parts = {id: Painted(id=id) for id in ("sheets", "panel", "log", "tip", "prompt")}
        self._pixels = Pixels(id="arena")
        self._arena: Arena | None = None
        self._arena_due = -math.inf
        self._painted = -1
        self._panel: list[Strip] = []
        self._still = False

    def body(self) -> ComposeResult:
        parts = self._parts
        yield from (parts["sheets"], self._pixels)
        yield Horizontal(parts["panel"], parts["log"], id="lower")
        yield from (parts["tip"], parts["prompt"])

    def on_mount(self) -> None:
        self.game.last_transcript = self.timed.recorded.transcript
        self._make_room()
        self._frames = self.set_interval(FRAME, self.tick)
        self.set_interval(STILL_FRAME, lambda: self.tick() if self._still else None)
        self.tick()

    def on_resize(self) -> None:
        self._make_room()
        self.call_after_refresh(self.repaint)

    def on_screen_suspend(self) -> None:
        self.timed.hold()

    def _make_room(self) -> None:
        width, height = self.app.size
        signatures = height > SMALLEST[1] and bool(self.timed.recorded.match.abilities)
        self._parts["sheets"].styles.height = 5 if signatures else 4
        given_to_text = max(signatures, int((height - ARENA_FIRST) * TEXT_SHARE))
        rows = min(height - TEXT_ROWS - given_to_text, int(width * TALLEST_ARENA))
        self._pixels.styles.height = max(1, rows)

    def action_abilities(self) -> None:
        self.app.push_screen(AbilitiesScreen.during(self.timed.recorded))

    # What a subclass supplies

    def advance(self) -> None:
        self.timed.update(self.game.clock())

    def at_rest(self) -> bool:
        """Whether nothing is moving, so that frames can all but stop."""
        return self.timed.stage is Stage.OVER

    def prompt(self, width: int) -> Strip:
        raise NotImplementedError

    def tip(self) -> list[Segment]:
        return []

    def panel(self, width: int, height: int) -> list[Strip]:
        ink, timed = self.game.ink, self.timed
        if timed.stage in (Stage.WINDUP, Stage.COUNT):
            return count_panel(ink, timed, width, height)
        if timed.shout:
            return shout_panel(ink, timed, timed.shout, timed.tell, width)
        if timed.struggle:
            return struggle_panel(ink, timed, timed.struggle, width)
        if timed.last_hit:
            return result_panel(ink, timed, timed.last_hit, width)
        told = [
            comment(timed.recorded.match, event)
            for event in timed.happened
            if not isinstance(event, TurnBegan | Attacked)
        ]
        return [ink.row(width, [ink(row)]) for text in told for row in wrap(text, width)]

    def side_panel(self, width: int, height: int) -> list[Strip]:
        return log(self.game.ink, self.timed.recorded, width, height)

    # Frames

    def tick(self) -> None:
        before = self.timed.now
        if not self.topmost or self.game.too_small:
            self.timed.hold()
        else:
            self.advance()
            if self.timed.changes != self._painted:
                self.repaint()
            else:
                self._animate_frame()
        busy = self._arena and self._arena.busy and self.timed.now > before
        self._still = (self.at_rest() and not busy) or not self.topmost
        self._frames.pause() if self._still else self._frames.resume()

    def repaint(self) -> None:
        ink, timed, parts = self.game.ink, self.timed, self._parts
        width = parts["sheets"].size.width
        if self.game.too_small or not parts["panel"].size.area:
            return
        self._painted = timed.changes
        parts["sheets"].show(sheets(ink, timed.recorded.fight, width, parts["sheets"].size.height))
        self.repaint_panel()
        self._arena_due = -math.inf
        self._animate_frame()

    def repaint_panel(self) -> None:
        ink, parts = self.game.ink, self._parts
        width, height = parts["panel"].size
        rows = self.panel(width, height)[:height]
        self._panel = rows + [ink.row(width)] * (height - len(rows))
        parts["panel"].show(self._panel)
        parts["log"].show(self.side_panel(*parts["log"].size))
        parts["tip"].show([ink.row(self.size.width, [ink(" "), *self.tip()])])
        self.repaint_prompt()

    def repaint_prompt(self) -> None:
        self._parts["prompt"].show([self.prompt(self.size.width)])

    def echo(self) -> None:
        self.repaint_prompt()
        if self.topmost:
            paint_now(self._parts["prompt"])

    def _animate_frame(self) -> None:
        game, panel = self.game, self._parts["panel"]
        width, height = self._pixels.size
        if not (width and height and len(self._panel) > TIMER_ROW):
            return
        clock, calm = game.clock(), game.settings.reduced_motion
        if clock >= self._arena_due:
            self._arena_due = clock + CALM_FRAME if calm else -math.inf
            self._arena = self._arena or Arena(game.catalogue, self.timed)
            bare = game.settings.high_contrast or game.few_colours
            self._pixels.show(self._arena.painted(width, height * 2, clock, calm, bare))
        if self.timed.stage in (Stage.COUNT, Stage.SHOUT, Stage.STRUGGLE):
            bar = timer if self.timed.stage is Stage.COUNT else time_bar
            self._panel = self._panel.copy()
            self._panel[TIMER_ROW] = bar(game.ink, self.timed, panel.size.width)
            panel.show(self._panel)
            self.repaint_prompt()

    def prompt_row(
        self, width: int, label: Segment, typed: list[Segment], keys: dict[str, str]
    ) -> Strip:
        """The label, what is being typed, and as many of the keys as there is room for."""
        ink, on = self.game.ink, self.game.ink.palette.panel
        left = [label, ink(" ", on=on), *typed]
        room, hints = width - sum(part.cell_length for part in left) - 1, []
        for key, action in keys.items():
            if (room := room - len(key) - len(action) - 3) >= 0:
                hints += [ink(f" {key} ", ink.palette.gold, True, on), ink(f"{action} ", on=on)]
        return ink.row(width, left, hints, on)
