"""A transcript played back on the fight screen."""

from rich.segment import Segment
from textual.binding import Binding
from textual.strip import Strip

from game.play.replay import Replay
from game.play.timed_fight import Stage
from game.transcripts.commentary import verdict
from game.ui.fight.layout import FightLayout
from game.ui.ink import clip


class ReplayScreen(FightLayout[Replay]):
    HELP = """
    [b]Space[/] pauses and plays. [b]→[/] steps to the next move or count. [b]↑[/] and [b]↓[/]
    change the speed. [b]F2[/] shows both fighters' abilities as they now stand. [b]R[/] starts
    again, and [b]Esc[/] leaves.
    """
    BINDINGS = [
        Binding("space,p", "pause"),
        Binding("right,enter,full_stop,n", "step"),
        Binding("up,plus,equals_sign", "speed(1)"),
        Binding("down,minus", "speed(-1)"),
        Binding("r", "restart"),
        Binding("f2", "abilities"),
        Binding("escape,q", "back"),
    ]

    def at_rest(self) -> bool:
        return not self.timed.playing or super().at_rest()

    def action_pause(self) -> None:
        self.timed.playing = not self.timed.playing
        self._changed()

    def action_step(self) -> None:
        self.timed.step()
        self._changed()

    def action_speed(self, by: int) -> None:
        self.timed.change_speed(by)
        self._changed()

    def action_restart(self) -> None:
        self.timed = Replay(self.timed.transcript)
        self._changed()

    def action_back(self) -> None:
        self.leave()

    def _changed(self) -> None:
        self.tick()
        self.repaint()

    def tip(self) -> list[Segment]:
        ink, fight = self.game.ink, self.timed.recorded.fight
        if self.timed.stage is not Stage.OVER:
            return [
                ink.faint(
                    f"Replay at {self.timed.speed:g}×{'' if self.timed.playing else ', paused'}."
                )
            ]
        text = verdict(fight.match, fight.outcome) if fight.outcome else "The transcript ends here."
        return [ink(clip(text, self.size.width - 2), ink.palette.gold, True)]

    def prompt(self, width: int) -> Strip:
        ink, timed = self.game.ink, self.timed
        typed = " ".join([*timed.recorded.waiting, timed.count.typed]) if timed.count else ""
        keys = {
            "Esc": "Back",
            "Space": "Pause" if timed.playing else "Play",
            "→": "Step",
            "↑↓": "Speed",
            "R": "Again",
            "F1": "Help",
        }
        if timed.recorded.match.abilities:
            keys["F2"] = "Abilities"
        text = ink(typed, bold=True, on=ink.palette.panel)
        return self.prompt_row(width, ink.chip("  WATCH  ", ink.palette.faint), [text], keys)
