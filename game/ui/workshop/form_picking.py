"""What Enter does on a form's row: a picker, a question, or something new made on the spot."""

import dataclasses
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from textual.content import Content

from game.content.definitions.effects import VisualEffect
from game.rules.definitions import Entry, Form, Move, Sheet
from game.ui.workshop.creating import ask_new
from game.ui.workshop.name_dialog import NameDialog
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.picker import Picker
from game.ui.workshop.preview import Preview
from game.workshop.choices import Choice, kinds_for
from game.workshop.entries import ART, NOUNS, model_for
from game.workshop.entry_form import EntryForm, holds_fields
from game.workshop.rows import Row, added_by
from game.workshop.yaml_spans import Steps


@dataclasses.dataclass
class Picking:
    page: WorkshopPage
    form: EntryForm
    changed: Callable[[Steps], None]  # is given the path of the row to go to
    open_entry: Callable[[str, str], None]

    def begin(self, row: Row) -> None:
        """One of the player's own in a list opens; anything else offers its choices."""
        chosen = self.form.chosen(row) if row.control == "pick" else None
        if chosen and _opens(chosen) and row.removable and isinstance(row.path[-1], int):
            self.open_entry(chosen.kind, chosen.value)
        elif (example := self.form.example(row)) is not None:
            self._change(lambda: self.form.set(row, example))
        elif holds_fields(row):
            self._pick_field(row)
        elif (choices := self.form.choices(row)) or kinds_for(row):
            self._pick(row, choices, chosen)
        elif row.field in ("traits", "typed"):
            self.page.notify("It has them all already.")
        else:
            self._ask_text(row)

    def _pick_field(self, row: Row) -> None:
        picker = Picker(f"Add {added_by(row)}", self.form.choices(row), self._shower(row))
        picker.ask(self.page, lambda choice: self.begin(choice.value))

    def _pick(self, row: Row, choices: list[Choice], chosen: Choice | None) -> None:
        kinds = [kind for kind in kinds_for(row) if kind in NOUNS and kind != "characters"]
        can_make = len(kinds) == 1 and row.field not in ("remove", "made_of", "needs")
        edit = (
            Choice(f"Edit {chosen.label}", entry=chosen.entry)
            if chosen and _opens(chosen)
            else None
        )
        new = _new(kinds[0]) if can_make else None

        beside = (self.form.kind, self.form.id)

        def picked(choice: Choice) -> None:
            if chosen and choice is edit:
                self.open_entry(chosen.kind, chosen.value)
            elif choice is new:
                ask_new(self.page, kinds[0], made, beside, picker.typed.value.strip())
            else:
                self._change(lambda: self.form.choose(row, choice))

        def made(id: str) -> None:
            changes = self.page.changes
            with changes.as_one(len(changes.done) - 1):
                self._change(lambda: self.form.set(row, id))
            self.open_entry(kinds[0], id)

        what = f"add {added_by(row)}" if chosen is None else row.label.lstrip("0123456789. ")
        heading = f"{self.form.entry.name}: {what or row.field}"
        current = chosen.value if chosen and not edit else None
        actions = [each for each in (edit, new) if each]
        if chosen and chosen.colour and chosen.value not in (each.value for each in choices):
            choices = [chosen, *choices]
        picker = Picker(heading, choices, self._shower(row), current, actions)
        picker.ask(self.page, picked)

    def _ask_text(self, row: Row) -> None:
        def accept(text: str) -> str:
            if text:
                self.changed(self.form.set(row, text))
            return text

        heading = f"Add {added_by(row)}" if row.control == "add" else row.label
        self.page.app.push_screen(NameDialog(heading, "", row.about, accept))

    def _change(self, change: Callable[[], Steps]) -> None:
        self.page.attempt(lambda: self.changed(change()))

    def _shower(self, row: Row) -> Callable[[Preview, Choice], None]:
        catalogue, entry = self.page.game.catalogue, self.form.entry
        model = model_for(catalogue, entry)

        def show(preview: Preview, choice: Choice) -> None:
            shown, sheet, effect = _trying(entry, row, choice.value), model, None
            if isinstance(choice.entry, VisualEffect):
                effect = choice.entry
            elif isinstance(choice.entry, Sheet | Move | Form):
                shown = choice.entry
            preview.play(catalogue, shown, shown if isinstance(shown, Sheet) else sheet, effect)
            text = Content(choice.about or row.about)
            if row.field == "moves" and getattr(choice.entry, "pl", 0) > model.pl:
                text = Content.assemble(
                    (f"{model.name}'s PL is too low for it. ", "$warning"), text
                )
            preview.say(choice.label, text)

        return show


def _opens(choice: Choice) -> bool:
    return choice.own and choice.kind in NOUNS


def _new(kind: str) -> Choice:
    if kind in ART:
        about = "Pixel by pixel, starting from a copy of any."
        return Choice(f"+ Draw a {NOUNS[kind]}", about=about)
    return Choice(
        f"+ New {NOUNS[kind]}", about="Name it, and make it your own. It works as it comes."
    )


def _trying(entry: Entry, row: Row, value: Any) -> Entry:
    """The entry as it would look with the value."""
    if not isinstance(value, str):
        return entry
    changed: dict[str, Any] = {row.field: value}
    if isinstance(entry, Sheet) and row.path[0] == "look":
        return replace(entry, look=replace(entry.look, **changed))
    if isinstance(entry, Move) and row.field == "traits":
        changed = {"traits": (*entry.traits, value)}
    elif not (row.is_colour or row.field == "sprite"):
        return entry
    return replace(entry, **changed)
