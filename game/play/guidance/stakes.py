"""Dangers and dead ends that the player should know of while choosing, and why a fight was lost."""

from collections import Counter
from collections.abc import Sequence

from game.play.guidance.menu import WINS, Row
from game.play.guidance.tells import at_the_line, largest_bonus
from game.rules.attacks import Gathering
from game.rules.damage import damage, gap
from game.rules.events import AbilityFired, CountClosed, Event, TurnBegan
from game.rules.match import FOE, PLAYER
from game.rules.play import Play
from game.rules.state import Fight

LITTLE = 0.25  # of a usual blast


def danger(fight: Fight, events: Sequence[Event]) -> str:
    """What could put the player under the finisher line before their next turn."""
    rules, hits = fight.match.rules, [hit.damage.total for hit in _hits_taken(events)]
    half_a_blast = (rules.start + gap(rules, fight.sides[FOE], fight.sides[PLAYER])) // 2
    hit = max([half_a_blast, *hits[-2:]])
    can_counter = Play(fight, FOE).left("counter", rules.counters)
    if at_the_line(fight, hit) and can_counter:
        return "One more hit could put you under the line, and they have a counter left."
    if at_the_line(fight, hit):
        return "One more hit could put you under the finisher line."
    if at_the_line(fight, 2 * hit) and can_counter:
        return "A counter and the next attack together could put you under the finisher line."
    return ""


def way_to_break(fight: Fight, rows: Sequence[Row]) -> str:
    """How to spoil the blast that the foe is gathering, if the player can."""
    tells, gathering = fight.match.rules.tells, fight.sides[FOE].condition(Gathering)
    if tells and gathering and any(row.command.strikes and not row.refusal for row in rows):
        return f"Land {tells.breaking_strikes} strikes of a combo to break {gathering.move.name}."
    return ""


def way_to_hurt(fight: Fight, rows: Sequence[Row]) -> str:
    """Nothing, if the menu can do the foe real harm. Otherwise what would."""
    rules, you, foe = fight.match.rules, fight.sides[PLAYER], fight.sides[FOE]
    playable = [row for row in rows if not row.refusal]
    verbs = {row.command.verb: row.label.lower() for row in playable}
    if any(row.effect == WINS for row in playable):
        return ""
    likely = [row.likely for row in playable if row.likely is not None]
    if likely and max(likely) < rules.start * LITTLE and (word := verbs.get("transform")):
        return f"Little gets through to {foe.name}. The PL of {word} would close the gap."
    for row in playable:
        hurts = row.after.count and damage(rules, row.after.count).total
        if hurts or row.after.sides[PLAYER].condition(Gathering):
            return ""
    if foe.flying and not you.flying:
        if word := verbs.get("flight") or verbs.get("jump"):
            return f"Nothing here reaches {foe.name}. Type {word} first, and then a combo will."
        return f"Nothing here reaches {foe.name}. A counter or a combo will, once they land."
    if word := verbs.get("transform"):
        return f"Nothing here can hurt {foe.name}. The PL of {word} would close the gap."
    return f"Nothing here can hurt {foe.name}. It would take more PL, or a blast sent back."


def what_decided_it(fight: Fight, events: Sequence[Event]) -> str:
    """For a fight that the player lost: where most of their HP went, and what might help."""
    if not fight.outcome or fight.outcome.winner != FOE or fight.outcome.reason == "forfeit":
        return ""
    if fight.outcome.reason == "self-destruct":
        return "A self-destruct. It needs touching, so match every strike, or keep away."
    you, items = fight.sides[PLAYER], fight.match.book.items
    hits = _hits_taken(events)
    if fight.outcome.reason == "finisher" and hits:
        since = events[max(n for n, event in enumerate(events) if event is hits[-1]) :]
        had_a_turn = any(isinstance(event, TurnBegan) and event.seat == PLAYER for event in since)
        beans = [id for id in you.kit.sheet.items if you.holds(id) and items[id].effect == "heal"]
        if had_a_turn and beans:
            return f"You were at the finisher line with a {items[beans[0]].name} uneaten."
        if not had_a_turn and hits[-1].count.attack.origin == "counter":
            return "A counter put you under the line just before their turn. Watch for counter×1."
    lost = Counter[str]()
    for hit in hits:
        lost[_cause(hit)] += hit.damage.total
    for event in events:
        for change in event.changes if isinstance(event, AbilityFired) else ():
            if change.seat == PLAYER and change.kind == "hp" and (change.amount or 0) < 0:
                assert isinstance(event, AbilityFired)
                lost[f"went to {event.ability.name}."] -= change.amount or 0
    if not (total := sum(lost.values())):
        return "You began within reach of a finisher."
    cause, amount = lost.most_common(1)[0]
    return f"{amount:,} of {total:,} damage {cause}"


def _hits_taken(events: Sequence[Event]) -> list[CountClosed]:
    return [each for each in events if isinstance(each, CountClosed) and each.seat == PLAYER]


def _cause(hit: CountClosed) -> str:
    count, attack = hit.count, hit.count.attack
    if attack.origin == "struggle":
        return "came from lost struggles. Meet a beam only when ahead."
    if count.blind:
        return f"came while you were {count.hindrance}."
    if (term := largest_bonus(count)) and term.amount > hit.damage.total / 3:
        return f"came from {term.label}. F2 in the fight says what sets it off."
    if count.exposed:
        return "came just after a shout. Shout less into an attack."
    if count.twist and count.twist.trait:
        return "came from feints. Learn the cue, and switch on 3."
    if count.gap > hit.damage.total / 2:
        return "was mostly the gap in PL."
    if attack.strikes:
        return "came from missed strikes. The dojo drills combos."
    traits = " ".join(attack.traits) or "plain"
    return f"came from {attack.name} ({traits})."
