"""Which abilities a fighter has at this moment."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.rules.abilities.definitions import Ability
from game.rules.abilities.statuses import Removed, Status
from game.rules.definitions import Item, Move
from game.rules.match import Match
from game.rules.state import Attack, Side


def statuses(side: Side) -> list[Status]:
    return [condition for condition in side.conditions if isinstance(condition, Status)]


def kept(match: Match, side: Side, ids: Iterable[str]) -> list[Ability]:
    """Those of a fighter's own abilities that have not been taken away, each once."""
    removed = [each.ability_id for each in side.conditions if isinstance(each, Removed)]
    return [match.abilities[id] for id in dict.fromkeys(ids) if id not in removed]


def own_ids(match: Match, side: Side) -> list[str]:
    """The abilities of the sheet, then of the form, then of the items still held."""
    sheet = side.kit.sheet
    ids = [*sheet.abilities, *(side.form.abilities if side.form else ())]
    for item in sheet.items:
        if match.book.items[item].abilities and side.holds(item) > 0:
            ids += match.book.items[item].abilities
    return ids


def borne(match: Match, side: Side, move: Move | None = None) -> list[Ability]:
    """In the order that they act: their own, those lent, and last those of the `move` in hand."""
    if not match.abilities:  # the ruleset has none, whatever the sheet says
        return []
    own = _looked_up(match, *own_ids(match, side))
    changes = [each for each in side.conditions if type(each) in (Status, Removed)]
    if not (changes or (move and move.abilities)):
        return list(own.values())
    found, lent = dict(own), []
    for condition in changes:
        if isinstance(condition, Removed):
            found.pop(condition.ability_id, None)
        elif isinstance(condition, Status):
            lent.append(condition.ability)
    for ability in (*lent, *carried(match, side, move)):
        found.setdefault(ability.id, ability)
    return list(found.values())


def drawn_as(match: Match, side: Side) -> str:
    """The sprite of the latest ability that changes how they look, or nothing."""
    abilities = borne(match, side) if match.abilities else []
    return next((each.sprite for each in reversed(abilities) if each.sprite), "")


@lru_cache(maxsize=16)
def _looked_up(match: Match, *ids: str) -> Mapping[str, Ability]:
    return {id: match.abilities[id] for id in ids}


def carried(match: Match, side: Side, entry: Move | Item | None) -> list[Ability]:
    """The abilities of one of the fighter's moves or items."""
    return kept(match, side, entry.abilities) if entry and entry.abilities else []


def move_behind(attack: Attack) -> Move | None:
    """A blast that is sent back (3.5), or fired by an ally, carries no abilities."""
    return None if attack.origin in ("returned", "assist") else attack.move


def use_key(ability: Ability) -> str:
    return f"ability {ability.id}"


def uses_left(side: Side, ability: Ability) -> int | None:
    return None if ability.uses is None else ability.uses - side.used.count(use_key(ability))
