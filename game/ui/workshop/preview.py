"""An entry as it will look: its figure in the dojo, and its sheet."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from game.content.catalogue import STANDARD, Catalogue
from game.play.guidance.glossary import explain, facts, filled
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import describe
from game.rules.definitions import Entry, Form, Move, Sheet
from game.ui.art.actors import Motion, actor_of, frame, glow
from game.ui.art.canvas import Canvas, rgb
from game.ui.effects.playing import colour_of, effect_of_move, play
from game.ui.effects.staging import Mark, Staging
from game.ui.widgets.abilities import described, entry_lines, lent_lines
from game.ui.widgets.long_text import LongText
from game.ui.widgets.picture import SETTLED, Painter, Picture, setting
from game.ui.widgets.sheet import kit_names, stat_figures
from game.workshop.entries import model_for

PLACE = "dojo"


class Preview(Vertical):
    DEFAULT_CSS = """
    Preview Picture { height: 1fr; min-height: 9; }
    Preview #sheet { height: auto; min-height: 12; max-height: 55%; }
    """

    def compose(self) -> ComposeResult:
        yield Picture()
        yield LongText(id="sheet")

    def show(self, catalogue: Catalogue, entry: Entry, note: str = "") -> None:
        self.query_one(Picture).paint(_portrait(catalogue, entry))
        self.say(entry.name, _sheet(catalogue, entry), note)

    def say(self, title: str, text: Content, note: str = "") -> None:
        panel = self.query_one(LongText)
        panel.border_title = Content(title)
        panel.show(text)
        self.note(note)

    def note(self, note: str) -> None:
        self.query_one("#sheet").border_subtitle = Content(note) if note else None


def _portrait(catalogue: Catalogue, entry: Entry) -> Painter:
    sheet = model_for(catalogue, entry)
    form = entry if isinstance(entry, Form) else None
    move = entry if isinstance(entry, Move) and not entry.technique else None

    def paint(width: int, height: int) -> Canvas:
        canvas, floor, size = setting(catalogue, PLACE, width, height, 2 if move else 1)
        x = size * 2 // 5 if move else width // 2
        motion: Motion = "fire" if move else "power-up" if form else "idle"
        drawn = frame(catalogue, actor_of(sheet, form), motion, SETTLED, size).at(x, floor)
        if form and form.aura:
            glow(canvas, drawn, rgb(form.aura))
        drawn.draw(canvas)
        if move:
            marks = Mark(x, floor, size, 1, drawn.hands), Mark(width, floor, size, -1)
            pieces = effect_of_move(catalogue, move).pieces
            play(canvas, pieces, Staging(*marks, colour_of(move)), 0.6)
        return canvas

    return paint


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
    return Content("\n").join(lines)
