"""What must be true of any campaign's calendar, however it was played (8.1, 8.2)."""

from typing import NamedTuple

from game.campaign.calendar.hub import TELEPORT
from game.campaign.campaign import is_weekend, weekday

TRAINING = {"train", "lesson"}
DIARY = {*TRAINING, "road", "ship", "fight", "search", "boss", "rest"}
MAY_BEAT_A_BOSS = {"boss", "fight"}  # "fight" if the winner died too


class Schedule(NamedTuple):
    """Where the bosses stand, on one reading of the diary."""

    boss_day: int = 7
    beaten: int = 0
    reprieves: int = 0
    places_lost: int = 0


def check_calendar(tale):
    """Takes a tale from any save that was played from its first day."""
    run = tale.run
    assert len(run.diary) == len(run.pl_by_day) == run.day - 1, f"day {run.day}: {run.diary}"
    assert set(run.diary) <= DIARY, run.diary
    assert run.day <= run.boss_day, f"day {run.day} is past the boss's day, {run.boss_day}"
    _check_no_weekend_was_trained(tale)
    _check_today(tale)
    _check_every_boss_was_met_or_paid_for(tale)


def _check_no_weekend_was_trained(tale):
    for day, spent_on in enumerate(tale.run.diary, 1):
        assert not (is_weekend(day) and spent_on in TRAINING), (
            f"{spent_on} on day {day}, a {weekday(day)}"
        )


def _check_today(tale):
    run = tale.run
    nights = [step.choice for step in run.agenda if step.kind == "night"]
    assert len(nights) <= 1, f"day {run.day} is spent twice: {nights}"
    if set(nights) & {*TRAINING, "road"}:
        assert not run.busy, f"{nights} on a day with a {run.busy}"
    if set(nights) & TRAINING:
        assert not is_weekend(run.day), f"{nights} on a {weekday(run.day)}"
        assert not (tale.boss_due and tale.at_home), f"{nights} on the boss's day"


def _check_every_boss_was_met_or_paid_for(tale):
    """The diary does not say who won, so every reading is followed, and one must end as saved."""
    run, readings = tale.run, {Schedule()}
    for day, spent_on in enumerate(run.diary, 1):
        readings = {after for each in readings for after in _next(tale, each, day, spent_on)}
        assert readings, f"no boss's schedule allows {spent_on} on day {day}: {run.diary}"
    readings |= {_won(tale, each, run.day) for each in readings if each.boss_day == run.day}
    saved = (run.boss_day, len(run.beaten), run.reprieves)
    prices = [each.places_lost for each in readings if each[:3] == saved]
    assert prices, f"the diary does not lead to (boss day, beaten, reprieves) {saved}: {run.diary}"
    if not _has_mended(tale):
        assert run.places_lost >= min(prices), f"{min(prices)} bosses' days went unpaid"


def _next(tale, schedule, day, spent_on):
    if day < schedule.boss_day:
        return [] if spent_on == "boss" else [schedule]
    kept_waiting = Schedule(
        day + tale.economy.reprieve_days,
        schedule.beaten,
        schedule.reprieves + 1,
        schedule.places_lost + 1,
    )
    if spent_on in MAY_BEAT_A_BOSS:
        return [_won(tale, schedule, day), kept_waiting]
    return [kept_waiting] if _may_stay_away(tale, day, spent_on) else []


def _won(tale, schedule, day):
    return Schedule(tale.sunday_after(day), schedule.beaten + 1, 0, schedule.places_lost)


def _may_stay_away(tale, day, spent_on):
    """One who is alive and at home can only face the boss, or leave."""
    run = tale.run
    teleports = any(move.word == TELEPORT for move in tale.moves)
    if spent_on in ("road", "ship") or teleports or "ship" in run.diary[:day]:
        return True
    may_be_dead = run.tally.deaths > 0 and "fight" in run.diary[:day][-tale.economy.dead_days - 1 :]
    return may_be_dead and spent_on in ("rest", "lesson")


def _has_mended(tale):
    return any(
        choice.gain.mends and f"{encounter.id}.{id}" in tale.run.taken
        for encounter in tale.story.encounters.values()
        for id, choice in encounter.choices.items()
    )
