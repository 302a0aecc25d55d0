"""`{add: [...], remove: [...]}` in place of a list: the list before, with those changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from game.content.problems import MOST_COMPARED, MOST_SUGGESTIONS, Problem, quoted, suggestion
from game.content.reading.drafts import Draft
from game.rules.parser import plain


class ListEditor:
    def __init__(self, id_of: Callable[[str, str], str]) -> None:
        """`id_of` gives the id that a name refers to, in a kind."""
        self._same = cache(lambda ref, name: plain(id_of(ref, name)) or name)
        self.warnings: list[Problem] = []

    def applied(self, draft: Draft, earlier: Draft | None, path: str) -> Draft:
        """The draft with every edit in it made into a whole list."""
        if isinstance(draft.value, dict):
            given = earlier.value if earlier and isinstance(earlier.value, dict) else {}
            fields = {
                key: self.applied(each, given.get(key), f"{path}.{key}")
                for key, each in draft.value.items()
            }
            return replace(draft, value=fields)
        if not isinstance(draft.value, list):
            return draft
        added = [self.applied(each, None, path) for each in draft.value]
        if not draft.edit:
            return replace(draft, value=added)
        before = earlier.value if earlier else draft.edit.default
        kept = self._without(before, draft.edit.removed, path)
        if draft.edit.distinct:
            present = set(map(self._key, kept))
            added = [each for each in added if self._key(each) not in present]
        return Draft(draft.place, kept + added)

    def _without(self, items: list[Draft], unwanted: list[Draft], path: str) -> list[Draft]:
        if not unwanted:
            return items
        gone, keys = set[int](), list(map(self._key, items))
        for pattern in unwanted:
            if isinstance(pattern.value, dict):
                found = {n for n, item in enumerate(items) if self._matches(pattern, item)}
            else:
                wanted = self._key(pattern)
                found = {n for n, key in enumerate(keys) if key == wanted}
            gone |= found
            if not found:
                cause = self._not_there(pattern, items)
                self.warnings.append(Problem(pattern.place, cause, path, warning=True))
        return [item for n, item in enumerate(items) if n not in gone]

    def _matches(self, pattern: Draft, item: Draft) -> bool:
        """An item that has fields is picked out by any of them."""
        wanted, found = pattern.value, item.value
        if isinstance(wanted, dict) and isinstance(found, dict):
            return bool(wanted) and all(
                key in found and self._matches(each, found[key]) for key, each in wanted.items()
            )
        if isinstance(wanted, list) and isinstance(found, list):
            return len(wanted) == len(found) and all(map(self._matches, wanted, found))
        return self._key(pattern) == self._key(item)

    def _key(self, item: Draft) -> object:
        if not isinstance(item.value, str):
            return item.value
        return self._same(item.ref, item.value)

    def _not_there(self, pattern: Draft, items: list[Draft]) -> str:
        if not isinstance(pattern.value, str):
            return "Nothing in the list matches this, so nothing is removed."
        cause = f"{quoted(pattern.value)} is not in the list, so it is not removed."
        if len(self.warnings) >= MOST_SUGGESTIONS:
            return cause
        return cause + suggestion(
            pattern.value, (str(each.value) for each in items[:MOST_COMPARED])
        )
