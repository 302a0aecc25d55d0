"""Stored JSON as the dataclass that it was written from, with every field's type checked.

Packs use pydantic, which finds every fault at once but is slow to import. These files are read at
every launch and need only their first fault, so they use msgspec.
"""

import re
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

# msgspec gives these only within its message: "Object missing required field `pl` - at `$.you`".
_PATH = re.compile(r" - at .*`\$(.*)`$")
_MISSING = re.compile(r"Object missing required field `(\w+)`")
_STEP = re.compile(r"\w+")


class WrongField(ValueError):
    """`field` is a path, such as `agenda.0.kind`. It stops short of a mapping's own keys."""

    def __init__(self, field: str, missing: bool) -> None:
        super().__init__(field)
        self.field = field
        self.fault = "missing" if missing else "not what belongs there"


def read_as(kind: type[T], data: Any) -> T:
    """Keys that `kind` lacks are passed over. Raises `WrongField`.

    Limits given by `about` and `number` are a pack's, and are left to the caller.
    """
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        path, missing = _PATH.search(str(error)), _MISSING.match(str(error))
        steps = [*_STEP.findall(path[1] if path else ""), *(missing.groups() if missing else ())]
        raise WrongField(".".join(steps), missing=bool(missing)) from None
