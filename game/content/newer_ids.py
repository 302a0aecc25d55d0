"""Keeping a pack's meaning when the game gains an id that the pack already used.

A pack with no `pack:` key may be older than these ids. So its entry of the same name does not
patch the built-in one, which is set aside under another id for the game's own use.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content.catalogue import KINDS, SET_ASIDE, STANDARD, MergedDrafts
from game.content.problems import Problem
from game.content.reading.corrections import pairs_in
from game.content.reading.drafts import Draft
from game.content.reading.hints import fields_of
from game.content.reading.spellings import key_meant
from game.content.reading.yaml_nodes import Node
from game.rules.fields import kinds_in
from game.rules.parser import plain

_SAGA_FIGURES = ("tells", "shouts", "struggles", "twist_number")


def is_newer(kind: str, id: str) -> bool:
    """Whether the first release lacked this built-in id."""
    return id not in _first_release_ids().get(kind, ())


def first_kinds() -> list[str]:
    return list(_first_release_ids())


@cache
def _first_release_ids() -> dict[str, frozenset[str]]:
    listed = json.loads(Path(__file__).with_name("first_release_ids.json").read_bytes())
    return {kind: frozenset(ids) for kind, ids in listed.items()}


def make_way(
    merged: MergedDrafts, base: MergedDrafts, kind: str, id: str, draft: Draft
) -> dict[str, Problem]:
    """Prepare `merged` for an entry from a pack with no `pack:` key.

    Returns a warning for each built-in id that it replaces.
    """
    bosses = draft.value.get("bosses") if kind == "campaigns" else None
    if bosses and not bosses.edit:
        _keep_standard_rules(merged, base, id, draft)
        _keep_to_the_week(merged, base, id, draft)
    if kind == "rules" and not draft.value.keys().isdisjoint(_SAGA_FIGURES):
        return {}  # no older pack could have written these
    names = set(map(plain, (id, *names_given(draft))))
    warnings = {}
    for newer in base.drafts[kind]:
        in_the_way = plain(newer) in names and SET_ASIDE + newer not in merged.drafts[kind]
        if in_the_way and is_newer(kind, newer):
            _set_aside(merged, kind, newer)
            cause = (
                f"This replaces the built-in '{newer}', which is now '{SET_ASIDE}{newer}'."
                " To change that one instead, add a line 'pack: {name: My pack}'."
            )
            warnings[newer] = Problem(draft.place, cause, f"{kind}.{id}", warning=True)
    return warnings


def only_holds_anchors(kind: str, section: Node) -> bool:
    """Whether a section with anchors in it was only their home, before its key was a kind."""
    if kind in first_kinds():
        return False
    entries = [pairs_in(entry) for _, entry in pairs_in(section)]
    keys = {key_meant(key.text, ()) for fields in entries for key, _ in fields}
    own = fields_of(KINDS[kind]).keys()
    # A field that an older kind has too could have been meant for that kind.
    telling = own - {field for each in first_kinds() for field in fields_of(KINDS[each])}
    return keys.isdisjoint(telling) and not (entries and all(entries) and keys <= own)


def names_given(draft: Draft) -> Iterable[str]:
    """An entry's name and aliases, as far as its file gives them."""
    fields = draft.value
    given = [fields["name"]] if "name" in fields else []
    given += fields["aliases"].value if "aliases" in fields else []
    return [name.value for name in given]


def _keep_standard_rules(merged: MergedDrafts, base: MergedDrafts, id: str, draft: Draft) -> None:
    """A pack that gives a built-in campaign other bosses has made it a pack's campaign."""
    campaigns, fields = merged.drafts["campaigns"], draft.value
    if id in base.drafts["campaigns"] and "rules" not in fields:
        rules = Draft(draft.place, {"rules": Draft(draft.place, STANDARD, "rules")}, merges=True)
        campaigns[id] = rules.over(campaigns[id])


def _keep_to_the_week(merged: MergedDrafts, base: MergedDrafts, id: str, draft: Draft) -> None:
    """Its own bosses set its weeks' figures, so the built-in foes' and later runs' do not fit."""
    campaigns = merged.drafts["campaigns"]
    if id in base.drafts["campaigns"]:
        unset: dict[str, object] = {
            "lineup": None,
            "later_origins": None,
            "alternates": [],
            "ranks": [],
        }
        fields = {name: Draft(draft.place, value) for name, value in unset.items()}
        campaigns[id] = Draft(draft.place, fields, merges=True).over(campaigns[id])


def _set_aside(merged: MergedDrafts, kind: str, id: str) -> None:
    entry = merged.drafts[kind].pop(id)
    if kind == "rules":  # a menu offers both rulesets, so their names must differ
        entry = replace(entry, value=entry.value | {"name": Draft(entry.place, f"Built-in {id}")})
    merged.drafts[kind][SET_ASIDE + id] = entry
    merged.sources[kind, SET_ASIDE + id] = merged.sources.pop((kind, id))
    for drafts in merged.drafts.values():
        drafts |= {key: _redirected(draft, kind, id) for key, draft in drafts.items()}


def _redirected(draft: Draft, kind: str, id: str) -> Draft:
    """The draft with its references to an entry following it. Untouched, it is the same draft."""
    value = draft.value
    if isinstance(value, dict):
        value = {key: _redirected(each, kind, id) for key, each in value.items()}
    elif isinstance(value, list):
        value = [_redirected(each, kind, id) for each in value]
    elif kind in kinds_in(draft.ref) and plain(value) == plain(id):
        value = SET_ASIDE + id
    return draft if value == draft.value else replace(draft, value=value)
