"""Wins, losses, ties and streaks: in all, for each fighter, and for each of their pairings."""

from collections import Counter
from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.play.duel import roster, usual_duel
from game.storage.records import FightRecord, Records, Score
from game.ui.app import FiveCount
from game.ui.ink import fit
from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.picture import Picture, scene

MODES = {"duel": "Quick duel", "campaign": "Campaign", "tournament": "Tournament"}
MARKS = {"won": ("W", "$success"), "lost": ("L", "$error"), "tied": ("T", "$faint")}
NAME, FIGURES = 13, 29  # columns
LEAST_PICTURE, AROUND_A_TABLE = 10, 4  # rows
NOTHING_YET = (
    "No fights yet. Each one that you finish is counted here, whether in a quick duel, a campaign"
    " or a tournament. Meanwhile, press 3 to see the feats that there are to win."
)


class FightsPage(Vertical):
    DEFAULT_CSS = """
    FightsPage {
        Picture { height: 1fr; }
        #fighters { width: 1fr; min-width: 27; height: 100%; }
        LongText { width: 4fr; height: 100%; }
    }
    """
    BINDINGS = [Binding("space", "read_on", "More", key_display="Space")]

    def __init__(self, game: FiveCount, records: Records, id: str) -> None:
        super().__init__(id=id)
        self.game, self.records = game, records
        guests = roster(game.catalogue, game.home)
        self.sheets = {
            sheet.name: sheet for sheet in (*game.catalogue.characters.values(), *guests)
        }

    def compose(self) -> ComposeResult:
        busiest = sorted(self.records.fighters.items(), key=lambda each: -each[1].fights)
        choices = [MenuItem(name, name, f"{s.won}-{s.lost}-{s.tied}") for name, s in busiest]
        menu = Menu([MenuItem("Everyone"), *choices], numbered=False)
        fighters = Vertical(menu, id="fighters", classes="panel")
        fighters.border_title, fighters.display = "Fighting as", bool(choices)
        yield Picture()
        yield Horizontal(fighters, LongText(), id="tables")

    def on_resize(self) -> None:
        """The tables have room for the longest of them, so that nothing moves with the cursor."""
        foes = Counter(you for you, _ in self.records.pairings).values()
        rows = max(len(self.records.fighters) + 1, AROUND_A_TABLE + max([len(MODES) - 1, *foes]))
        most = max(0, self.size.height - max(LEAST_PICTURE, self.size.height * 2 // 5))
        self.query_one("#tables").styles.height = min(rows + 2, most) if foes else 5
        self.call_after_refresh(self._show)

    def on_menu_moved(self) -> None:
        self._show()

    def on_menu_chosen(self) -> None:
        self.action_read_on()

    def action_read_on(self) -> None:
        self.query_one(LongText).read_on()

    def _show(self) -> None:
        choice, words = self.query_one(Menu).current, self.query_one(LongText)
        name, width = choice.value if choice else None, words.size.width - 2
        fights = [fight for fight in self.records.fights if name in (None, fight.you)]
        foes = {foe: score for (you, foe), score in self.records.pairings.items() if you == name}
        if name:
            scores = {"In all": self.records.fighters[name], **_by_fights(foes)}
        else:
            scores = {MODES.get(mode, mode): score for mode, score in self.records.modes.items()}
        text = Content("\n").join([_form(fights, width), Content(""), _table(scores, width)])
        words.border_title = Content(f"As {name}" if name else "Every fight")
        words.show(text if scores else Content(NOTHING_YET))
        self._paint(name, fights)

    def _paint(self, name: str | None, fights: Sequence[FightRecord]) -> None:
        """The latest pairing, of those who can still be drawn."""
        names = (fights[-1].you, fights[-1].foe) if fights else (name or "",)
        duel = usual_duel(self.game.catalogue, self.game.settings)
        cast = [self.sheets[each] for each in names if each in self.sheets] or [duel.you, duel.foe]
        self.query_one(Picture).paint(scene(self.game.catalogue, "tournament", cast))


def _by_fights(foes: Mapping[str, Score]) -> dict[str, Score]:
    busiest = sorted(foes.items(), key=lambda each: -each[1].fights)
    return {f"v {foe}": score for foe, score in busiest}


def _table(scores: Mapping[str, Score], width: int) -> Content:
    name = max(NAME, min(2 * NAME, width // 4))
    room = max(0, width - name - FIGURES - 1)
    rows = [Content.styled(f"{'':{name}}  won lost tied  streak  best", "$faint")]
    for label, score in scores.items():
        won, unbeaten = (
            round(room * n / max(1, score.fights)) for n in (score.won, score.won + score.tied)
        )
        rows.append(
            Content.assemble(
                fit(label, name),
                (f"{score.won:>5}", "bold $success"),
                (f"{score.lost:>5}", "bold $error"),
                f"{score.tied:>5}{score.streak:>8}{score.best:>6} ",
                ("━" * won, "$success"),
                ("┄" * (unbeaten - won), "$faint"),
                ("─" * (room - unbeaten), "$error"),
            )
        )
    return Content("\n").join(rows)


def _form(fights: Sequence[FightRecord], width: int) -> Content:
    latest = fights[-max(1, (width - 8) // 2) :]
    marks = (
        Content.styled(letter, f"bold {colour}")
        for letter, colour in (MARKS[f.result] for f in latest)
    )
    return Content.assemble(("Lately  " if latest else "", "$faint"), Content(" ").join(marks))
