"""What abilities did, in the referee's words and in the menu's."""

from collections.abc import Iterable
from itertools import groupby

from game.rules.abilities.description import duration, signed, turns
from game.rules.events import AbilityFired, Change, Event, Scaled
from game.rules.match import Match

_STATS = {"hp": "HP", "energy": "energy", "pl": "PL"}


def firing(match: Match, event: AbilityFired) -> str:
    """Such as `Ann's Venom: Bo gains Poison for 2 turns.`

    One that costs nothing and changed nothing, as regeneration at full HP, goes unsaid.
    """
    ability = event.ability
    if not event.changes and ability.uses is None and ability.when != "used" and not event.prize:
        return ""
    done = [change for change in event.changes if change.kind != "say"]
    clauses = []
    for seat, changes in groupby(done, key=lambda change: change.seat):
        subject = "" if seat == event.seat else f"{match.sheets[seat].name} "
        clauses.append(subject + ", ".join(map(_change, changes)))
    parts = [f"{'; '.join(clauses)}."] if clauses else []
    parts += [f"“{change.text}”" for change in event.changes if change.kind == "say"]
    return f"{cause(match, event)}: {' '.join(parts) or 'no effect.'}"


def cause(match: Match, event: AbilityFired | Scaled) -> str:
    name = match.sheets[event.seat].name
    if isinstance(event, AbilityFired) and event.prize:
        return f"{name} takes the opening in {event.ability.name}"
    return f"{name}'s {event.ability.name}"


def _change(change: Change) -> str:
    match change.kind:
        case "give":
            return f"gains {change.text} {duration(change.amount)}"
        case "remove":
            return f"loses {change.text}"
        case "form":
            return f"becomes {change.text}"
        case "stun":
            return f"is stunned for {turns(change.amount or 0)}"
        case "copy":
            return f"learns {change.text}"
        case "forget":
            return f"forgets {change.text}"
        case "stagger":
            return "is wrong-footed"
        case "assist":
            return f"{change.text} cuts in"
        case "struggle":
            return f"forces a struggle with {change.text}"
    return f"{signed(change.amount or 0)} {_STATS[change.kind]}"


def scaling(match: Match, event: Scaled) -> str:
    target = match.sheets[event.target].name
    modify = event.ability.modify
    if event.figure == "cost":
        return f"{cause(match, event)}: {modify.cost}% of the usual energy."
    whose = "" if event.seat == event.target else f"{target}'s "
    return f"{cause(match, event)}: {whose}beats last {modify.beat}% as long."


def brief_effects(events: Iterable[Event], seat: int) -> str:
    """What the `used` abilities among the events did, short enough for a row of `seat`'s menu."""
    return ", ".join(
        ("" if change.seat == seat else "foe ") + _brief(change)
        for event in events
        if isinstance(event, AbilityFired) and event.ability.when == "used"
        for change in event.changes
        if change.kind != "say"
    )


def _brief(change: Change) -> str:
    match change.kind:
        case "give":
            return f"{change.text} {change.amount}" if change.amount else change.text
        case "stun":
            return f"stunned {change.amount}"
        case "form":
            return change.text
    return _change(change)
