"""Drafts to definitions: look up references, fill in defaults, and let pydantic judge."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError

from game.content.catalogue import KINDS, STANDARD, Stack
from game.content.problems import Problem, quoted, suggestion
from game.content.tidy import Draft
from game.rules.parser import plain

T = TypeVar("T")

SAIYAN = "saiyan"


@cache
def adapter(definition: Any) -> TypeAdapter[Any]:
    # A dataclass takes no config of its own, but inherits that of the type around it.
    return TypeAdapter(list[definition], config=ConfigDict(extra="forbid", allow_inf_nan=False))


class Validator:
    def __init__(self, stack: Stack, known: list[Problem]) -> None:
        self.stack = stack
        self.problems = list(known)

    def entries(self, kind: str) -> dict[str, Any]:
        built = {
            id: self.build(KINDS[kind], self._with_defaults(kind, id, draft), f"{kind}.{id}")
            for id, draft in self.stack.drafts[kind].items()
        }
        return {id: entry for id, entry in built.items() if entry}

    def build(self, definition: type[T], draft: Draft, path: str) -> T | None:
        try:
            built: T = adapter(cast(type, definition)).validate_python([self._data(draft, path)])[0]
        except ValidationError as error:
            for detail in error.errors():
                self._report(draft, path, detail["loc"][1:], detail["type"], detail["msg"])
            return None
        return built

    def _with_defaults(self, kind: str, id: str, draft: Draft) -> Draft:
        standard = self.stack.drafts["rules"].get(STANDARD)
        given, defaults = draft.value, dict[str, Draft]()
        if kind == "rules" and standard:
            inherited = {k: v for k, v in standard.value.items() if k not in ("name", "about")}
            given = draft.over(Draft(draft.place, inherited, merges=True)).value
        if kind == "characters":
            if standard and "reference" in standard.value:
                defaults |= standard.value["reference"].value
            race = given["race"].value if "race" in given else ""
            defaults["tail"] = Draft(draft.place, plain(race) == SAIYAN)
        named = Draft(draft.place, id)
        return Draft(draft.place, {"name": named} | defaults | given | {"id": named})

    def _data(self, draft: Draft, path: str) -> Any:
        value = draft.value
        if isinstance(value, dict):
            return {
                self._id(draft.ref, key, each, path): self._data(each, f"{path}.{key}")
                for key, each in value.items()
            }
        if isinstance(value, list):
            return [self._data(each, path) for each in value]
        return self._id(draft.ref, value, draft, path)

    def _id(self, kind: str, name: Any, draft: Draft, path: str) -> Any:
        if not kind:
            return name
        if id := self.stack.names[kind].get(plain(name)):
            return id
        close = suggestion(name, self.stack.drafts[kind])
        self.problems.append(Problem(draft.place, f"{quoted(name)} is not in {kind}.{close}", path))
        return name

    def _report(
        self, draft: Draft, path: str, steps: tuple[int | str, ...], error: str, message: str
    ) -> None:
        for step in steps:
            if isinstance(draft.value, dict):
                draft = draft.value.get(step, draft)
                path += f".{step}"
            elif isinstance(draft.value, list) and isinstance(step, int):
                draft = draft.value[step]
        if error == "missing":
            # A value that was given but unreadable has been reported already.
            if any(problem.field == path for problem in self.problems):
                return
            message = "This field is required"
        elif error == "string_pattern_mismatch" and "#" in message:
            message = "A colour is written in quotes, like '#ff8800'"
        self.problems.append(Problem(draft.place, f"{message.replace('Input', 'This', 1)}.", path))
