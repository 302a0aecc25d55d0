"""Draw a head or a sprite, by keys or mouse, while a fighter wears it."""

from contextlib import suppress
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from game.content.definitions.art import HEAD_MIDDLE, Head, Sprite
from game.rules.definitions import Entry, Sheet
from game.ui.art.actors import Motion
from game.ui.art.casting import colours_of
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.workshop.creating import ask_who_gets
from game.ui.workshop.demonstration import STILL, Act, Demonstration, demonstration
from game.ui.workshop.editor import edit_text
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.picker import Picker
from game.ui.workshop.pixel_grid import PixelGrid
from game.ui.workshop.pixel_tools import TOOLS, ClickList, keyed, swatch
from game.ui.workshop.preview import Preview
from game.workshop.changes import NotChanged
from game.workshop.choices import Choice, colour_choices
from game.workshop.drawing import CLEAR, ROLES, Drawing
from game.workshop.entries import NOUNS, catalogue_with, model_for, own_place

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KIT_WIDTH, LEAST_PREVIEW = 17, 20
ROWS_AROUND_COLOURS = 16
MOTIONS: dict[str, Motion] = {
    "attack": "fire", "guard": "block", "hit": "fall", "flying": "fly", "down": "down",
}  # fmt: skip


class PixelScreen(WorkshopPage):
    HELP = """
    The arrows move and [b]Space[/] uses the tool; [b]D[/] holds it down, so that moving draws. With
    a mouse, click or drag; the right button erases, as [b]Del[/] does.

    [b]P[/] pen, [b]E[/] erase, [b]F[/] fill, [b]K[/] pick a colour from the drawing. [b]1[/] to
    [b]9[/] or [b]Tab[/] choose a colour, and [b]S[/] its shadow. [b]N[/] adds a colour and [b]C[/]
    changes this one. Hair, skin, clothes and trim take the colours of whoever wears it.

    [b]U[/] undoes and [b]R[/] redoes. For a sprite, [b]PgUp[/] and [b]PgDn[/] change pose, and
    [b]I[/] copies the idle pose over this one.

    [b]G[/] gives it to a fighter of yours. [b]F2[/] fights and [b]F4[/] shows the text. Those and
    [b]Esc[/] save it.
    """
    DEFAULT_CSS = """
    PixelScreen #columns { height: 1fr; }
    PixelScreen #kit { width: 17; }
    PixelScreen #tools { height: 8; }
    PixelScreen #colours { height: 1fr; max-height: 100%; }
    PixelScreen #easel { width: 1fr; }
    PixelScreen PixelGrid {
        height: 1fr; border: round $primary; border-title-color: $accent;
        border-title-style: bold; border-subtitle-color: $faint;
    }
    PixelScreen #keys { height: 2; padding: 0 1; color: $faint; }
    PixelScreen MovingPicture { width: 1fr; height: 1fr; }
    """
    DEFAULT_CLASSES = "many-keys"
    MOVEMENT_KEYS = (
        "space",
        "tab",
        "shift+tab",
        "u",
        "r",
        "ctrl+z",
        "ctrl+y",
        "delete",
        *(f"shift+{it}" for it in ARROWS),
    )
    BINDINGS = [
        Binding("f2", "duel", "Fight", key_display="F2"),
        Binding("g,ctrl+g", "give", "Give to a fighter", key_display="G"),
        Binding("u,ctrl+z", "undo", "Undo", key_display="U"),
        Binding("f4", "text", "Text", key_display="F4"),
        Binding("escape", "back", "Done", key_display="Esc"),
        Binding("r,ctrl+y", "redo", show=False),
        Binding("ctrl+s", "save", show=False),
        Binding("space,enter", "use", show=False),
        Binding("delete,backspace", "erase", show=False),
        Binding("d", "hold", show=False),
        Binding("s", "shadow", show=False),
        Binding("n", "recolour(True)", show=False),
        Binding("c", "recolour(False)", show=False),
        Binding("i", "copy_idle", show=False),
        Binding("tab", "next_colour(1)", show=False, priority=True),
        Binding("shift+tab", "next_colour(-1)", show=False, priority=True),
        Binding("pagedown", "next_pose(1)", show=False),
        Binding("pageup", "next_pose(-1)", show=False),
        *(Binding(key, f"tool('{key}')", show=False) for key in TOOLS),
        *(Binding(str(n + 1), f"colour({n})", show=False) for n in range(9)),
        *(Binding(key, f"move{(*by, False)}", show=False) for key, by in ARROWS.items()),
        *(Binding(f"shift+{key}", f"move{(*by, True)}", show=False) for key, by in ARROWS.items()),
    ]

    def __init__(self, kind: str, id: str) -> None:
        super().__init__()
        entry = self.game.catalogue.entries(kind)[id]
        assert isinstance(entry, Head | Sprite)
        self.drawing = Drawing(entry)
        self.cursor, self.tool, self.held = HEAD_MIDDLE, "p", False
        self.letter = next(iter(self.drawing.art.palette))
        self.wearer: Sheet = model_for(self.game.catalogue, entry)
        self.grid = PixelGrid()
        self._previewed: object = None

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield Vertical(ClickList("Tools", "tools"), ClickList("Colours", "colours"), id="kit")
            yield Vertical(self.grid, id="easel")
            yield MovingPicture(self._demonstration(), STILL)
        yield Static(id="keys")

    def on_resize(self) -> None:
        """The drawing takes the room that it can use, and the preview has the rest."""
        (width, height), (across, down) = self.app.size, self.drawing.size
        zoom = max(1, min((height - 6) // down, (width - KIT_WIDTH - width // 4) // (2 * across)))
        self.query_one("#easel").styles.width = min(
            2 * across * zoom + 2, width - KIT_WIDTH - LEAST_PREVIEW
        )
        self._show()

    def on_screen_resume(self) -> None:
        self.game.pick_up_changes()
        self.content_changed()

    def on_unmount(self) -> None:
        """Save, in case the game is quitting."""
        with suppress(NotChanged):
            self.drawing.save(self.changes)

    def content_changed(self) -> None:
        drawing, catalogue = self.drawing, self.game.catalogue
        entry = catalogue.entries(drawing.kind).get(drawing.entry.id)
        if isinstance(entry, Head | Sprite):
            if entry != drawing.entry and not drawing.unsaved:
                self.drawing = Drawing(entry)
            self.wearer = model_for(catalogue, entry)
        self._show()

    @property
    def _palette(self) -> dict[str, str]:
        own = self.drawing.art.palette
        worn = colours_of(self.wearer.look)
        return {letter: worn.get(letter, colour) for letter, colour in own.items()}

    def _demonstration(self) -> Demonstration:
        art = self.drawing.as_entry()
        catalogue = catalogue_with(self.game.catalogue, art)
        if isinstance(art, Head):
            return demonstration(catalogue, art, self.wearer)
        motion = MOTIONS.get(self.drawing.pose, "idle")
        return Demonstration(catalogue, self.wearer, [Act(motion, 2.4, into=0.6)])

    def _show(self) -> None:
        drawing, palette, (width, height) = self.drawing, self._palette, self.drawing.size
        self.cursor = (
            max(0, min(width - 1, self.cursor[0])),
            max(0, min(height - 1, self.cursor[1])),
        )
        if self.letter.lower() not in palette:
            self.letter = next(iter(palette))
        self.grid.draw(drawing.rows, palette, self.cursor)
        is_sprite = len(drawing.art.poses) > 1
        self.grid.border_title = drawing.pose.capitalize() if is_sprite else "Facing right"
        self.grid.border_subtitle = "PgUp PgDn: pose" if is_sprite else None
        tools = [keyed(key.upper(), name, key == self.tool) for key, name in TOOLS.items()]
        tools += [
            keyed("D", f"Hold: {'on' if self.held else 'off'}"),
            keyed("S", f"Shadow: {'on' if self.letter.isupper() else 'off'}"),
        ]
        self.query_one("#tools", ClickList).offer(tools, list(TOOLS).index(self.tool))
        tall = max(1, (self.app.size.height - ROWS_AROUND_COLOURS) // len(palette))
        colours = [
            swatch(number, letter, drawing.name_of(letter), palette, self.letter, tall)
            for number, letter in enumerate(palette, 1)
        ]
        colours += [keyed("N", "New colour"), keyed("C", "Change it")]
        chosen = list(palette).index(self.letter.lower())
        self.query_one("#colours", ClickList).offer(colours, chosen)
        keys = (
            "[b $accent]←↑↓→[/] move  [b $accent]Space[/] or click: $tool  "
            "[b $accent]Del[/] or right click: erase\n"
            "[b $accent]1-9 Tab[/] colour  [b $accent]N[/] new colour  "
            "[b $accent]C[/] change this colour  [b $accent]R[/] redo"
        )
        tool = TOOLS[self.tool].lower().replace("pen", "draw")
        self.query_one("#keys", Static).update(Content.from_markup(keys, tool=tool), layout=False)
        is_worn = self.game.catalogue.characters.get(self.wearer.id) == self.wearer
        worn = f"worn by {self.wearer.name}" if is_worn else "nobody wears it yet"
        self.set_banner(f"Your {NOUNS[drawing.kind]}: {drawing.entry.name}", worn)
        if self._previewed != (now := (drawing.art, drawing.pose, self.wearer)):
            self._previewed = now
            self.query_one(MovingPicture).play(self._demonstration(), STILL)

    def _use(self, tool: str, start: tuple[int, int] | None = None) -> None:
        """From `start`, it goes on with the stroke that is under way."""
        drawing = self.drawing
        if tool in "pe":
            letter = self.letter if tool == "p" else CLEAR
            drawing.line(start or self.cursor, self.cursor, letter, goes_on=bool(start))
        elif tool == "f" and not start:
            drawing.fill(self.cursor, self.letter)
        elif tool == "k" and not start:
            picked = drawing.at(self.cursor)
            self.tool, self.letter = ("e", self.letter) if picked == CLEAR else ("p", picked)
        self._show()

    def on_pixel_grid_pointed(self, event: PixelGrid.Pointed) -> None:
        start, self.cursor = self.cursor, event.point
        self._use("e" if event.erasing else self.tool, start if event.dragged else None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        index, colours = event.option_index, len(self._palette)
        if event.option_list.id == "colours" and index < colours:
            self.action_colour(index)
        elif event.option_list.id == "colours":
            self.action_recolour(new=index == colours)
        elif index < len(TOOLS):
            self.action_tool(list(TOOLS)[index])
        else:
            (self.action_hold, self.action_shadow)[index - len(TOOLS)]()
        self._show()

    def action_move(self, across: int, down: int, drawing: bool) -> None:
        start = self.cursor
        if drawing and self.tool in "pe":
            self._use(self.tool)
        self.cursor = start[0] + across, start[1] + down
        self._show()
        if drawing or self.held:
            self._use(self.tool, start)

    def action_use(self) -> None:
        self._use(self.tool)

    def action_erase(self) -> None:
        self._use("e")

    def action_hold(self) -> None:
        self.held, self.tool = not self.held, "e" if self.tool == "e" else "p"
        self._use(self.tool) if self.held else self._show()

    def action_tool(self, tool: str) -> None:
        self.tool, self.held = tool, False
        self._show()

    def action_shadow(self) -> None:
        self.letter = self.letter.swapcase()
        self._show()

    def action_colour(self, index: int) -> None:
        if index < len(letters := list(self._palette)):
            self.letter = letters[index]
            self.action_tool("f" if self.tool == "f" else "p")

    def action_next_colour(self, by: int) -> None:
        letters = list(self._palette)
        self.action_colour((letters.index(self.letter.lower()) + by) % len(letters))

    def action_recolour(self, new: bool) -> None:
        letter = self.letter.lower()
        if not new and letter in colours_of(self.wearer.look):
            whose = f"{ROLES[letter]} is {self.wearer.name}'s own colour"
            self.game.warn(f"{whose}: change it in their form, or press N for a new one.")
            return
        catalogue, art = self.game.catalogue, self.drawing.as_entry()

        def show(preview: Preview, choice: Choice) -> None:
            tried = art if new else replace(art, palette={**art.palette, letter: choice.value})
            preview.play(catalogue_with(catalogue, tried), tried, self.wearer)
            preview.say(choice.label, Content("Or type any colour, such as #ff8800."))

        def take(colour: str) -> None:
            if new:
                self.letter = self.drawing.add_colour(colour)
            else:
                self.drawing.recolour(letter, colour)

        heading = "A new colour" if new else f"In place of {self.drawing.name_of(letter)}"
        picker = Picker(heading, colour_choices(), show, art.palette[letter])
        picker.ask(self, lambda choice: self.attempt(lambda: take(choice.value)))

    def action_next_pose(self, by: int) -> None:
        poses = list(self.drawing.art.poses)
        self.drawing.pose = poses[(poses.index(self.drawing.pose) + by) % len(poses)]
        self.held = False
        self.on_resize()

    def action_copy_idle(self) -> None:
        self.drawing.copy_first_pose()
        self._show()

    def action_undo(self) -> None:
        if not self.drawing.undo():
            self.notify("There is nothing to undo.", timeout=2)
        self.action_tool(self.tool)

    def action_redo(self) -> None:
        if not self.drawing.redo():
            self.notify("There is nothing to redo.", timeout=2)
        self.action_tool(self.tool)

    def action_save(self) -> bool:
        def save() -> None:
            if kept := self.drawing.save(self.changes):
                self.game.warn(f"It was changed outside too. That version is in {kept.name}.")

        return self.attempt(save)

    def entry_to_try(self) -> Entry | None:
        return self.drawing.entry if self.action_save() else None

    def action_give(self) -> None:
        if entry := self.entry_to_try():
            ask_who_gets(self, self.drawing.kind, entry, lambda _: None)

    def action_text(self) -> None:
        entry = self.entry_to_try()
        if entry and (place := own_place(self.game.catalogue, self.drawing.kind, entry.id)):
            edit_text(self, *place)

    def action_back(self) -> None:
        def answered(leave: bool | None) -> None:
            if leave:
                self.drawing = Drawing(self.drawing.entry)
                self.leave()

        if self.action_save():
            self.leave()
        else:
            choices = [MenuItem("Keep drawing", False), MenuItem("Leave, and lose it", True)]
            self.app.push_screen(Ask("The drawing could not be saved", "", choices), answered)
