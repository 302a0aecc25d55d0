"""How definitions describe their fields, so one dataclass is the type, the schema and the docs."""

from dataclasses import MISSING, dataclass, field
from typing import Annotated, Any, NewType

LARGEST = 1_000_000_000
COLOUR = r"^(#[0-9a-fA-F]{6})?$"
WHOLE = "whole"  # marks a mapping that a later file replaces, as it would a list
SIGNED = "signed"  # marks a number that may be negative
PERCENTAGE = "percentage"  # marks a number of percent, which may be written with its sign

Percent = NewType("Percent", str)  # a whole number and its sign, as in "60%"


@dataclass(frozen=True)
class Ref:
    """Marks a string as the id of an entry under another top-level key, or under `one or two`."""

    kind: str


MoveId = Annotated[str, Ref("moves")]
FormId = Annotated[str, Ref("forms")]
ItemId = Annotated[str, Ref("items")]
AbilityId = Annotated[str, Ref("abilities")]
CharacterId = Annotated[str, Ref("characters")]


def kinds_in(ref: str) -> list[str]:
    """The top-level keys that a `Ref`'s kind stands for."""
    return ref.split(" or ") if ref else []


def about(description: str, default: Any = MISSING, **checks: Any) -> Any:
    """A documented field. `checks` are pydantic's (`pattern`, `max_length`…), read on loading."""
    metadata = {"description": description, **checks}
    if isinstance(default, dict):
        return field(default_factory=default.copy, metadata=metadata)
    return field(default=default, metadata=metadata)


def number(
    description: str, default: Any = MISSING, *, least: float = 0, most: float = LARGEST
) -> Any:
    return about(description, default, ge=least, le=most)
