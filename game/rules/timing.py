"""How long a count is (2.1, 2.2). The rules give the shape; the caller owns the clock."""

from game.rules.damage import whole_steps
from game.rules.definitions import Ruleset
from game.rules.state import Fight, Side


def first_number(rules: Ruleset, defender: Side) -> int:
    return rules.flying_count if defender.flying else rules.count


def beat_scale(fight: Fight) -> float:
    """The beat of the current count, as a multiple of the pace."""
    assert fight.count
    rules, attack = fight.match.rules, fight.count.attack
    lead = fight.sides[1 - attack.seat].speed - fight.sides[attack.seat].speed
    stretch = max(-rules.speed_cap, min(rules.speed_cap, whole_steps(lead, rules.speed_step)))
    scale = (100 + stretch) / 100
    if "swift" in attack.traits:
        scale *= rules.swift_beat / 100
    if attack.strikes:
        scale *= rules.combo_beat / 100
    if fight.count.influence:
        scale *= fight.count.influence.beat / 100
    return scale


def windup_seconds(fight: Fight) -> float:
    rules, defender = fight.match.rules, fight.sides[fight.actor]
    intellect = defender.kit.sheet.intellect // len(defender.bodies)
    earned = rules.windup_ms + intellect * rules.windup_ms_per_int
    return min(earned, rules.windup_longest_ms) / 1000
