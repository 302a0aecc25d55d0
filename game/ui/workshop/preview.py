"""An entry as it will look: its figure moving in the dojo, and its sheet."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from game.content.catalogue import STANDARD, Catalogue
from game.content.definitions.art import Head, Sprite
from game.content.definitions.effects import VisualEffect
from game.play.guidance.glossary import explain, facts, filled
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import describe
from game.rules.definitions import Entry, Sheet
from game.ui.art.canvas import Canvas
from game.ui.widgets.abilities import described, entry_lines, lent_lines
from game.ui.widgets.long_text import LongText
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.sheet import kit_names, stat_figures
from game.ui.workshop.demonstration import STILL, demonstration
from game.workshop.entries import catalogue_with, model_for


class Preview(Vertical):
    DEFAULT_CSS = """
    Preview MovingPicture { height: 1fr; min-height: 9; }
    Preview #sheet { height: auto; min-height: 9; max-height: 45%; }
    Preview.short #sheet { min-height: 6; max-height: 30%; }
    Preview.brief #sheet { min-height: 5; max-height: 5; }
    """

    def compose(self) -> ComposeResult:
        yield MovingPicture(lambda width, height, _: Canvas([]))
        yield LongText(id="sheet")

    def show(self, catalogue: Catalogue, entry: Entry, note: str = "") -> None:
        shown, lent = entry, catalogue
        if isinstance(entry, Sprite) and entry.id in catalogue.figures:  # which would hide it
            shown = replace(entry, id="the sprite")
            lent = catalogue_with(catalogue, shown)
        self.play(lent, shown, model_for(lent, shown))
        self.say(entry.name, _sheet(catalogue, entry), note)

    def play(
        self, catalogue: Catalogue, entry: Entry, sheet: Sheet, effect: VisualEffect | None = None
    ) -> None:
        self.query_one(MovingPicture).play(demonstration(catalogue, entry, sheet, effect), STILL)

    def say(self, title: str, text: Content, note: str = "") -> None:
        panel = self.query_one(LongText)
        panel.border_title = Content(title)
        panel.show(text)
        self.note(note)

    def note(self, note: str) -> None:
        self.query_one("#sheet").border_subtitle = Content(note) if note else None


def _sheet(catalogue: Catalogue, entry: Entry) -> Content:
    book, rules = catalogue.book, catalogue.rules[STANDARD]
    if isinstance(entry, Sheet):
        figures, kit = stat_figures(entry), kit_names(catalogue, entry)
        lines = [
            Content("  ").join(figures[:2]),
            Content("  ").join(figures[2:4]),
            Content("  ").join(figures[4:]),
            Content.styled(kit or "No moves: punches and kicks only.", "$secondary"),
            *entry_lines(book, entry),
            Content(""),
            Content(entry.about),
        ]
    elif isinstance(entry, Head | Sprite):
        wearers = ", ".join(
            each.name
            for each in catalogue.characters.values()
            if entry.id == (each.look.head if isinstance(entry, Head) else each.look.sprite)
        )
        kind = (
            "A head for any body." if isinstance(entry, Head) else "A whole fighter, in six poses."
        )
        worn = f"Worn by {wearers}." if wearers else "Nobody wears it yet."
        lines = [
            Content(kind),
            Content.styled(worn, "$secondary"),
            Content(""),
            Content(entry.about),
        ]
    elif isinstance(entry, Ability):
        carried = any(entry.id in move.abilities for move in book.moves.values())
        lines = [described(describe(entry, book, on_move=carried)), *lent_lines(book, entry)]
        lines += [Content(""), Content.styled(entry.about, "italic $faint")]
    else:
        figures = (
            [Content.styled(" · ".join(found), "bold")] if (found := facts(entry, rules)) else []
        )
        lines = [*figures, *entry_lines(book, entry)]
        for trait in getattr(entry, "traits", ()):
            meaning = explain(catalogue, rules, trait)
            lines.append(Content.assemble((f"{trait}: ", "$secondary"), meaning))
        lines += [Content(""), Content(filled(entry, rules))]
    return Content("\n").join(lines).rstrip()
