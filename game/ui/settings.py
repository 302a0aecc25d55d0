"""Settings. Each change is kept at once."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from game.play.duel import usual_duel
from game.play.levels import level_played, offered_levels
from game.play.pace import CLASSIC, FITTED, UNTIMED, pace_for
from game.rules.definitions import Entry
from game.ui.dojo.warmup import WarmUpScreen
from game.ui.widgets.demonstration import Demonstration, demonstrate
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.showcase import Showcase

WARM_UP = "warm_up"
ROWS = 3  # of explanation
BEATS = ("0.75", "1.25", "1.5", "2", "3")
SETTINGS = {
    "pace": ("Pace", "How long each beat of your count lasts."),
    WARM_UP: ("Warm-up", "Type for a few seconds, and the fitted pace follows your speed."),
    "difficulty": ("Difficulty", "How well foes think and type. It never changes your count."),
    "rules": ("Duel rules", "For quick duels. A campaign has its own."),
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
    BINDINGS = [
        Binding("right,space", "change(1)", "Change", key_display="←→", priority=True),
        Binding("left", "change(-1)", show=False, priority=True),
    ]
    heading = "Settings"

    def body(self) -> ComposeResult:
        yield Showcase(Menu(), self._pair().posing, ROWS)

    def _pair(self) -> Demonstration:
        duel = usual_duel(self.game.catalogue, self.game.settings)
        return Demonstration(self.game.catalogue, "king-kai", duel.you, duel.foe)

    def on_mount(self) -> None:
        """A blast is dodged, so that what a change does to the picture can be seen at once."""
        if dodge := self.game.catalogue.words.get("dodge"):
            demonstrate(self.query_one(Showcase).picture, self._pair().of(dodge))

    def on_screen_resume(self) -> None:
        choices = [MenuItem(label, key, self._shown(key)) for key, (label, _) in SETTINGS.items()]
        self.query_one(Menu).offer(choices)
        self.query_one(Showcase).make_room_for(map(self._about, SETTINGS))

    def _shown(self, key: str) -> str:
        settings = self.game.settings
        if key == WARM_UP:
            wpm = settings.fitted_wpm
            return f"fitted to {wpm:.0f} wpm" if wpm else "not done yet"
        value = getattr(settings, key)
        if key == "pace" and value != UNTIMED:
            beat = f"{pace_for(self.game.catalogue, settings).beat:g} s"
            value = f"{value}, {beat}" if value in (FITTED, CLASSIC) else f"{beat} a beat"
        if key == "difficulty":
            value = level_played(self.game.catalogue, value)
        if isinstance(value, bool):
            value = "on" if value else "off"
        return f"‹ {value} ›"

    def _about(self, key: str) -> Content:
        """What the setting is for, and then what its present value means."""
        catalogue = self.game.catalogue
        kinds: dict[str, Mapping[str, Entry]] = {
            "pace": catalogue.paces,
            "rules": catalogue.rules,
            "difficulty": catalogue.difficulties,
        }
        entry = kinds.get(key, {}).get(getattr(self.game.settings, key, ""))
        lines = (Content(SETTINGS[key][1]), Content.styled(entry.about if entry else "", "$accent"))
        return Content("\n").join(line for line in lines if line)

    def on_menu_moved(self, event: Menu.Moved) -> None:
        self.query_one(Showcase).tell(event.choice.label, self._about(event.choice.value))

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
            "difficulty": offered_levels(self.game.catalogue),
            "rules": tuple(self.game.catalogue.rules),
        }
        values = options.get(choice.value, (False, True))
        now = getattr(self.game.settings, choice.value)
        index = values.index(now) + by if now in values else 0
        self.game.remember(**{choice.value: values[index % len(values)]})
        self.on_screen_resume()
