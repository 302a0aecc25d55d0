"""What a file says, with the place of every value, so that a later check can name its line."""

from dataclasses import dataclass
from typing import Any

from game.content.problems import Place


@dataclass(slots=True)
class ListEdit:
    """Marks a list as what to add to the one before."""

    removed: list["Draft"]
    default: list["Draft"]  # the list before, where no file has given one
    distinct: bool  # whether an item that is there already is left out


@dataclass(slots=True)
class Draft:
    """`value` is a scalar, or a list or dict of drafts."""

    place: Place
    value: Any
    ref: str = ""  # the kind that the value, or a dict's keys, must be looked up in
    merges: bool = False
    edit: ListEdit | None = None

    def over(self, earlier: "Draft | None") -> "Draft":
        """This draft laid over an earlier one: it changes only the fields that it gives."""
        if earlier is None or not (self.merges and earlier.merges):
            return self
        changed = {key: draft.over(earlier.value.get(key)) for key, draft in self.value.items()}
        return Draft(self.place, earlier.value | changed, self.ref, merges=True)
