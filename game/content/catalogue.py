"""All that the game has loaded, by top-level key."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from game.campaign.definitions.allies import Ally
from game.campaign.definitions.death import Afterlife
from game.campaign.definitions.dragon_balls import World
from game.campaign.definitions.later_runs import Alternate, Rank
from game.campaign.definitions.lineups import Lineup
from game.campaign.definitions.snake_way import Road
from game.campaign.definitions.story import CampaignDefinition, Economy, Encounter
from game.campaign.definitions.training import Discipline, Talent, TalentStyle
from game.content.changes import Change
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
from game.content.reading.coerce import Draft, fields_of, shape
from game.rules.abilities.definitions import Ability
from game.rules.definitions import Book, Entry, Form, Item, Move, Ruleset, Sheet
from game.rules.fields import about
from game.rules.parser import plain
from game.tournament.definitions import TournamentDefinition, TournamentRank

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
    campaigns: Mapping[str, CampaignDefinition]
    economies: Mapping[str, Economy]
    worlds: Mapping[str, World]
    roads: Mapping[str, Road]
    afterlives: Mapping[str, Afterlife]
    encounters: Mapping[str, Encounter]
    allies: Mapping[str, Ally]
    lineups: Mapping[str, Lineup]
    alternates: Mapping[str, Alternate]
    ranks: Mapping[str, Rank]
    disciplines: Mapping[str, Discipline]
    talent_styles: Mapping[str, TalentStyle]
    talents: Mapping[str, Talent]
    tournaments: Mapping[str, TournamentDefinition]
    tournament_ranks: Mapping[str, TournamentRank]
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


KINDS: dict[str, type[Entry]] = {
    name: shape(hint).arguments[1]
    for name, (_, hint) in fields_of(Catalogue).items()
    if shape(hint).base is Mapping
}


def find(entries: Mapping[str, E], name: str, what: str) -> E:
    """An entry by id, name or alias. Raises `UnknownId`."""
    for entry in reversed(list(entries.values())):
        if plain(entry.id) == plain(name):
            return entry
    for entry in reversed(list(entries.values())):
        if plain(name) in map(plain, (entry.name, *getattr(entry, "aliases", ()))):
            return entry
    raise UnknownId(f"There is no {what} {quoted(name)}.{suggestion(name, entries)}")


def as_data(value: Any) -> Any:
    """A definition as a file would give it, with its defaults filled in."""
    if dataclasses.is_dataclass(value):
        fields = fields_of(type(value))
        return {key: as_data(getattr(value, each.name)) for key, (each, _) in fields.items()}
    if isinstance(value, Mapping):
        return {key: as_data(each) for key, each in value.items()}
    return [as_data(each) for each in value] if isinstance(value, tuple) else value
