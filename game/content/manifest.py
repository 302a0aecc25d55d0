"""What a pack says of itself under `pack:`, and the order that its `needs` ask for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar

from game.content.problems import Place, Problem, quoted
from game.content.reading.drafts import Draft
from game.rules.fields import about
from game.rules.parser import plain


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Says what the pack is, and that it knows today's built-in ids and means to patch them."""

    name: str = about("Its title.", "")
    author: str = about("Who made it.", "")
    version: str = about("Any text.", "")
    needs: tuple[str, ...] = about("Other packs, by id or title. They load before it.", ())
    about: str = about("A line or two.", "")


@dataclass
class Manifest:
    """The `pack:` keys of all a pack's files, read together."""

    id: str = ""
    pack: Pack = field(default_factory=Pack)
    needs: dict[str, Place] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return " ".join(self.pack.name.split()) or self.id

    def answers_to(self, need: str) -> bool:
        return plain(need) in (plain(self.id), plain(self.name))

    def add(self, draft: Draft) -> None:
        fields = dict(draft.value)
        for need in fields.pop("needs").value if "needs" in fields else ():
            names = filter(plain, map(str.strip, need.value.split(",")))
            self.needs |= dict.fromkeys(names, need.place)
        texts = {key: each.value for key, each in fields.items()}
        self.pack = replace(self.pack, needs=tuple(self.needs), **texts)


class HasManifest(Protocol):
    @property
    def manifest(self) -> Manifest: ...


P = TypeVar("P", bound=HasManifest)


def needed_by(pack: P, others: Sequence[P]) -> list[P]:
    """Those of `others` that it needs directly."""
    needs = pack.manifest.needs
    return [
        each for each in others if each is not pack and any(map(each.manifest.answers_to, needs))
    ]


def needs_first(packs: Sequence[P], among: Sequence[P] | None = None) -> list[P]:
    """The same order, but with whatever a pack needs from `among` brought in front of it."""
    ordered: dict[int, P] = {}
    begun: set[int] = set()
    waiting = list(reversed(packs))
    while waiting:
        pack = waiting[-1]
        if id(pack) in begun:
            ordered.setdefault(id(pack), waiting.pop())
        else:
            begun.add(id(pack))
            needed = needed_by(pack, packs if among is None else among)
            waiting += reversed([each for each in needed if id(each) not in begun])
    return list(ordered.values())


def unmet_needs(pack: HasManifest, loaded: Sequence[HasManifest]) -> Iterator[Problem]:
    for need, place in pack.manifest.needs.items():
        if not any(each.manifest.answers_to(need) for each in loaded):
            cause = (
                f"This needs the pack {quoted(need)}, which is missing, broken or switched off."
                " 'fivecount packs list' shows which."
            )
            yield Problem(place, cause, "pack.needs")
