"""A live fight. Every key comes to one handler, with the time at which it arrived."""

from concurrent.futures import ThreadPoolExecutor

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.strip import Strip

from game.play.chooser import Chooser
from game.play.guidance.glossary import explain
from game.play.guidance.tips import READING_TIME, Tip, first_tip
from game.play.live import LiveFight
from game.play.timed_fight import Stage
from game.rules.commands import Command
from game.rules.match import PLAYER
from game.ui.fight.layout import FRAME, FightLayout
from game.ui.fight.panels.advice import Advice, advice
from game.ui.fight.panels.count import count_panel, has_vanished
from game.ui.fight.panels.in_play import TWO_COLUMNS, below, beside, in_play
from game.ui.fight.panels.menu import figures_of, lines, menu_panel, row_at, shares_a_line
from game.ui.fight.pause import pause
from game.ui.ink import clip, wrap
from game.ui.terminal.keys import typed_char

ARROWS = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5}
AIMS = {"left": -1, "right": 1, "tab": 1}


class FightScreen(FightLayout[LiveFight]):
    """Dismisses itself when the fight is over."""

    HELP = """
    [b]Attacking.[/] Type a move or its number, then Enter. Green is its damage (with ~, what is
    likely to get through), and blue the energy (ki) it costs. Free actions do not use up the turn.
    Type [b]combo[/] for a random one, or six strikes such as [b]lp rp lk rk lp rp[/].

    [b]In the count.[/] Type [b]dodge[/], or any other word listed, as often as you can, ending
    each with Space or Enter. Against a combo, type its strikes back in order.

    [b]Saga rules.[/] The line across the sky is the foe's next move. After naming a blast, type
    as much of its shout as is safe: each syllable adds damage, and shortens your next count. An
    opening's word, or a feint, arrives on 3. Naming a blast in a count starts a beam struggle,
    and four letters of its name will do.

    [b]Winning.[/] At or below the mark on the HP bar, a [b]finisher[/] ends it at once. That goes
    for you too, so eat a bean in time.

    [b]F2[/] shows both fighters' abilities (◆) and statuses. [b]Esc[/] lets you step away, offer a
    tie, forfeit, or read the move list.
    """

    ESCAPE = "Pause"
    TAKES_WORDS = True

    def __init__(self, live: LiveFight) -> None:
        super().__init__(live)
        self.live = live
        self.chooser: Chooser | None = None
        self._chooser_since = 0.0
        self._seen: tuple[Stage, float, bool] | None = None
        self._rung = 0
        self._late_ticks = 0
        self._after_pause = self._pause_menu
        self._first_tip = self._side_tip = ""
        self.explained = set[str]()
        self._tips: list[Tip] = []

    def on_mount(self) -> None:
        self.live.foe_turns.thinker = self._thinker = ThreadPoolExecutor(1)
        self.live.one_key_shouts = self.game.settings.one_key_shouts
        self.live.real_time_foe = self.game.settings.real_time_foe

    def on_unmount(self) -> None:
        self._thinker.shutdown(wait=False)

    # Time

    def advance(self) -> None:
        live = self.live
        live.update(self.game.clock(), keys_drained=self._count_is_settled())
        if self._seen != (live.stage, live.since, live.choosing):
            self._stage_began()
        if (
            live.players_go
            and live.recorded.number not in (0, self._rung)
            and self.game.settings.bell
        ):
            self.app.bell()
        self._rung = live.recorded.number
        if live.paused:
            live.pause_wanted = False
            self._after_pause()

    def _count_is_settled(self) -> bool:
        """After a stall, keys typed in time may still be queued: give them a few frames."""
        count = self.live.struggle or self.live.count
        queued = self.game.keyboard.pending or self.message_queue_size
        if count is None or count.progress(self.live.time_of(self.game.clock())) < 1:
            self._late_ticks = 0
            return not queued
        self._late_ticks += 1
        return self._late_ticks > 3 and not (queued or self.app.message_queue_size)

    def _stage_began(self) -> None:
        live = self.live
        self._seen, self._first_tip, self._side_tip = (
            (live.stage, live.since, live.choosing),
            "",
            "",
        )
        self.chooser = Chooser(live) if live.choosing else None
        self._chooser_since = self.game.clock()
        if live.stage is Stage.WINDUP and live.players_go:
            self.explain()
        elif live.stage is Stage.COUNT and live.players_go and live.count and not live.count.budget:
            # Frames can fall either side of the deadline, so the label gets a timer of its own.
            self.set_timer(max(FRAME, live.count.seconds), self.tick)
        elif live.shout and live.shout.counts and self._introduce("shout"):
            live.until += 2 * READING_TIME
        elif live.struggle and self._introduce("struggle"):
            live.struggle.began += 2 * READING_TIME
            live.struggle.deadline += 2 * READING_TIME
        elif self.chooser and live.tell:
            if not self._introduce("tell") and live.pace.keys_per_beat:
                self._introduce("shout")
        elif live.stage is Stage.OVER:
            self.finished()

    def explain(self) -> None:
        known = self.game.settings.explained
        if tip := first_tip(self.game.catalogue, self.live.recorded.fight, known, self._tips):
            self._tips.append(tip)
            self.explained.add(tip.topic)
            count = self.live.recorded.fight.count
            if count and count.attack.strikes:  # which must be read in the wind-up too
                self._side_tip = tip.text
            else:
                self._first_tip = tip.text
            self.live.until += READING_TIME

    def _introduce(self, topic: str) -> bool:
        """Explain something beside the panel, if the player has not met it before."""
        if topic in self.explained or topic in self.game.settings.explained:
            return False
        if text := explain(self.game.catalogue, self.live.recorded.match.rules, topic):
            self.explained.add(topic)
            self._side_tip = f"NEW, {topic}: {text}"
        return bool(text)

    def finished(self) -> None:
        self.game.remember(
            explained=tuple(sorted({*self.game.settings.explained, *self.explained}))
        )
        self.leave()

    def at_rest(self) -> bool:
        return self.live.choosing and not self.live.pause_wanted

    # Keys

    @property
    def takes_pasted_keys(self) -> bool:
        return self.chooser is not None

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        char = typed_char(event)
        if event.key == "f1":
            self.action_help()
        elif event.key == "f2":
            self.action_abilities()
        elif event.key == "escape":
            self.escape()
        elif self.chooser:
            if self.game.arrival(event) >= self._chooser_since:
                self._choose(self.chooser, event.key, char)
        elif event.key == "enter" and self.live.shout:
            self.live.end_shout()
        elif event.key == "tab":
            self.live.end_count(self.game.arrival(event))
        elif char:
            self.live.key(char, self.game.arrival(event))
            if self.live.changes == self._painted:
                self.echo()
                return
        self.tick()

    def _choose(self, chooser: Chooser, key: str, char: str | None) -> None:
        if key == "enter":
            chooser.send()
        elif key in ARROWS and chooser.strikes is None:
            chooser.move(ARROWS[key])
        elif key == "tab" and chooser.shout:
            chooser.add_syllable()
        elif key in AIMS:
            chooser.turn_aim(AIMS[key])
        elif char:
            chooser.key(char)
        self._chosen(chooser)

    def _chosen(self, chooser: Chooser) -> None:
        if self.live.recorded.fight is chooser.fight and not self.live.shout:
            self.repaint_panel()
        else:
            # After a free action the prompt stays open, and keys typed ahead belong to it.
            since = self._chooser_since
            self._stage_began()
            self._chooser_since = since

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if self.chooser:
            for char in filter(str.isprintable, " ".join(event.text[:200].split())):
                self.chooser.key(char)
            self.repaint_panel()
        else:
            self.live.paste()
            self.tick()

    def on_click(self, event: events.Click) -> None:
        panel, chooser = self._parts["panel"], self.chooser
        if not (chooser and panel.region.contains_point(event.screen_offset)):
            return
        (width, height), (x, y) = panel.size, event.screen_offset - panel.content_region.offset
        shown = [n for line in lines(chooser, width, height) for n in line]
        if chooser.strikes is not None:
            chooser.send()
        elif (row := row_at(chooser, width, height, x, y)) is not None:
            chooser.pick(row)
        elif len(shown) <= (last := len(chooser.rows) - 1):
            chooser.cursor = 0 if last in shown else last
        self._chosen(chooser)
        self.tick()

    def on_mouse_scroll_down(self) -> None:
        if self.chooser:
            self._choose(self.chooser, "down", None)

    def on_mouse_scroll_up(self) -> None:
        if self.chooser:
            self._choose(self.chooser, "up", None)

    # Leaving

    def action_help(self) -> None:
        self._after_pause, self.live.pause_wanted = super().action_help, True
        self.live.changes += 1

    def action_abilities(self) -> None:
        self._after_pause, self.live.pause_wanted = super().action_abilities, True
        self.live.changes += 1

    def escape(self) -> None:
        if not (self.chooser and self.chooser.back()):
            self._after_pause, self.live.pause_wanted = self._pause_menu, True
        self.live.changes += 1

    def _pause_menu(self) -> None:
        pause(self.game, self.live.recorded, self._leave_by)

    def _leave_by(self, command: Command) -> None:
        self.live.play(command)
        self._stage_began()
        self.call_later(self.tick)

    # Painting

    def panel(self, width: int, height: int) -> list[Strip]:
        if self.chooser:
            ink, fight = self.game.ink, self.chooser.fight
            rows = menu_panel(ink, self.chooser, width, height)
            if self._parts["log"].size.width < TWO_COLUMNS:
                rows += [
                    ink.row(width),
                    *in_play(ink, fight, PLAYER, width, height - len(rows) - 1),
                ]
            return rows
        if self._first_tip:
            return count_panel(self.game.ink, self.live, width, height, self._first_tip)
        return super().panel(width, height)

    def side_panel(self, width: int, height: int) -> list[Strip]:
        ink, fight = self.game.ink, self.live.recorded.fight
        if width < TWO_COLUMNS or not fight.match.abilities:
            rows = self._log_or_note(width, height)
            return below(ink, rows, fight, width) if self.chooser else rows
        room = width * 3 // 5
        return beside(ink, self._log_or_note(width - room, height), fight, room)

    def _log_or_note(self, width: int, height: int) -> list[Strip]:
        note = self._long_advice() or self._side_tip
        if has_vanished(self.live):  # the log would give the combo away
            note = "It is gone! Answer from memory."
        if not note:
            return super().side_panel(width, height)
        ink = self.game.ink
        rows = (wrap(note, width - 3) + [""] * height)[:height]
        return [
            ink.row(width, [ink(" │ ", ink.palette.line), ink(r, ink.palette.gold)]) for r in rows
        ]

    def _advice(self) -> Advice:
        """A row of the menu that is cut short has its figures here."""
        chooser = self.chooser
        text, colour = advice(self.game.catalogue, self.game.ink.palette, self.live, chooser)
        if chooser and chooser.row and shares_a_line(chooser, *self._parts["panel"].size):
            text = f"{figures_of(chooser.row)} {text}".strip()
        return text, colour

    def _long_advice(self) -> str:
        """What a highlighted move's line has no room for. It takes the place of the log."""
        if not (self.chooser and self.chooser.row):
            return ""
        text, _ = self._advice()
        return text if cell_len(text) > self.size.width - 2 else ""

    def tip(self) -> list[Segment]:
        if self._long_advice():
            return []
        ink = self.game.ink
        text, colour = self._advice()
        return [ink(clip(text, self.size.width - 2), colour)]

    def prompt(self, width: int) -> Strip:
        ink, live, colours = self.game.ink, self.live, self.game.ink.palette
        count, keys = live.count, {"Esc": self.ESCAPE, "F1": "Help"}
        if live.recorded.match.abilities:
            keys["F2"] = "Abilities"
        counting = live.stage is Stage.COUNT and count and count.progress(live.now) < 1
        typed = " ".join([*live.recorded.waiting, count.typed]) if count and counting else ""
        if self.chooser:
            label, typed, keys = (
                ink.chip("YOUR MOVE", colours.green),
                self.chooser.typed,
                {"↑↓": "Menu", **keys},
            )
        elif live.shout:
            label, typed, keys = (
                ink.chip("  SHOUT  ", colours.orange),
                live.shout.typed,
                {"Enter": "Fire now"},
            )
        elif live.struggle and live.now < live.struggle.began:
            label = ink.chip("GET READY", colours.gold)
        elif live.struggle:
            label, typed = ink.chip("  PUSH!  ", colours.red), live.struggle.pushers[0].typed
            keys = {"Tab": "Stop pushing"} | keys if live.may_end_count else keys
        elif live.players_go and live.stage is Stage.WINDUP:
            label, typed = ink.chip("GET READY", colours.gold), live.windup_typed
        elif live.players_go and counting:
            label = ink.chip(" DEFEND! ", colours.red)
            keys = {"Tab": "End the count"} | keys if live.may_end_count else keys
        else:
            label = ink.chip("  WATCH  ", colours.faint)
            if not live.players_go and live.stage in (Stage.WINDUP, Stage.COUNT):
                keys = {"Enter": "Skip", **keys}
        active = self.chooser or live.shout or live.struggle or counting or typed
        text = [
            ink(typed[-(width - 14) :], colours.text, True, colours.panel),
            ink("▏" if active else "", colours.gold, on=colours.panel),
        ]
        return self.prompt_row(width, label, text, keys)
