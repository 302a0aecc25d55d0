"""One fighter against the whole roster, played by the AI on both sides."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static
from textual.worker import get_current_worker

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.simulation.series import SeriesTotals
from game.ui.ink import fit
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene
from game.workshop.entries import FIGHTS_EACH, against_roster, rivals


class RosterTestScreen(Page[None]):
    HELP = f"""
    The normal AI plays both sides, {FIGHTS_EACH} battles against each fighter on the roster. Green
    is a win, gold a tie and red a loss. So few fights give only a rough idea, but the dice are the
    same each time, so a difference between two runs comes from your edit.

    For a close measure, use [b]fivecount simulate duel[/].
    """
    DEFAULT_CSS = """
    RosterTestScreen #columns { height: 1fr; }
    RosterTestScreen #opponents { width: 60%; }
    RosterTestScreen Picture { height: 1fr; }
    RosterTestScreen #verdict { height: 10; }
    """

    def __init__(self, sheet: Sheet, title: str) -> None:
        super().__init__()
        self.sheet, self.heading = sheet, f"{title} against the roster"
        self.rivals = rivals(self.game.catalogue, sheet)
        self.totals = [SeriesTotals() for _ in self.rivals]

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with VerticalScroll(id="opponents", classes="panel") as opponents:
                opponents.border_title = "Opponent, PL, and won–tied–lost"
                yield Static(id="scores")
            with Vertical():
                yield Picture(scene(self.game.catalogue, "tournament", [self.sheet], "fists"))
                yield Static(id="verdict", classes="panel")

    def on_mount(self) -> None:
        catalogue = self.game.catalogue
        self.run_worker(lambda: self._fight_all(catalogue), thread=True)
        self._ticker = self.set_interval(0.15, self._show)
        self._show()

    def _fight_all(self, catalogue: Catalogue) -> None:
        worker = get_current_worker()
        for index, result in against_roster(catalogue, self.sheet):
            if worker.is_cancelled:
                return
            self.totals[index].add(result)

    def _show(self) -> None:
        fought, planned = sum(each.fights for each in self.totals), FIGHTS_EACH * len(self.rivals)
        rows = map(_row, self.rivals, self.totals)
        self.query_one("#scores", Static).update(Content("\n").join(rows))
        self.set_banner(self.heading, f"{fought} of {planned} fights")
        verdict = self.query_one("#verdict", Static)
        verdict.border_title = "Verdict" if fought == planned else "Fighting…"
        wins = sum(each.wins_a for each in self.totals)
        lines = [Content.styled(f"Wins {wins / max(1, fought):.0%} of its fights.", "bold")]
        if fought == planned:
            self._ticker.stop()
            lines += [Content(""), *self._verdict()]
        verdict.update(Content("\n").join(lines))

    def _verdict(self) -> list[Content]:
        leads = [
            (rival.name, (totals.wins_a - totals.wins_b) / totals.fights)
            for rival, totals in zip(self.rivals, self.totals, strict=True)
        ]
        found = {
            "Best win": [name for name, lead in leads if lead > 0.4][-1:],
            "Fair match": [name for name, lead in leads if abs(lead) <= 0.4][:3],
            "First wall": [name for name, lead in leads if lead < -0.4][:1],
        }
        return [
            Content.assemble((f"{label}: ", "$faint"), ", ".join(names) or "nobody")
            for label, names in found.items()
        ]


def _row(rival: Sheet, totals: SeriesTotals) -> Content:
    return Content.assemble(
        fit(rival.name, 13),
        (f"{rival.pl:>8,}  ", "$faint"),
        ("■" * totals.wins_a, "$success"),
        ("=" * totals.ties, "$warning"),
        ("×" * totals.wins_b, "$error"),
        ("·" * (FIGHTS_EACH - totals.fights), "$line"),
        f"  {totals.wins_a}–{totals.ties}–{totals.wins_b}",
    )
