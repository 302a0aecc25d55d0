"""The built-in content with packs laid over it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.content.catalogue import KINDS, Catalogue
from game.content.checks import CHECKS
from game.content.layers import SUFFIXES, Layer, is_hidden, read_pack, stack
from game.content.problems import BadFile, Problem
from game.content.validate import Validator


def built_in_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "_content"
    return installed if installed.is_dir() else package.parent / "content"


@cache
def built_in() -> Layer:
    return read_pack(built_in_folder())


def packs_in(mods: Path) -> list[Path]:
    """Each file or folder in `mods/` is one pack."""
    found = sorted(mods.iterdir()) if mods.is_dir() else []
    return [
        path
        for path in found
        if not is_hidden(path.name) and (path.is_dir() or path.suffix.lower() in SUFFIXES)
    ]


def assemble(layers: list[Layer]) -> Catalogue:
    """Raises `BadFile` with every problem found."""
    merged = stack(layers)
    validator = Validator(merged, [problem for layer in layers for problem in layer.problems])
    entries = {kind: validator.entries(kind) for kind in KINDS}
    if validator.problems:
        raise BadFile(*validator.problems)

    catalogue = Catalogue(**entries, stack=merged, warnings=[], left_out=[])
    problems = []
    for check in CHECKS:
        for fault in check(catalogue):
            entry = merged.drafts[fault.kind][fault.id]
            place = entry.value.get(fault.field, entry).place
            path = ".".join(filter(None, (fault.kind, fault.id, fault.field)))
            problems.append(Problem(place, fault.cause, path, fault.warning))
    if not all(problem.warning for problem in problems):
        raise BadFile(*problems)
    catalogue.warnings.extend(problems)
    return catalogue


def load(
    packs: Sequence[Path] = (), mods: Sequence[Path] = (), top: Layer | None = None
) -> Catalogue:
    """The built-in content, then `mods`, `packs` and `top`.

    A broken mod is left out, with the reason in `left_out`. Anything else broken raises `BadFile`.
    """
    optional = [read_pack(mod) for mod in mods]
    required = [*map(read_pack, packs), *([top] if top else [])]
    left_out: list[Problem] = []
    while True:
        try:
            catalogue = assemble([built_in(), *optional, *required])
        except BadFile as error:
            errors = [problem for problem in error.problems if not problem.warning]
            blamed = {problem.place.file for problem in errors}
            broken = [mod for mod in optional if mod.files & blamed]
            if not broken and optional and blamed <= built_in().files:
                broken = optional[-1:]  # it broke a built-in entry from a distance
            if not broken:
                raise BadFile(*left_out, *errors) from None
            left_out += errors
            optional = [mod for mod in optional if all(mod is not other for other in broken)]
        else:
            catalogue.left_out.extend(left_out)
            return catalogue
