"""Entering the tournament: a fighter, a rank and a draw."""

import random
from dataclasses import replace
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.campaign.wording import plural
from game.content.catalogue import Catalogue
from game.play.duel import roster
from game.play.tournament.content import DEFAULT_FIGHTER, content_of, is_modded
from game.play.tournament.session import Request, daily_seed
from game.tournament.definitions import ROUNDS
from game.tournament.state import Career, Terms
from game.tournament.summary import draw_name
from game.tournament.tournament import TournamentContent
from game.ui.duel.fighter_card import FighterCard
from game.ui.ink import fit, wrap
from game.ui.tournament import pictures
from game.ui.tournament.seed_dialog import SeedDialog
from game.ui.widgets.abilities import entry_lines
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPainter, MovingPicture
from game.ui.widgets.page import Page

LAST_ENDING = "last ending"
ROOMY = (110, 36)  # a terminal in which every hardship is spelt out
RANDOM_SEEDS = 10**6  # short enough to read out, and never a date


def first_terms(catalogue: Catalogue, career: Career, request: Request) -> Terms:
    """The last fighter, and the highest open rank. A shared draw is at rank 1 unless it says."""
    last = career.results[-1].terms.you if career.results else DEFAULT_FIGHTER
    you = request.you or (last if last in catalogue.characters else DEFAULT_FIGHTER)
    if request.seed is not None:
        return Terms(you, request.seed, request.rank or 1, request.daily)
    highest = career.highest_open(len(content_of(catalogue).ranks))
    return Terms(you, random.randrange(RANDOM_SEEDS), request.rank or highest)


class EntryScreen(Page[Terms | str]):
    HELP = """
    Thirty-two fighters are drawn, and five wins take the title. It takes ten or fifteen
    minutes, and is saved as you go. Pick [b]any[/] fighter: the field is scaled to them.

    After each win you choose a talent, knowing who comes next. Some wounds carry over. Your own
    beans stay at the gate, and you are handed the tournament's.

    Winning opens the next [b]rank[/], which adds its hardship to those below it.

    The [b]daily[/] draw is the same for everyone, and changes at midnight UTC. A [b]seed[/] repeats
    a friend's draw.
    """
    DEFAULT_CSS = """
    EntryScreen #columns { height: 1fr; }
    EntryScreen #fighters { width: 19; padding: 0; }
    EntryScreen #you { height: 1fr; }
    EntryScreen MovingPicture { width: 2fr; min-width: 24; }
    EntryScreen #card { width: 3fr; height: 100%; }
    EntryScreen.roomy #card { width: 56; }
    EntryScreen #ranks { height: auto; }
    EntryScreen #draw { height: 3; }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("left", "rank(-1)", "Rank", key_display="←→", priority=True),
        Binding("right", "rank(1)", show=False, priority=True),
        Binding("d", "daily", "Daily", key_display="D"),
        Binding("s", "seed", "Seed", key_display="S"),
        Binding("r", "random", "Random", key_display="R"),
        Binding("f2", "abilities", show=False),
        Binding("l", "last", "Last", key_display="L"),
    ]

    def __init__(
        self,
        content: TournamentContent,
        career: Career,
        terms: Terms,
        seed_chosen: bool,
        has_ending: bool,
    ) -> None:
        super().__init__()
        self.content, self.career, self.terms = content, career, terms
        self.seed_chosen, self.has_ending = seed_chosen, has_ending
        self.heading, characters = content.definition.name, content.book.characters
        offered = [sheet.id for sheet in roster(self.game.catalogue, self.game.home)]
        self.cast = [id for id in dict.fromkeys([*offered, terms.you]) if id in characters]

    def body(self) -> ComposeResult:
        names = [MenuItem(self.content.book.characters[id].name, id) for id in self.cast]
        menu = Menu(names, numbered=False)
        menu.highlighted = self.cast.index(self.terms.you)
        fighters = Vertical(menu, id="fighters", classes="panel")
        fighters.border_title = "Enter as"
        with Horizontal(id="columns"):
            yield fighters
            with Vertical():
                with Horizontal(id="you"):
                    yield MovingPicture(self._painter())
                    yield FighterCard(self.game.catalogue, "card")
                yield Static(id="ranks", classes="panel")
                yield Static(id="draw", classes="panel")

    def on_mount(self) -> None:
        titles = self.career.titles
        aside = f"{plural(titles, 'title')} won" if titles else self.content.definition.about
        self.set_banner(self.heading, aside)
        menu = self.query_one(Menu)
        menu.call_after_refresh(menu.scroll_to_highlight)

    def on_resize(self) -> None:
        self.set_class(self.size.width >= ROOMY[0] and self.size.height >= ROOMY[1], "roomy")
        self._change(self.terms)

    def on_menu_moved(self, event: Menu.Moved) -> None:
        self._change(replace(self.terms, you=event.choice.value))
        self.query_one(MovingPicture).play(self._painter())

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if self.terms.rank > self._highest_open:
            self.game.warn(f"Win at rank {self.terms.rank - 1} to open this one.")
        else:
            self.leave(replace(self.terms, you=event.value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "last" or self.has_ending

    def action_rank(self, step: int) -> None:
        """A closed rank can be looked at."""
        rank = max(1, min(self.terms.rank + step, len(self.content.ranks)))
        self._change(replace(self.terms, rank=rank))

    def action_daily(self) -> None:
        if self.terms.daily:
            self._use_seed(None)
        else:
            self._change(replace(self.terms, seed=daily_seed(self.game.wall_clock()), daily=True))

    def action_seed(self) -> None:
        self.app.push_screen(SeedDialog(), lambda got: self._use_seed(got.seed) if got else None)

    def action_random(self) -> None:
        self.query_one(Menu).highlighted = random.randrange(len(self.cast))

    def action_abilities(self) -> None:
        sheet = self.content.admitted(self.terms.you)
        lines = entry_lines(self.content.book, sheet) or [Content("No abilities.")]
        self.app.push_screen(Notice(sheet.name, Content("\n").join(lines)))

    def action_last(self) -> None:
        self.leave(LAST_ENDING)

    @property
    def _highest_open(self) -> int:
        return self.career.highest_open(len(self.content.ranks))

    def _use_seed(self, seed: int | None) -> None:
        self.seed_chosen = seed is not None
        seed = random.randrange(RANDOM_SEEDS) if seed is None else seed
        self._change(replace(self.terms, seed=seed, daily=False))

    def _painter(self) -> MovingPainter:
        you, place = self.content.admitted(self.terms.you), self.content.definition.backdrop
        return partial(pictures.alone, self.game.catalogue, place, you, "idle")

    def _change(self, terms: Terms) -> None:
        self.terms = terms
        content, card = self.content, self.query_one(FighterCard)
        you = content.admitted(terms.you)
        card.describe(you, content.rules, [content.admitted(id) for id in self.cast])
        card.border_title = Content(you.name)
        kept_back = you.items != content.book.characters[terms.you].items
        card.border_subtitle = "Own beans stay at the gate" if kept_back else "F2 explains ◆"
        for id, text in (("ranks", self._ranks()), ("draw", self._draw())):
            panel = self.query_one(f"#{id}", Static)
            panel.border_title = id.capitalize()
            panel.update(text)

    def _ranks(self) -> Content:
        ranks, chosen, rows = self.content.ranks, self.terms.rank, []
        roomy, room = self.has_class("roomy"), max(20, self.size.width - 23)
        names = max(cell_len(rank.name) for rank in ranks)
        hardships = max(cell_len(rank.hardship) for rank in ranks)
        for number, rank in enumerate(ranks, 1):
            is_open = number <= self._highest_open
            note = "✓ won" if number <= self.career.best_rank else "open" if is_open else "closed"
            style = "bold $accent" if number == chosen else "" if number < chosen else "$faint"
            text = f"{number} {fit(rank.name, names)}  {fit(rank.hardship, hardships)}"
            row = Content.assemble(
                (f"{'▶' if number == chosen else ' '} {text}  ", style),
                (f"{note:<8}", "$success" if is_open else "$faint"),
                (rank.about if roomy else "", "$faint" if number > chosen else ""),
            )
            rows.append(row.truncate(room, ellipsis=True))
        below = " With the hardships before it." if chosen > 1 else ""
        # Always as many rows, so that the picture keeps its size.
        about = [*wrap(f"{ranks[chosen - 1].about}{below}", room), "", ""][: 0 if roomy else 2]
        return Content("\n").join([*rows, *map(Content, about)])

    def _draw(self) -> Content:
        terms = self.terms
        if not (terms.daily or self.seed_chosen):
            return Content.assemble(
                "A new one. ", ("D for today's, which everyone shares.", "$faint")
            )
        notes = []
        if tries := self.career.tries_at(terms.seed):
            best = max(each.wins for each in tries)
            notes.append(f"tried, best {best} of {ROUNDS} wins")
        if is_modded(self.game.catalogue, terms.you):
            notes.append("with mods")
        name = draw_name(terms).capitalize()
        return Content.assemble((name, "bold $accent"), (f"  {', '.join(notes)}", "$faint"))
