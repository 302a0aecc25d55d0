"""The referee's report in a campaign, under which the wait to heal passes by itself (8.3)."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from game.campaign.campaign import Campaign
from game.campaign.saiyan import points, rewards
from game.campaign.saiyan.rewards import Report
from game.campaign.wording import plural
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight
from game.ui.fight.report import ReportScreen

FRAMES, FRAME = 15, 0.1
WORDS = 54  # columns beside the bar


def report_lines(campaign: Campaign, report: Report) -> list[tuple[str, str]]:
    """The Saiyan's part of the form (8.6)."""
    you, economy = campaign.you, campaign.economy
    before, after = ("/".join(map(str, each)) for each in (report.record_before, you.record))
    spent = points.bought(economy, report.spent) or "kept for later"
    besides = max(0, sum(report.spent.values()) - report.points)
    earned = f"{report.points} and {besides:,} more" if besides else f"{report.points}"
    no_move = f"none: {plural(rewards.wins_to_next_move(you, economy), 'more win')} for the next"
    if campaign.won:
        spent, no_move = "nothing left to spend them on", "none"
    move = campaign.content.book.moves.get(report.move)
    return [
        ("Points", f"{earned}: {spent}" if report.points else "none"),
        ("Record", f"{before} → {after}  (won/lost/tied)"),
        ("New move", move.name if move else no_move),
    ]


class Healing(NamedTuple):
    hp: int
    full_hp: int
    minutes: int

    def line(self, share: float, width: int) -> Content:
        """When this share of the wait has gone."""
        hp = self.hp + round((self.full_hp - self.hp) * share)
        bar = max(0, width - WORDS)
        kept, filled = (bar * each // max(1, self.full_hp) for each in (self.hp, hp))
        return Content.assemble(
            (f"Healing: {round(self.minutes * share):>2} of {self.minutes} minutes  ", "$faint"),
            ("█" * kept, "$primary"),
            ("█" * (filled - kept), "$success"),
            ("░" * (bar - filled), "$line"),
            f"  HP {self.hp:,} → ",
            (f"{hp:,}", "bold $success"),
        )


def healing_ahead(campaign: Campaign) -> Healing | None:
    """None if there is nothing to heal, or if the next scene puts a price on it."""
    you, next_up = campaign.you, [step.kind for step in campaign.state.agenda[1:2]]
    if not you.wounds or next_up != ["heal"]:
        return None
    hp, full = you.wounds[0], campaign.sheet.hp
    return Healing(hp, full, campaign.economy.heal_minutes) if hp < full else None


class HealingReportScreen(ReportScreen):
    DEFAULT_CSS = "HealingReportScreen #healing { height: 1; padding: 0 2; }"

    def __init__(
        self,
        recorded: RecordedFight,
        typing: Typing | None,
        extra: Sequence[tuple[str, str]],
        healing: Healing,
    ) -> None:
        super().__init__(recorded, typing, extra)
        self.healing, self.frames_healed = healing, 0

    def body(self) -> ComposeResult:
        yield from super().body()
        yield Static(id="healing")

    def on_mount(self) -> None:
        if self.game.settings.reduced_motion:
            self.frames_healed = FRAMES
        else:
            self.set_interval(FRAME, self._heal_a_little, repeat=FRAMES)

    def on_resize(self) -> None:
        self._show_healing()

    def _heal_a_little(self) -> None:
        self.frames_healed = min(FRAMES, self.frames_healed + 1)
        self._show_healing()

    def _show_healing(self) -> None:
        line = self.healing.line(self.frames_healed / FRAMES, self.size.width)
        for row in self.query("#healing").results(Static):
            row.update(line)
