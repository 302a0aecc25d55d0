"""A backdrop as a canvas, made once for each size."""

from functools import lru_cache

from game.content.catalogue import Catalogue
from game.ui.art.canvas import BLACK, Canvas, Image, mix, rgb

GROUND = 2  # pixels, before scaling


@lru_cache(maxsize=6)
def backdrop(
    catalogue: Catalogue, id: str, width: int, height: int, scale: int = 1, dusk: float = 0
) -> Canvas:
    """Shared, so copy it before drawing on it. `dusk` darkens it, from 0 to 1."""
    place = catalogue.backdrops.get(id) or next(iter(catalogue.backdrops.values()))
    horizon = max(1, height - GROUND * scale)
    sky = [rgb(colour) for colour in (*place.sky, place.sky[-1])]
    rows = []
    for y in range(height):
        if y < horizon:
            band, share = divmod(y // 2 * 2 / horizon * (len(place.sky) - 1), 1)
            colour = mix(sky[int(band)], sky[int(band) + 1], share)
        else:
            colour = rgb(place.ground[min((y - horizon) // scale, len(place.ground) - 1)])
        rows.append([mix(colour, BLACK, dusk)] * width)
    canvas = Canvas(rows)
    skyline = Image.from_text(place.skyline, place.palette).tinted(BLACK, dusk).scaled(scale)
    for x in range(0, width, skyline.width or width + 1):
        canvas.draw(skyline, x, horizon - skyline.height)
    return canvas
