"""Drawing kept as data, so that a layer is painted again only when something in it has changed."""

from collections.abc import Callable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec

from game.ui.art.canvas import Canvas

P = ParamSpec("P")


class Drawing(NamedTuple):
    """Two that are equal draw the same, so nothing may change its arguments afterwards."""

    paint: Callable[..., None]
    arguments: tuple[object, ...]

    def on(self, canvas: Canvas) -> None:
        self.paint(canvas, *self.arguments)


def drawing(
    paint: Callable[Concatenate[Canvas, P], None], *arguments: P.args, **_: P.kwargs
) -> Drawing:
    return Drawing(paint, arguments)


class Layer:
    def __init__(self) -> None:
        self._made_from: tuple[Canvas, Sequence[Drawing]] | None = None
        self._canvas = Canvas([])

    def over(self, under: Canvas, drawings: Sequence[Drawing]) -> Canvas:
        """A canvas that is shared with later calls, and so must not be drawn on."""
        if not drawings:
            return under
        if (under, drawings) != self._made_from:
            self._made_from, self._canvas = (under, drawings), under.copy()
            for each in drawings:
                each.on(self._canvas)
        return self._canvas
