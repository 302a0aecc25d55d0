"""A campaign that `follows` another takes from it whatever it does not give itself."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.content.reading.drafts import Draft

# A sequel tells its own story. Its bosses are not inherited, but come after the earlier ones.
NOT_INHERITED = ("id", "name", "about", "bosses", "recap", "finale", "endings", "epilogue")

Drafts = Mapping[str, Draft]


def forerunners(campaigns: Drafts, draft: Draft, id_of: Callable[[str], str]) -> list[Draft]:
    """The campaigns that lead to this one, first to last. A circle is followed once round."""
    found: dict[str, Draft] = {}
    while (follows := draft.value.get("follows")) and follows.value:
        id = id_of(follows.value)
        if id in found or id not in campaigns:
            break
        draft = found[id] = campaigns[id]
    return list(reversed(found.values()))


def with_inherited(draft: Draft, earlier: list[Draft]) -> Draft:
    """Its own fields laid over those of its `forerunners`."""
    for each in reversed(earlier):
        fields = {key: value for key, value in each.value.items() if key not in NOT_INHERITED}
        draft = draft.over(Draft(draft.place, fields, merges=True))
    return draft


def with_earlier_bosses(draft: Draft, earlier: list[Draft]) -> Draft:
    own = draft.value.get("bosses")
    if not (own and own.value):
        return draft  # which is an error, and is reported as one
    lists = [each.value["bosses"] for each in earlier if "bosses" in each.value]
    bosses = [boss for each in (*lists, own) for boss in each.value]
    return replace(draft, value=draft.value | {"bosses": replace(own, value=bosses)})
