"""Layers of content merged, validated and checked, to make a catalogue."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from game.content.catalogue import KINDS, Catalogue, MergedDrafts
from game.content.checking.campaigns import exercise_faults
from game.content.checking.entries import CHECKS, FIGHT_CHECKS, missing_essentials
from game.content.checking.validate import Validator
from game.content.layers import Layer, read_pack, stack
from game.content.manifest import needs_first, unmet_needs
from game.content.problems import BadFile, Fault, Place, Problem
from game.content.reading.coerce import Draft
from game.rules.parser import plain

MOST_REASONS = 200  # for each mod left out, so that a screen can show them


FIGHT_KINDS = ("rules", "moves", "forms", "items", "characters", "abilities")


class Checks(Enum):
    """How much is checked. Each takes in those above it, and is slower."""

    FIGHTS = auto()  # all that a fight uses
    ENTRIES = auto()  # story and art too
    LESSONS = auto()  # and each lesson is played through


def read_built_in(folder: Path) -> Catalogue:
    layer = read_pack(folder)
    if layer.unread:
        raise BadFile(*layer.problems)  # errors that follow from it would hide the real one
    if missing := list(missing_essentials({(kind, id) for kind, id, _ in layer.entries})):
        raise BadFile(*layer.problems, *(Problem(Place(str(folder)), cause) for cause in missing))
    catalogue = assemble([layer])
    return replace(catalogue, built_in_abilities=frozenset(catalogue.abilities))


def laid_over(
    base: Catalogue,
    packs: Sequence[Path],
    mods: Sequence[Path],
    top: Layer | None,
    unsaved: Mapping[Path, str] | None,
) -> Catalogue:
    """As `loader.load`."""
    optional = needs_first([read_pack(mod, unsaved) for mod in mods])
    required = [*(read_pack(pack, unsaved) for pack in packs), *([top] if top else [])]
    left_out: list[Problem] = []
    while optional or required:
        layers = needs_first([*optional, *required])
        if lacking := next((each for each in layers if any(unmet_needs(each, layers))), None):
            left_out += islice(unmet_needs(lacking, layers), MOST_REASONS)
            if lacking in required:
                raise BadFile(*left_out)
            optional.remove(lacking)
            continue
        try:
            catalogue = assemble(layers, base, _checks_for(layers, top))
            return replace(catalogue, left_out=left_out)
        except BadFile as error:
            broken, reasons = _first_broken_mod(base, optional, required, error.problems)
            if broken is None:
                raise BadFile(*left_out, *error.problems) from None
            left_out += reasons[:MOST_REASONS]
            if more := len(reasons[MOST_REASONS:]):
                left_out.append(Problem(Place(broken.name), f"It has {more:,} more errors."))
            optional.remove(broken)
    return replace(base, left_out=left_out)


def _checks_for(layers: list[Layer], top: Layer | None) -> Checks:
    """`top` is a transcript's header, whose reader needs no lessons, and seldom story or art."""
    if top is None:
        return Checks.LESSONS
    one_fight = layers == [top] and all(kind in FIGHT_KINDS for kind, _, _ in top.entries)
    return Checks.FIGHTS if one_fight else Checks.ENTRIES


def assemble(
    layers: list[Layer],
    base: Catalogue | None = None,
    checks: Checks = Checks.LESSONS,
    played: bool = False,
) -> Catalogue:
    """Raises `BadFile` with every problem found.

    What has been `played`, as a recording has, no longer says which abilities were built in, so
    all are given the allowance that those have.
    """
    merged = stack(layers, base.stack if base else None)
    known = [problem for layer in layers for problem in layer.problems] + merged.warnings
    validator = Validator(merged, known, [text for layer in layers for text in layer.unread])
    entries = {kind: validator.entries(kind, base) for kind in KINDS}
    untouched = _untouched_abilities(merged, base) if base else frozenset()
    catalogue = Catalogue(
        **entries, stack=merged, base=base, warnings=[], left_out=[], built_in_abilities=untouched
    )

    allowed = frozenset(catalogue.abilities) if played else untouched
    checked = replace(catalogue, built_in_abilities=allowed)
    chosen = FIGHT_CHECKS if checks is Checks.FIGHTS else CHECKS
    problems = validator.problems + list(_faults(checked, chosen, validator.problems))
    if not all(problem.warning for problem in problems):
        raise BadFile(*problems)
    if checks is Checks.LESSONS:  # last, since only sound rules can be played
        problems += _faults(catalogue, [exercise_faults], [])
    catalogue.warnings.extend(dict.fromkeys(problems))
    return catalogue


def _untouched_abilities(merged: MergedDrafts, base: Catalogue) -> frozenset[str]:
    """The ids of those that only the game's own files define, set aside or not."""
    own_places = {base.stack.sources["abilities", id][-1] for id in base.built_in_abilities}
    ids = merged.drafts["abilities"]
    return frozenset(id for id in ids if merged.sources["abilities", id][-1] in own_places)


def _faults(
    catalogue: Catalogue,
    checks: Iterable[Callable[[Catalogue], Iterable[Fault]]],
    known: list[Problem],
) -> Iterator[Problem]:
    faulty = {problem.field for problem in known if not problem.warning}
    indexes: dict[int, dict[str, Place]] = {}
    for check in checks:
        try:
            for fault in check(catalogue):
                steps = [step for step in fault.field.split(".") if not step.isdecimal()]
                path = ".".join(filter(None, (fault.kind, fault.id, *steps)))
                # A stand-in's PL is made up, and so is whatever replaced a faulty field.
                made_up = fault.warning and f"{fault.kind}.{fault.id}.pl" in faulty
                # An ability that lost a faulty part would seem to have other things wrong with it.
                made_up |= fault.warning and fault.kind == "abilities" and bool(faulty)
                if not made_up and (fault.item or path not in faulty):
                    place = _place(catalogue, fault, indexes)
                    yield Problem(place, fault.cause, path, fault.warning)
        except (LookupError, ValueError, StopIteration):
            if not faulty:  # otherwise it tripped over a fault that is being reported
                raise


def _place(catalogue: Catalogue, fault: Fault, indexes: dict[int, dict[str, Place]]) -> Place:
    draft = catalogue.stack.drafts[fault.kind][fault.id]
    for step in fault.field.split("."):
        if isinstance(draft.value, dict):
            draft = draft.value.get(step, draft)
        elif isinstance(draft.value, list) and step.isdecimal():
            draft = draft.value[int(step)]
    if not fault.item:
        return draft.place._replace(line=draft.place.line + fault.row)
    if id(draft) not in indexes:
        indexes[id(draft)] = _item_places(catalogue, draft)
    return indexes[id(draft)].get(fault.item, draft.place)


def _item_places(catalogue: Catalogue, draft: Draft) -> dict[str, Place]:
    """A mapping's places by key, or a list's by value, with references turned into ids."""
    if isinstance(draft.value, dict):
        return {key: each.place for key, each in draft.value.items()}
    items = reversed(draft.value) if isinstance(draft.value, list) else ()
    return {
        catalogue.stack.names.get(each.ref, {}).get(plain(each.value), each.value): each.place
        for each in items
        if isinstance(each.value, str)
    }


def _first_broken_mod(
    base: Catalogue, mods: list[Layer], required: list[Layer], problems: list[Problem]
) -> tuple[Layer | None, list[Problem]]:
    """The first mod that causes any of these errors once added, and the ones that it causes."""
    errors = [each for each in problems if not each.warning]

    def errors_with(count: int) -> list[Problem]:
        try:
            assemble(needs_first([*mods[:count], *required]), base)
        except BadFile as error:
            brought = {(each.place, each.field) for each in error.problems}
            return [each for each in errors if (each.place, each.field) in brought]
        return []

    count = bisect_left(range(len(mods)), True, key=lambda count: bool(errors_with(count)))
    if not count:
        return None, []
    broken = mods[count - 1]
    reasons = errors_with(count) if count < len(mods) else errors
    return broken, [
        problem
        if Path(problem.place.file).is_relative_to(broken.name)
        else Problem(Place(broken.name), f"This pack breaks {problem}")
        for problem in reasons
    ]
