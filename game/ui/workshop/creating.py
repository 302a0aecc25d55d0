"""The questions before something new is made, and before it is given to a fighter."""

from collections.abc import Callable
from dataclasses import replace

from textual.content import Content

from game.content.catalogue import Catalogue
from game.content.definitions.art import Head, Sprite
from game.rules.definitions import Entry, Sheet
from game.ui.art.casting import Actor, cast
from game.ui.art.rig.drawing import head_letters
from game.ui.art.rig.outfits import Costume, outfit_of
from game.ui.art.rig.timing import posture_of
from game.ui.workshop.name_dialog import NameDialog
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.picker import Picker
from game.ui.workshop.preview import Preview
from game.workshop.choices import Choice, entry_choice, in_order
from game.workshop.drawing import ROLES, starting_fields
from game.workshop.entries import ART, NOUNS, catalogue_with, dressed, model_for, own_place
from game.workshop.making import give, make


def ask_new(
    page: WorkshopPage,
    kind: str,
    then: Callable[[str], None],
    beside: tuple[str, str] | None = None,
    offered: str = "",
) -> None:
    """`then` is given the new id. Art starts as a copy, so first the player picks what of."""
    catalogue, noun = page.game.catalogue, NOUNS[kind]
    owner = catalogue.entries(beside[0]).get(beside[1]) if beside else None

    def name_it(art: Head | Sprite | None = None) -> None:
        def create(name: str) -> str:
            return make(page.changes, kind, name, starting_fields(art) if art else None, beside)

        note = f"It is kept with {owner.name}." if owner else "It gets a file in your mods folder."
        name = offered or (f"{owner.name} {noun}" if owner and art else "")
        page.app.push_screen(NameDialog(f"Name your {noun}", name, note, create), named)

    def named(id: str | None) -> None:
        if id:
            page.game.pick_up_changes()
            then(id)

    if kind in ART:
        _ask_what_to_copy(page, kind, owner if isinstance(owner, Sheet) else None, name_it)
    else:
        name_it()


def _ask_what_to_copy(
    page: WorkshopPage, kind: str, wearer: Sheet | None, then: Callable[[Head | Sprite], None]
) -> None:
    catalogue = page.game.catalogue

    def art_of(choice: Choice) -> Head | Sprite:
        if isinstance(choice.entry, Head | Sprite):
            return choice.entry
        return _head_of(catalogue, Costume(choice.value))

    def show(preview: Preview, choice: Choice) -> None:
        art = replace(art_of(choice), id="the copy")
        lent = catalogue_with(catalogue, art)
        preview.play(lent, art, dressed(wearer or model_for(lent, art), art))
        preview.say(choice.label, Content(f"Your {NOUNS[kind]} starts as a copy of this one."))

    choices = [entry_choice(catalogue, kind, each) for each in catalogue.entries(kind).values()]
    choices, current = in_order(catalogue, choices), wearer.look.sprite if wearer else ""
    if kind == "heads":
        figures = [entry_choice(catalogue, "figures", each) for each in catalogue.figures.values()]
        choices += in_order(catalogue, figures)
        if wearer:
            costume = cast(catalogue, Actor(wearer.id, wearer.name, wearer.look))
            current = wearer.look.head or getattr(costume, "figure", "")
    picker = Picker("Start from which?", choices, show, current)
    picker.ask(page, lambda choice: then(art_of(choice)))


def _head_of(catalogue: Catalogue, costume: Costume) -> Head:
    outfit = outfit_of(catalogue, costume)
    pixels = "\n".join(head_letters(outfit, posture_of(catalogue.poses["portrait"])))
    for letter in sorted(outfit.palette.keys() - ROLES.keys()):  # one letter for each colour
        same = (key for key, each in outfit.palette.items() if each == outfit.palette[letter])
        first = next(key for key in same if key not in ROLES)
        pixels = pixels.replace(letter, first).replace(letter.upper(), first.upper())
    wanted = {"h", "s", *pixels.lower()}
    palette = {key: f"#{colour:06x}" for key, colour in outfit.palette.items() if key in wanted}
    return Head(id=costume.figure, name=costume.figure, palette=palette, pixels=pixels)


def ask_who_gets(page: WorkshopPage, kind: str, entry: Entry, then: Callable[[str], None]) -> None:
    """Give it to one of the player's fighters, or to a new one. `then` is given their id."""
    catalogue, new = (
        page.game.catalogue,
        Choice("+ New fighter", about="Name them, and it is theirs."),
    )
    own = [it for it in catalogue.characters.values() if own_place(catalogue, "characters", it.id)]

    def show(preview: Preview, choice: Choice) -> None:
        sheet = choice.entry if isinstance(choice.entry, Sheet) else model_for(catalogue, entry)
        is_art = isinstance(entry, Head | Sprite)
        preview.play(catalogue, entry, dressed(sheet, entry) if is_art else sheet)
        preview.say(choice.label, Content(choice.about))

    def give_to(id: str) -> None:
        if page.attempt(lambda: give(page.changes, kind, entry.id, id)):
            sheet = page.game.catalogue.characters[id]
            page.notify(f"{sheet.name} has {entry.name} now.", markup=False, timeout=3)
            for warning in page.game.catalogue.warnings:
                if (
                    warning.field.startswith(f"characters.{id}.")
                    and warning not in catalogue.warnings
                ):
                    page.game.warn(warning.cause)
            then(id)

    def chosen(choice: Choice) -> None:
        if choice is new:
            ask_new(page, "characters", give_to)
        else:
            give_to(choice.value)

    choices = [entry_choice(catalogue, "characters", each) for each in own]
    first = own[-1].id if own else None
    Picker(f"Who gets {entry.name}?", choices, show, first, [new]).ask(page, chosen)
