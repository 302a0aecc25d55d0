"""Spending points, with what they would buy shown before they are spent."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.campaign import spending
from game.campaign.encounters import boss_preview, fights
from game.campaign.saiyan import points
from game.campaign.saiyan.fighter import LABELS
from game.play.campaign.session import CampaignSession
from game.ui.campaign.page import CampaignPage
from game.ui.widgets.demonstration import Demonstration
from game.ui.widgets.moving_picture import MovingPicture

NOTCH = 5
BESIDE_THE_BAR = 60  # columns


class PointsScreen(CampaignPage[dict[str, int]]):
    """Opens on the split used last time. Gives the split, or None to keep the points."""

    HELP = """
    Up and Down pick a stat. Right adds five points to it, taking them from the others if none are
    spare, and Left takes five off; + and − move one. A puts everything there. Points left over
    are kept.
    """
    DEFAULT_CSS = """
    PointsScreen {
        MovingPicture { height: 1fr; }
        #ledger { height: 10; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS = [
        Binding("enter", "spend", "Spend", key_display="Enter"),
        Binding("up", "row(-1)", show=False),
        Binding("down", "row(1)", "Stat", key_display="↑↓"),
        Binding("left", f"add({-NOTCH})", show=False),
        Binding("right", f"add({NOTCH})", "Points", key_display="←→"),
        Binding("minus", "add(-1)", show=False),
        Binding("plus,equals_sign", "add(1)", show=False),
        Binding("a", "all", "All here", key_display="A"),
        Binding("l", "last", "As before", key_display="L"),
        Binding("escape", "back", "Keep", key_display="Esc"),
    ]

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session)
        self.total = session.campaign.you.points
        report = session.campaign.state.report
        won = "Victory: " if report and report.verdict == "won" else ""
        self.heading = f"{won}{self.total:,} points to spend"
        self.split, self.row = spending.as_last_time(session.campaign), 0

    @property
    def stat(self) -> str:
        return list(self.split)[self.row]

    def body(self) -> ComposeResult:
        campaign, boss = self.campaign, fights.boss_sheet(self.campaign)
        pair = Demonstration(self.session.catalogue, campaign.world.backdrop, campaign.sheet, boss)
        yield MovingPicture(partial(pair.facing_off, None))
        yield Static(id="ledger", classes="panel")

    def on_resize(self) -> None:
        self._show()

    def action_row(self, by: int) -> None:
        self.row = (self.row + by) % len(self.split)
        self._show()

    def action_add(self, amount: int) -> None:
        split, stat = self.split, self.stat
        split[stat] = max(0, min(self.total, split[stat] + amount))
        while sum(split.values()) > self.total:
            split[max((other for other in split if other != stat), key=split.__getitem__)] -= 1
        self._show()

    def action_all(self) -> None:
        self.split = dict.fromkeys(self.split, 0) | {self.stat: self.total}
        self._show()

    def action_last(self) -> None:
        self.split = spending.as_last_time(self.campaign)
        self._show()

    def action_spend(self) -> None:
        self.leave(self.split)

    def _show(self) -> None:
        campaign, rates, lines = self.campaign, points.rates(self.campaign.economy), []
        bar = max(1, self.app.size.width - BESIDE_THE_BAR)
        for stat, spent in self.split.items():
            before, here = campaign.you.stats[stat], stat == self.stat
            fits = min(spent, points.room(campaign.you, campaign.economy, stat))
            after = before + fits * rates[stat]
            effect = boss_preview.effect(campaign, stat, after)
            filled = round(bar * spent / max(1, self.total))
            label, highlight = LABELS[stat], "bold $background on $primary" if here else ""
            lines += [
                Content.assemble(
                    (f" {label[0].upper() + label[1:]:<7}", highlight),
                    f" {spent:>4} ",
                    ("█" * filled, "$primary"),
                    ("░" * (bar - filled), "$line"),
                    f"  {before:,}",
                    (f" → {after:,}" if spent else "", "bold $success"),
                    (" (the limit)" if fits < spent else "", "$error"),
                ),
                Content.styled(f"         {effect}", "" if here else "$faint"),
            ]
        ledger, spare = self.query_one("#ledger", Static), self.total - sum(self.split.values())
        usual = "As before" if campaign.you.habit else "A fair start"
        unchanged = self.split == spending.as_last_time(campaign)
        split = usual if unchanged else "Your split"
        ledger.border_title = Content(f"{split} · next boss: {campaign.boss_name}")
        ledger.border_subtitle = f"{spare} kept for later" if spare else ""
        ledger.update(Content("\n").join(lines))
