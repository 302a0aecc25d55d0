"""What must be true of any campaign's calendar, however it was played (8.1, 8.2)."""

from typing import NamedTuple

from game.campaign.calendar.hub import TELEPORT
from game.campaign.dates import is_weekend, sunday_after, weekday

TRAINING = {"train", "lesson"}
DIARY = {*TRAINING, "road", "ship", "fight", "search", "boss", "rest"}
MAY_BEAT_A_BOSS = {"boss", "fight"}  # "fight" if the winner died too


class Schedule(NamedTuple):
    """Where the bosses stand, on one reading of the diary."""

    boss_day: int = 7
    beaten: int = 0
    reprieves: int = 0
    places_lost: int = 0


def check_calendar(campaign):
    """Takes a campaign from any save that was played from its first day."""
    state = campaign.state
    assert len(state.diary) == len(state.pl_by_day) == state.day - 1, (
        f"day {state.day}: {state.diary}"
    )
    assert set(state.diary) <= DIARY, state.diary
    assert state.day <= state.boss_day, f"day {state.day} is past the boss's day, {state.boss_day}"
    _check_no_weekend_was_trained(campaign)
    _check_today(campaign)
    _check_every_boss_was_met_or_paid_for(campaign)


def _check_no_weekend_was_trained(campaign):
    for day, spent_on in enumerate(campaign.state.diary, 1):
        assert not (is_weekend(day) and spent_on in TRAINING), (
            f"{spent_on} on day {day}, a {weekday(day)}"
        )


def _check_today(campaign):
    state = campaign.state
    nights = [step.choice for step in state.agenda if step.kind == "night"]
    assert len(nights) <= 1, f"day {state.day} is spent twice: {nights}"
    if set(nights) & {*TRAINING, "road"}:
        assert not state.busy, f"{nights} on a day with a {state.busy}"
    if set(nights) & TRAINING:
        assert not is_weekend(state.day), f"{nights} on a {weekday(state.day)}"
        assert not (campaign.boss_due and campaign.at_home), f"{nights} on the boss's day"


def _check_every_boss_was_met_or_paid_for(campaign):
    """The diary does not say who won, so every reading is followed, and one must end as saved."""
    state, readings = campaign.state, {Schedule()}
    for day, spent_on in enumerate(state.diary, 1):
        readings = {after for each in readings for after in _next(campaign, each, day, spent_on)}
        assert readings, f"no boss's schedule allows {spent_on} on day {day}: {state.diary}"
    readings |= {_won(campaign, each, state.day) for each in readings if each.boss_day == state.day}
    saved = (state.boss_day, len(state.beaten), state.reprieves)
    prices = [each.places_lost for each in readings if each[:3] == saved]
    assert prices, (
        f"the diary does not lead to (boss day, beaten, reprieves) {saved}: {state.diary}"
    )
    if not _has_mended(campaign):
        assert state.places_lost >= min(prices), f"{min(prices)} bosses' days went unpaid"


def _next(campaign, schedule, day, spent_on):
    if day < schedule.boss_day:
        return [] if spent_on == "boss" else [schedule]
    kept_waiting = Schedule(
        day + campaign.economy.reprieve_days,
        schedule.beaten,
        schedule.reprieves + 1,
        schedule.places_lost + 1,
    )
    if spent_on in MAY_BEAT_A_BOSS:
        return [_won(campaign, schedule, day), kept_waiting]
    if not _may_stay_away(campaign, day, spent_on):
        return []
    unfaded = kept_waiting._replace(reprieves=schedule.reprieves)  # while the player is dead
    return [kept_waiting, unfaded] if campaign.state.tally.deaths else [kept_waiting]


def _won(campaign, schedule, day):
    return Schedule(
        sunday_after(campaign.economy, day), schedule.beaten + 1, 0, schedule.places_lost
    )


def _may_stay_away(campaign, day, spent_on):
    """One who is alive and at home can only face the boss, or leave."""
    state = campaign.state
    teleports = any(move.word == TELEPORT for move in campaign.moves)
    if spent_on in ("road", "ship") or teleports or "ship" in state.diary[:day]:
        return True
    in_one_place = ("rest", *TRAINING)
    last_move = next((each for each in reversed(state.diary[:day]) if each not in in_one_place), "")
    may_be_dead = state.tally.deaths > 0 and last_move == "fight"
    with_king_kai = last_move == "road"
    return (may_be_dead or with_king_kai) and spent_on in in_one_place


def _has_mended(campaign):
    return any(
        choice.gain.mends and f"{encounter.id}.{id}" in campaign.state.taken
        for encounter in campaign.content.encounters.values()
        for id, choice in encounter.choices.items()
    )
