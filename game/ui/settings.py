"""Settings. Each change is kept at once."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from game.play import DIFFICULTIES
from game.play.duel import usual_duel
from game.play.pace import CLASSIC, FITTED, UNTIMED, pace_for
from game.ui.dojo.warmup import WarmUpScreen
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene

WARM_UP = "warm_up"
BEATS = ("0.75", "1.25", "1.5", "2", "3")
SETTINGS = {
    "pace": ("Pace", "Each beat of your count lasts this long."),
    WARM_UP: ("Warm-up", "Type for a few seconds, and the fitted pace follows your speed."),
    "difficulty": ("Difficulty", "How well foes think and type. It never changes your count."),
    "rules": ("Duel rules", ""),
    "relaxed": ("Relaxed", "Lifts the five minutes for coming back to a fight."),
    "reduced_motion": ("Reduced motion", "No shaking, flashing or flicker."),
    "plain_ascii": ("Plain ASCII", "For fonts that have no block or box characters."),
    "high_contrast": ("High contrast", "White on black, with brighter colours."),
    "bell": ("Bell on the count", "Rings the terminal's bell on each number of your count."),
    "one_key_shouts": ("One-key shouts", "Any letter shouts a whole syllable, for tired hands."),
    "real_time_foe": ("Foe in real time", "The foe's count takes its full time, not two seconds."),
}


class SettingsScreen(Page[None]):
    HELP = """
    [b]Pace[/] is how much time your hands get. [b]Difficulty[/] is how good the foe is. They are
    separate, and either can be changed in the middle of a campaign.
    """
    DEFAULT_CSS = """
    SettingsScreen Picture { height: 1fr; }
    SettingsScreen #choices { height: auto; padding: 0; }
    SettingsScreen #about { height: 2; padding: 0 2; color: $accent; }
    """
    BINDINGS = [
        Binding("right,space", "change(1)", "Change", key_display="←→", priority=True),
        Binding("left", "change(-1)", show=False, priority=True),
    ]
    heading = "Settings"

    def body(self) -> ComposeResult:
        duel = usual_duel(self.game.catalogue, self.game.settings)
        yield Picture(scene(self.game.catalogue, "king-kai", [duel.you]))
        yield Vertical(Menu(), id="choices", classes="panel")
        yield Static(id="about")

    def on_screen_resume(self) -> None:
        choices = [MenuItem(label, key, self._shown(key)) for key, (label, _) in SETTINGS.items()]
        self.query_one(Menu).offer(choices)

    def _shown(self, key: str) -> str:
        settings = self.game.settings
        if key == WARM_UP:
            wpm = settings.fitted_wpm
            return f"fitted to {wpm:.0f} wpm" if wpm else "not done yet"
        value = getattr(settings, key)
        if key == "pace" and value != UNTIMED:
            beat = f"{pace_for(self.game.catalogue, settings).beat:g} s a beat"
            value = f"{value}, {beat}" if value in (FITTED, CLASSIC) else beat
        if isinstance(value, bool):
            value = "on" if value else "off"
        return f"‹ {value} ›"

    def on_menu_moved(self, event: Menu.Moved) -> None:
        key, catalogue = event.choice.value, self.game.catalogue
        entries = {"pace": catalogue.paces, "rules": catalogue.rules}.get(key, {})
        entry = entries.get(getattr(self.game.settings, key, ""))
        self.query_one("#about", Static).update(Content(entry.about if entry else SETTINGS[key][1]))

    def on_menu_chosen(self) -> None:
        self.action_change(1)

    def action_change(self, by: int) -> None:
        choice = self.query_one(Menu).current
        assert choice
        if choice.value == WARM_UP:
            self.app.push_screen(WarmUpScreen())
            return
        options: dict[str, tuple[object, ...]] = {
            "pace": (FITTED, CLASSIC, UNTIMED, *BEATS),
            "difficulty": DIFFICULTIES,
            "rules": tuple(self.game.catalogue.rules),
        }
        values = options.get(choice.value, (False, True))
        now = getattr(self.game.settings, choice.value)
        index = values.index(now) + by if now in values else 0
        self.game.remember(**{choice.value: values[index % len(values)]})
        self.on_screen_resume()
