"""The title screen."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Footer, Static

from game.content.catalogue import STANDARD
from game.content.packs import strays_in
from game.play.duel import usual_duel
from game.storage.slots import Save, Slots
from game.storage.tournament_file import wins_so_far
from game.ui.art.canvas import WHITE, Canvas
from game.ui.menus.poster import poster
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import FullScreen
from game.ui.widgets.picture import Picture

TAGLINE = " Five Count: type your way out of a Kamehameha "


class TitleScreen(FullScreen[None]):
    HELP = """
    Five Count is a fighting game played by typing. When a blast is fired the referee counts
    5, 4, 3, 2, 1, and you type [b]dodge[/] as often as you can.

    New here? Start a [b]campaign[/] or a [b]quick duel[/]: either offers the lesson first.

    This is an unofficial, non-commercial fan game.
    """
    DEFAULT_CSS = """
    TitleScreen Picture { height: 1fr; }
    TitleScreen #lower { height: auto; align-horizontal: center; }
    TitleScreen Menu { width: 60; }
    TitleScreen #trouble { height: 1; color: $error; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("l", "open('moves')", "Move list", key_display="L"),
        Binding("p", "open('packs')", "Packs", key_display="P"),
        Binding("r", "open('records')", "Records", key_display="R"),
        Binding("q", "app.quit", "Quit", key_display="Q"),
    ]

    def body(self) -> ComposeResult:
        yield Picture(self._poster)
        yield Horizontal(Menu(), id="lower")
        yield Static(id="trouble")
        yield Footer(show_command_palette=False)

    def on_screen_resume(self) -> None:
        if self.topmost and self.game.pick_up_changes():
            self.query_one(Picture).paint()
        slots = Slots(self.game.home.campaigns).all()
        latest = next((save for save in slots.values() if isinstance(save, Save)), None)
        resume = f"{latest.name}, day {latest.day}, PL {latest.pl:,}" if latest else ""
        *others, newest = self.game.catalogue.campaigns.values()
        begin = f"nine weeks, or {newest.name}" if others else "nine weeks, nine bosses, one Saiyan"
        if len(others) > 1:
            begin = f"nine weeks, or {len(others)} other stories"
        wins = wins_so_far(self.game.home.tournament)
        bracket = "five fights in one sitting" if wins is None else f"on to fight {wins + 1} of 5"
        choices = [
            MenuItem("Continue", "continue", resume, closed="" if slots else "no campaign yet"),
            MenuItem("New campaign", "new", begin),
            MenuItem("Quick duel", "duel", "any two fighters, right now"),
            MenuItem("Dojo", "dojo", "the lesson, and drills"),
            MenuItem("Replays", "replays", "see a recent fight again"),
            MenuItem("Workshop", "workshop", "make your own fighters, or add packs"),
            MenuItem("Settings", "settings", "pace, difficulty, display"),
            MenuItem("Hall of fame", "hall", "finished runs, and ranks to climb"),
            MenuItem("Tournament", "tournament", bracket),
        ]
        self.query_one(Menu).offer(choices)
        unread = [*self.game.catalogue.left_out, *strays_in(self.game.home.mods)]
        trouble = self.query_one("#trouble", Static)
        trouble.display = bool(unread)
        if unread:
            trouble.update(Content(f" Pack left out: {replace(unread[0], field='').briefly()}"))

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.action_open(event.value)

    def action_open(self, what: str) -> None:
        # Each screen is imported when it is first wanted, so the title comes up sooner.
        game = self.game
        game.pick_up_changes()
        match what:
            case "continue":
                from game.ui.menus.slots import SlotsScreen

                game.push_screen(SlotsScreen())
            case "new":
                from game.ui.campaign.flow import CampaignFlow

                game.push_screen(CampaignFlow())
            case "duel":
                from game.ui.duel.screen import DuelScreen

                game.push_screen(DuelScreen(usual_duel(game.catalogue, game.settings)))
            case "tournament":
                from game.ui.tournament.flow import TournamentFlow

                game.push_screen(TournamentFlow())
            case "dojo":
                from game.ui.dojo.screen import DojoScreen

                game.push_screen(DojoScreen())
            case "replays":
                from game.ui.menus.replays import ReplaysScreen

                game.push_screen(ReplaysScreen())
            case "workshop":
                from game.ui.workshop.screen import WorkshopScreen

                game.push_screen(WorkshopScreen())
            case "packs":
                from game.ui.workshop.packs.screen import PacksScreen

                game.push_screen(PacksScreen())
            case "settings":
                from game.ui.settings import SettingsScreen

                game.push_screen(SettingsScreen())
            case "hall":
                from game.ui.campaign.hall_of_fame import HallOfFameScreen

                game.push_screen(HallOfFameScreen())
            case "records":
                from game.ui.duel.records.screen import RecordsScreen

                game.push_screen(RecordsScreen())
            case "moves":
                from game.ui.fight.move_list import MoveListScreen

                rules = game.catalogue.rules
                game.push_screen(MoveListScreen(rules.get(game.settings.rules, rules[STANDARD])))

    def _poster(self, width: int, height: int) -> Canvas:
        canvas = poster(self.game.catalogue, width, height)
        ground = canvas.rows[-1][0]
        canvas.label((width - len(TAGLINE)) // 2, height // 2 - 1, TAGLINE, WHITE, ground)
        return canvas
