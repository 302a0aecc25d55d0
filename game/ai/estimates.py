"""What an attack is likely to get through an AI's defence, for the turn menu. It rolls no dice."""

from typing import NamedTuple

from game.ai.baselines import plain_answer
from game.ai.foe import AiFighter
from game.ai.forecast import Outlook, forecaster_for, in_time, runs
from game.ai.lookahead import BIG_HIT
from game.ai.reflexes import chance_to_match, keys_in
from game.ai.words import COUNTER, attempt, can_match, keys_for, one_offs, opened, repeated_words
from game.rules.state import Fight
from game.rules.timing import beat_scale, first_number

LONGEST_REASON = 24
WORTH_OF_ENERGY = 0.4  # in HP, to a defender choosing between words
GOOD_SHARE = 0.5  # of an attack, for a defence to be called good


class Estimate(NamedTuple):
    damage: int
    why: str


def expected_hit(ai: AiFighter, after: Fight) -> Estimate:
    """For the attack in the wind-up of `after`. With no attack on `ai`, 0 and no reason.

    A limited defence, such as a barrier, is named as the reason and left out of the figure.
    """
    count = after.count
    if count is None or after.actor != ai.seat or count.attack.blinds:
        return Estimate(0, "")
    seconds = first_number(after.match.rules, after.sides[ai.seat]) * beat_scale(after) * ai.beat
    keys = keys_in(ai.hands, seconds)
    usual = _matched(ai, after, seconds) if can_match(after) else _worded(ai, after, keys)
    if usual.damage > BIG_HIT and ai.level.judgement == "lookahead":
        return usual._replace(why=_rare_defence(after, keys) or usual.why)
    return usual


def _matched(ai: AiFighter, fight: Fight, seconds: float) -> Estimate:
    assert fight.count
    strikes = fight.count.attack.strikes
    share = chance_to_match(fight, ai.hands, ai.times_seen(strikes), seconds)
    outlook = forecaster_for(fight.match).matching(fight.count, share)
    matched = round(share * len(strikes))
    return Estimate(round(outlook.mean.damage), f"matches about {matched} of {len(strikes)}")


def _worded(ai: AiFighter, fight: Fight, keys: float) -> Estimate:
    """Its best word, or in the share of counts in which it does not think, its habit."""
    count, forecaster = fight.count, forecaster_for(fight.match)
    assert count
    words, energy = repeated_words(fight), fight.sides[ai.seat].body.energy
    if ai.level.judgement != "lookahead":
        words = tuple(each for each in words if not each.energy and not each.command.subject)
    ways = {run[0]: forecaster.repeating(count, run, round(keys)) for run in runs(words, energy)}
    if not ways:
        return Estimate(forecaster.repeating(count, (), 0).untouched, "has no defence")
    best = min(ways, key=lambda word: _cost(ways[word]))
    unthinking = plain_answer(fight, thinking=False)[:1]
    habit = next((word for word in ways if word.command in unthinking), best)
    lapses = ai.level.wits.lapses
    dealt = round(lapses * ways[habit].mean.damage + (1 - lapses) * ways[best].mean.damage)
    if count.blind:
        return Estimate(dealt, f"{count.hindrance}: only blocks")
    likeliest = habit if lapses > 0.5 else best
    name = likeliest.word[0]
    if name not in ("dodge", "block"):
        return Estimate(dealt, _short(f"can {name} it"))
    good = dealt <= GOOD_SHARE * ways[likeliest].untouched
    return Estimate(dealt, f"{name}s {'well' if good else 'badly'}")


def _cost(outlook: Outlook) -> float:
    return outlook.mean.damage + WORTH_OF_ENERGY * outlook.mean.energy


def _rare_defence(fight: Fight, keys: float) -> str:
    fight, reasons = opened(fight), []
    for word in one_offs(fight):
        if word == COUNTER or in_time(keys_for(fight.match, fight.actor, word), keys) < 0.5:
            continue
        count = (attempt(fight, word) or fight).count
        assert count
        if count.halved:
            reasons.append("may raise a barrier")
        elif count.stopped:
            reasons.append("may struggle" if word.verb == "fire" else "may evade it")
    return reasons[0] if reasons else ""


def _short(reason: str) -> str:
    return reason if len(reason) <= LONGEST_REASON else "has a word for it"
