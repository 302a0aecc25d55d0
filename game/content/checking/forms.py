"""Faults in forms: what they are made of, what they need and what they wear."""

from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.packs import SUFFIXES
from game.content.problems import Fault, quoted
from game.content.shapes import BadShape, parse, parts_used
from game.rules.definitions import Form
from game.rules.forms import leading_to


def form_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for id, form in catalogue.forms.items():
        if id in form.made_of:
            yield Fault("forms", id, "made_of", "A form cannot be made of itself.", item=id)
        if id in leading_to(catalogue.book, form):
            yield Fault("forms", id, "needs", "This leads back to itself, so it is never entered.")
        if form.wears and catalogue.parts and (cause := _unwearable(catalogue, form)):
            # A fight's header outlives the pack that drew it, and is no worse for a plain figure.
            in_pack = catalogue.stack.drafts["forms"][id].place.file.lower().endswith(SUFFIXES)
            yield Fault("forms", id, "wears", cause, warning=not in_pack)
    yield from _never_entered(catalogue)


def _unwearable(catalogue: Catalogue, form: Form) -> str:
    """It may be worn by any figure, so it cannot count on that figure's colours."""
    try:
        used = list(parts_used(catalogue.parts, form.wears))
        painted = {
            colours.get(letter, letter)
            for part, colours in used
            for shape in parse(part.shapes)
            for letter in (shape.paint or "".join(shape.dots)).lower().replace(".", "")
        }
    except BadShape as error:
        return str(error)
    lacking = painted.difference(*(part.palette for part, _ in used))
    return f"{quoted(min(lacking))} is not in the palette of that part." if lacking else ""


def _never_entered(catalogue: Catalogue) -> Iterator[Fault]:
    forms = catalogue.forms
    forced = {effect.form for each in catalogue.abilities.values() for effect in each.effects}
    for id, sheet in catalogue.characters.items():
        for form in filter(None, map(forms.get, sheet.forms)):
            first = forms.get(form.needs or "")
            if first and not (first.id in {*sheet.forms, *forced} or first.race or first.made_of):
                cause = f"{form.name} is entered from {first.name}, which {sheet.name} lacks."
                yield Fault("characters", id, "forms", cause, warning=True, item=form.id)
