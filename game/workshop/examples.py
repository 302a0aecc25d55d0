"""The starting values and named colours in `content/starters/workshop.template`."""

from functools import cache
from typing import Any

from ruamel.yaml import YAML

from game.content.packs import built_in_folder


@cache
def examples() -> dict[str, Any]:
    found: dict[str, Any] = YAML(typ="safe", pure=True).load(
        built_in_folder() / "starters" / "workshop.template"
    )
    return found


def named_colours() -> dict[str, str]:
    return dict(examples()["colours"])


def colour_name(colour: str) -> str:
    """That of the nearest named colour."""

    def distance(name: str) -> int:
        channels = (bytes.fromhex(each[1:]) for each in (colour, named_colours()[name]))
        return sum((one - other) ** 2 for one, other in zip(*channels, strict=True))

    return min(named_colours(), key=distance)
