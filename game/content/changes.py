"""What each pack changes in those before it, and a warning where that looks unmeant."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.manifest import Manifest
from game.content.problems import Place, Problem, listed
from game.content.reading.drafts import Draft
from game.rules.parser import plain

BUILT_IN = ""


@dataclass(frozen=True)
class Change:
    """One pack's change to an entry. Packs are named by their paths."""

    pack: str
    earlier: str  # the pack whose fields these were, or `BUILT_IN`
    kind: str
    id: str
    fields: tuple[str, ...]  # none, if it takes the whole entry's place

    def __str__(self) -> str:
        whose = f"{Path(self.earlier).name}'s" if self.earlier else "the built-in"
        what = f"{self.kind}.{self.id}: {listed(self.fields) or 'all of it'}"
        return f"{Path(self.pack).name} changes {whose} {what}"


class ChangeLog:
    def __init__(self, packs_by_file: Mapping[str, str], manifests: Mapping[str, Manifest]) -> None:
        self._packs_by_file, self._manifests = packs_by_file, manifests
        self.changes: list[Change] = []
        self.warnings: list[Problem] = []

    def note(self, kind: str, id: str, draft: Draft, earlier: Draft, defined: Place) -> None:
        """`draft` is about to be laid over `earlier`, an entry that was first `defined` there."""
        pack = self._pack_at(draft.place)
        differences = list(_differences(draft, earlier, ""))
        by_owner: dict[str, list[str]] = {}
        for field, new, old in differences:
            owner = self._pack_at(old.place if old and not new.edit else defined)
            by_owner.setdefault(owner, []).append(field)
            if kind == "campaigns" and old and owner != pack:
                self._warn_of_a_shorter_list(f"{kind}.{id}.{field}", new, old)
        for owner, fields in by_owner.items():
            if owner != pack:
                self.changes.append(Change(pack, owner, kind, id, tuple(fields)))
        self._warn_of_lost_values(f"{kind}.{id}", draft, earlier, differences, defined)

    def _pack_at(self, place: Place) -> str:
        return self._packs_by_file.get(place.file, BUILT_IN)

    def _is_a_stranger(self, pack: str, other: str) -> bool:
        """Whether `other` is another pack, which this one does not say that it builds on."""
        if other in (pack, BUILT_IN):
            return False
        return not any(map(self._manifests[other].answers_to, self._manifests[pack].needs))

    def _warn_of_a_shorter_list(self, path: str, new: Draft, old: Draft) -> None:
        if isinstance(new.value, list) and not new.edit and len(new.value) < len(old.value):
            field = path.rpartition(".")[2]
            cause = (
                f"This replaces the whole list of {len(old.value)} with {len(new.value)}."
                f" To keep those and add to them, write '{field}: {{add: [...]}}'."
            )
            self.warnings.append(Problem(new.place, cause, path, warning=True))

    def _warn_of_lost_values(
        self,
        path: str,
        draft: Draft,
        earlier: Draft,
        differences: list[tuple[str, Draft, Draft | None]],
        defined: Place,
    ) -> None:
        pack, lost = self._pack_at(draft.place), dict[str, list[str]]()
        for field, new, old in differences:
            if (
                old
                and not new.edit
                and self._is_a_stranger(pack, owner := self._pack_at(old.place))
            ):
                lost.setdefault(owner, []).append(field)
        first = self._pack_at(defined)
        if self._is_a_stranger(pack, first) and (differences or "name" in draft.value):
            lost.setdefault(first, [])
        for owner, fields in lost.items():
            other = Path(owner).name
            kept = [key for key in earlier.value if key not in draft.value and owner == first]
            if not fields and not (kept and "name" in draft.value):
                continue  # it only adds to the entry
            clauses = [f"replaces its {listed(fields)}"] if fields else []
            clauses += [f"keeps its {listed(kept)}"] if kept else []
            cause = (
                f"{other} has this too, and the two are merged: this one loads later, and"
                f" {' and '.join(clauses)}. If that is meant, add"
                f" 'pack: {{needs: [{self._manifests[owner].id}]}}'. If not, change the order on"
                " the Packs screen, or give one another id."
            )
            self.warnings.append(Problem(draft.place, cause, path, warning=True))


def _differences(new: Draft, old: Draft, path: str) -> Iterator[tuple[str, Draft, Draft | None]]:
    """Each field that `new` gives another value, with what it had."""
    for key, draft in new.value.items():
        before = old.value.get(key)
        if before and draft.merges and before.merges:
            yield from _differences(draft, before, f"{path}{key}.")
        elif draft.edit or not before or _bare(draft) != _bare(before):
            yield f"{path}{key}", draft, before


def _bare(draft: Draft) -> Any:
    if isinstance(draft.value, dict):
        return {key: _bare(each) for key, each in draft.value.items()}
    if isinstance(draft.value, list):
        return [_bare(each) for each in draft.value]
    return plain(draft.value) if draft.ref and draft.value else draft.value
