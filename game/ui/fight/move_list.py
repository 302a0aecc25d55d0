"""Every move and word, explained from the loaded content."""

from itertools import accumulate

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.play.dojo import PLACE
from game.play.duel import usual_duel
from game.play.guidance.glossary import explain, facts, filled
from game.rules.abilities.listing import sheet_abilities
from game.rules.definitions import Entry, Move, Ruleset
from game.ui.widgets.abilities import described, entry_lines, off_notice
from game.ui.widgets.demonstration import Demonstration, demonstrate
from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.showcase import Showcase

AT_A_GLANCE = 450  # characters. Space turns to the rest of a longer account


class MoveListScreen(Page[None]):
    HELP = "Left and right turn the page. The figures are those of the content that is loaded."
    DEFAULT_CSS = """
    MoveListScreen #tabs { height: 1; margin: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("left", "turn(-1)", "Previous", priority=True),
        Binding("right,tab", "turn(1)", "Next page", priority=True),
        Binding("space", "read_on", "More", key_display="Space", priority=True),
    ]
    heading = "Move list"

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self.rules, self.page = rules, 0
        self.first_tab = 0  # those before it have made way for the open one
        catalogue = self.game.catalogue
        moves = sorted(catalogue.moves.values(), key=lambda move: move.pl)
        self.pages: dict[str, list[Entry]] = {}
        for word in catalogue.words.values():
            self.pages.setdefault(word.group or "Words", []).append(word)
        self.pages["Ki moves"] = [move for move in moves if not move.technique]
        self.pages["Techniques"] = [move for move in moves if move.technique]
        self.pages["Forms, items"] = [*catalogue.forms.values(), *catalogue.items.values()]
        cast = (sheet for sheet in catalogue.characters.values() if sheet.roster)
        if gifted := [sheet for sheet in cast if sheet_abilities(catalogue.book, sheet)]:
            self.pages["Fighters"] = [*gifted]
        duel = usual_duel(catalogue, self.game.settings)
        self.pair = Demonstration(catalogue, PLACE, duel.you, duel.foe)

    def body(self) -> ComposeResult:
        yield Static(id="tabs")
        yield Showcase(Menu(numbered=False), self.pair.posing)

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, by: int) -> None:
        self.action_open((self.page + by) % len(self.pages))

    def action_open(self, page: int) -> None:
        self.page = page
        tabs = [
            Content(name).stylize("bold underline $accent" if n == page else "$faint")
            for n, name in enumerate(self.pages)
        ]
        room = self.app.size.width - 3
        fitting = (n for n in range(page) if len(Content("  ").join(tabs[n : page + 1])) <= room)
        self.first_tab = next(fitting, page)
        self.query_one("#tabs", Static).update(Content("  ").join(tabs[self.first_tab :]))
        entries = list(self.pages.values())[page]
        self.query_one(Menu).offer(
            [
                MenuItem(each.name, each, f"{each.pl:,}" if isinstance(each, Move) else "")
                for each in entries
            ],
            0,
        )
        self.query_one(Showcase).make_room_for(
            self._account(each)[:AT_A_GLANCE] for each in entries
        )

    def action_read_on(self) -> None:
        self.query_one(LongText).read_on()

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "tabs":
            shown = list(self.pages)[self.first_tab :]
            ends = enumerate(accumulate(len(name) + 2 for name in shown), self.first_tab)
            self.action_open(next((n for n, end in ends if event.screen_x <= end), self.page))

    def on_menu_moved(self, event: Menu.Moved) -> None:
        entry, showcase = event.choice.value, self.query_one(Showcase)
        showcase.tell(entry.name, self._account(entry))
        demonstrate(showcase.picture, self.pair.of(entry))

    def _account(self, entry: Entry) -> Content:
        catalogue, lines = self.game.catalogue, []
        if figures := facts(entry, self.rules):
            lines.append(Content.styled(" · ".join(figures), "$secondary"))
        if about := filled(entry, self.rules):
            lines.append(described(about))
        if abilities := entry_lines(catalogue.book, entry):
            if not self.rules.abilities:
                lines.append(off_notice(self.rules))
            lines += abilities
        for trait in getattr(entry, "traits", ()):
            lines.append(
                Content.assemble((f"{trait}: ", "$accent"), explain(catalogue, self.rules, trait))
            )
        if typed := [*filter(None, [getattr(entry, "word", "")]), *getattr(entry, "aliases", ())]:
            lines.append(Content.styled(f"Also typed as: {', '.join(typed)}", "$faint"))
        return Content("\n").join(lines)
