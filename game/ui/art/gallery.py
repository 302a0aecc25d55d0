"""The content's pictures as images, each made once."""

from functools import lru_cache

from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.ui.art.canvas import Image
from game.ui.art.sprites import palette_of


@lru_cache(maxsize=64)
def picture(catalogue: Catalogue, id: str, scale: int = 1, look: Look | None = None) -> Image:
    """With a `look`, it is drawn in that fighter's colours."""
    if not (art := catalogue.pictures.get(id)):
        return Image(())
    palette = {**art.palette, **(palette_of(catalogue, look) if look else {})}
    return Image.from_text(art.pixels, palette).scaled(scale)


@lru_cache(maxsize=64)
def tinted(image: Image, colour: int, share: float) -> Image:
    return image.tinted(colour, share)
