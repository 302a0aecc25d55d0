"""The built-in content with packs laid over it.

The code that reads and checks files is imported only when the cache cannot answer.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.cache import remembered, remembered_over
from game.content.catalogue import Catalogue
from game.content.packs import built_in_folder

if TYPE_CHECKING:
    from game.content.layers import Layer


def load(
    packs: Sequence[Path] = (),
    mods: Sequence[Path] = (),
    top: "Layer | None" = None,
    unsaved: Mapping[Path, str] | None = None,
) -> Catalogue:
    """The built-in content, then `mods`, `packs` and `top`.

    A broken mod is left out, with the reason in `left_out`. Anything else broken raises `BadFile`.
    `unsaved` holds text to read in place of a file's own.
    """
    base = built_in()
    if not (packs or mods or top):
        return base
    from game.content.assembly import laid_over

    return laid_over(base, packs, mods, top, unsaved)


def load_for_play(packs: Sequence[Path] = (), mods: Sequence[Path] = ()) -> Catalogue:
    """As `load`, and kept for the next launch, which then reads no YAML if nothing has changed."""
    base = built_in()
    return remembered_over(base, packs, mods, partial(load, packs, mods)) if packs or mods else base


def built_in() -> Catalogue:
    """As its files are now. Raises `BadFile`."""
    folder = built_in_folder()

    def read() -> Catalogue:
        from game.content.assembly import read_built_in

        return read_built_in(folder)

    return remembered(folder, read)
