"""Which figure or sprite draws a fighter. Whatever a pack has changed comes first."""

from colorsys import hsv_to_rgb
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from game.content.catalogue import SET_ASIDE, Catalogue
from game.content.definitions.art import Head
from game.rules.character import Look
from game.rules.definitions import Form, Sheet
from game.rules.parser import plain
from game.rules.state import Side
from game.ui.art.rig.outfits import Costume

BODIES = ("spiky", "swept", "ponytail", "bob", "mohawk")
LETTERS = {"h": "hair", "s": "skin", "c": "clothes", "t": "trim"}


@dataclass(frozen=True)
class Actor:
    """Who is drawn. Make one with `actor_of`."""

    character: str
    name: str
    look: Look
    form: Form | None = None
    tail: bool = False


def actor_of(sheet: Sheet, form: Form | None = None, tail: bool | None = None) -> Actor:
    """`tail` overrides the sheet's, since one can be lost in a fight."""
    return Actor(sheet.id, sheet.name, sheet.look, form, sheet.tail if tail is None else tail)


def actor_in_fight(side: Side, form: Form | None, sprite: str) -> Actor:
    """A `sprite` is what a status has turned them into, and hides any form."""
    if sprite:
        return Actor("", side.name, Look(sprite=sprite))
    return actor_of(side.kit.sheet, form, side.tail)


def colours_of(look: Look) -> dict[str, str]:
    return {letter: colour for letter, name in LETTERS.items() if (colour := getattr(look, name))}


@lru_cache(maxsize=128)
def cast(catalogue: Catalogue, actor: Actor) -> Costume | Look:
    """A costume for the rig, or else a look whose sprite is a grid of pixels."""
    figure, look = _untransformed(catalogue, replace(actor, look=replace(actor.look, head="")))
    head = {plain(id): each for id, each in catalogue.heads.items()}.get(plain(actor.look.head))
    risen = False
    if form := actor.form:
        if _is_beast(form):
            look = Look()  # a beast has its own fur and hide; anything else keeps its clothes
        look = replace(look, sprite=form.sprite or look.sprite, hair=form.hair or look.hair)
        figure = _figure_in(catalogue, figure, form)
        head = None if form.sprite else head
        risen = bool(form.hair) and not _is_beast(form)
    if not figure:
        return look
    costume = Costume(figure, tuple(colours_of(look).items()), actor.tail, risen)
    costume = replace(costume, worn=form.wears) if form else costume
    return wearing(costume, head) if head else costume


def wearing(costume: Costume, head: Head) -> Costume:
    return replace(costume, head=tuple(head.pixels.split()), head_colours=(*head.palette.items(),))


def _untransformed(catalogue: Catalogue, actor: Actor) -> tuple[str | None, Look]:
    """One with a figure of their own keeps only those colours of their look that a pack gave."""
    look, id = actor.look, actor.character.removeprefix(SET_ASIDE)
    originals = (catalogue.base or catalogue).characters
    # A lesson's coach has a master's name and look, under another id.
    doubles = (each for each in originals.values() if (each.name, each.look) == (actor.name, look))
    for original in filter(None, (originals.get(id), *doubles)):
        same_body = look.sprite == original.look.sprite and not _redrawn(catalogue, look.sprite)
        if same_body and original.id in catalogue.figures:
            usual = colours_of(original.look)
            given = colours_of(look).items() - usual.items()
            return original.id, Look(**{LETTERS[letter]: colour for letter, colour in given})
    if not look.sprite and id in catalogue.figures:
        return id, look
    look = _invented_look(id) if look == Look() else look
    return _figure_named(catalogue, look.sprite), look


def _figure_in(catalogue: Catalogue, figure: str | None, form: Form) -> str | None:
    id = form.id.removeprefix(SET_ASIDE)
    original = (catalogue.base or catalogue).forms.get(id, form)
    patched = form.sprite != original.sprite or _redrawn(catalogue, form.sprite)
    if figure and not patched and id in catalogue.figures[figure].forms:
        return catalogue.figures[figure].forms[id]
    return _figure_named(catalogue, form.sprite) if form.sprite else figure


def _is_beast(form: Form) -> bool:
    return bool(form.sprite and (form.moonlit or form.made_of))


def _figure_named(catalogue: Catalogue, name: str) -> str | None:
    """None for a sprite with no figure. A name that is empty, or gone, gets the first body type."""
    if _redrawn(catalogue, name):
        return None
    figures = {plain(id): id for id in catalogue.figures}
    if plain(name) in figures or plain(name) in map(plain, catalogue.sprites):
        return figures.get(plain(name))
    return figures.get(BODIES[0])


def _redrawn(catalogue: Catalogue, name: str) -> bool:
    """Whether a pack has added or changed the sprite."""
    originals = (catalogue.base or catalogue).sprites
    return any(
        plain(id) == plain(name) and sprite != originals.get(id)
        for id, sprite in catalogue.sprites.items()
    )


def _invented_look(id: str) -> Look:
    """A fighter with no look still gets one of their own, the same every time."""
    dice = Random(id)
    hue = dice.random()

    def colour(turn: float, saturation: float, value: float) -> str:
        parts = hsv_to_rgb((hue + turn) % 1, saturation, value)
        return "#" + "".join(f"{round(part * 255):02x}" for part in parts)

    return Look(sprite=dice.choice(BODIES), clothes=colour(0, 0.7, 0.9), trim=colour(0.5, 0.4, 1))
