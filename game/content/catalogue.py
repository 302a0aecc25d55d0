"""All that the game has loaded, by top-level key."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_type_hints

from game.content.definitions.art import Head, PictureDefinition, Sprite
from game.content.definitions.backdrops import Backdrop
from game.content.definitions.difficulty import Difficulty
from game.content.definitions.dragons import Dragon
from game.content.definitions.effects import VisualEffect
from game.content.definitions.feats import Feat
from game.content.definitions.figures import Build, Figure, MotionDefinition, Part, Pose
from game.content.definitions.odds import Odds
from game.content.definitions.practice import Drill, PaceRule
from game.content.problems import Place, Problem, UnknownId, quoted, suggestion
from game.content.reading.drafts import Draft
from game.rules.abilities.definitions import Ability
from game.rules.definitions import Book, Entry, Form, Item, Move, Ruleset, Sheet
from game.rules.fields import about
from game.rules.parser import plain

if TYPE_CHECKING:
    from game.content import story_kinds
    from game.content.changes import Change

STANDARD, SAGA = "standard", "saga"
SET_ASIDE = "built-in-"  # before the id of a built-in entry whose name a pack had first

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True, kw_only=True)
class Word(Entry):
    """A word or trait as the game explains it. `about` may quote rule numbers, as `{dodge}`."""

    rule: str = about("The section of the rulebook.", "")
    group: str = about("The heading that it is listed under.", "")


@dataclass
class MergedDrafts:
    """The files merged, by kind and id, before validation."""

    drafts: dict[str, dict[str, Draft]]
    names: dict[str, dict[str, str]]  # whatever can refer to an entry, and its id
    sources: dict[tuple[str, str], list[Place]]  # where an entry was defined, then patched
    warnings: list[Problem] = field(default_factory=list)  # about what replaced what
    changes: list[Change] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True, eq=False)
class Catalogue:
    """Each mapping of entries here is a top-level key of a content file."""

    rules: Mapping[str, Ruleset]
    moves: Mapping[str, Move]
    forms: Mapping[str, Form]
    items: Mapping[str, Item]
    characters: Mapping[str, Sheet]
    abilities: Mapping[str, Ability]
    words: Mapping[str, Word]
    difficulties: Mapping[str, Difficulty]
    paces: Mapping[str, PaceRule]
    drills: Mapping[str, Drill]
    feats: Mapping[str, Feat]
    odds: Mapping[str, Odds]
    campaigns: Mapping[str, story_kinds.CampaignDefinition]
    economies: Mapping[str, story_kinds.Economy]
    worlds: Mapping[str, story_kinds.World]
    roads: Mapping[str, story_kinds.Road]
    afterlives: Mapping[str, story_kinds.Afterlife]
    encounters: Mapping[str, story_kinds.Encounter]
    allies: Mapping[str, story_kinds.Ally]
    lineups: Mapping[str, story_kinds.Lineup]
    alternates: Mapping[str, story_kinds.Alternate]
    ranks: Mapping[str, story_kinds.Rank]
    disciplines: Mapping[str, story_kinds.Discipline]
    talent_styles: Mapping[str, story_kinds.TalentStyle]
    talents: Mapping[str, story_kinds.Talent]
    tournaments: Mapping[str, story_kinds.TournamentDefinition]
    tournament_ranks: Mapping[str, story_kinds.TournamentRank]
    sprites: Mapping[str, Sprite]
    heads: Mapping[str, Head]
    figures: Mapping[str, Figure]
    parts: Mapping[str, Part]
    builds: Mapping[str, Build]
    poses: Mapping[str, Pose]
    motions: Mapping[str, MotionDefinition]
    backdrops: Mapping[str, Backdrop]
    pictures: Mapping[str, PictureDefinition]
    dragons: Mapping[str, Dragon]
    effects: Mapping[str, VisualEffect]

    stack: MergedDrafts
    base: Any = None  # the built-in `Catalogue`, when packs lie over it
    warnings: list[Problem] = field(default_factory=list)
    left_out: list[Problem] = field(default_factory=list)
    built_in_abilities: frozenset[str] = frozenset()

    @cached_property
    def book(self) -> Book:
        tables = (self.moves, self.forms, self.items, self.characters, self.abilities)
        return Book(*tables, self.built_in_abilities)

    @property
    def usual_rules(self) -> Ruleset:
        """What the game plays under when nobody has chosen: its own `saga`."""
        ids = (SET_ASIDE + SAGA, SAGA, STANDARD)
        return next(self.rules[id] for id in ids if id in self.rules)

    def entries(self, kind: str) -> Mapping[str, Entry]:
        if kind not in KINDS:
            raise UnknownId(f"{quoted(kind)} is not a kind of content.{suggestion(kind, KINDS)}")
        entries: Mapping[str, Entry] = getattr(self, kind)
        return entries

    def unchecked(self, kind: str) -> Mapping[str, Any]:
        """For a check that looks at each entry alone: all but those that `base` found faultless."""
        entries = self.entries(kind)
        if self.base is None or self.base.warnings:
            return entries
        checked = self.base.entries(kind)
        return {id: entry for id, entry in entries.items() if entry is not checked.get(id)}


class _Kinds(Mapping[str, type[Entry]]):
    """Each kind's definition. Asking only for their names imports nothing."""

    _names = tuple(
        each.name for each in dataclasses.fields(Catalogue) if "Mapping" in str(each.type)
    )

    def __getitem__(self, kind: str) -> type[Entry]:
        return _definitions()[kind]

    def __contains__(self, kind: object) -> bool:
        return kind in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@cache
def _definitions() -> dict[str, type[Entry]]:
    from game.content import story_kinds

    hints = get_type_hints(Catalogue, localns={"story_kinds": story_kinds})
    return {kind: get_args(hints[kind])[1] for kind in KINDS}


KINDS = _Kinds()


def find(entries: Mapping[str, E], name: str, what: str) -> E:
    """An entry by id, name or alias. Raises `UnknownId`."""
    for entry in reversed(list(entries.values())):
        if plain(entry.id) == plain(name):
            return entry
    for entry in reversed(list(entries.values())):
        if plain(name) in map(plain, (entry.name, *getattr(entry, "aliases", ()))):
            return entry
    raise UnknownId(f"There is no {what} {quoted(name)}.{suggestion(name, entries)}")
