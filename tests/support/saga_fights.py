"""Live fights under the saga rules, with figures of their own that tuning cannot change."""

from functools import cache
from pathlib import Path

from game.content.loader import load
from game.play.timed_fight import Stage
from game.rules.match import PLAYER
from tests.support.live_fights import live_fight, run_until, sheet


@cache
def saga_catalogue():
    return load([Path(__file__).with_name("live_saga.yaml")])


def saga_fight(foe, you=None, them=None, **options):
    """Ann has Kamehameha and flight, and Bo has Finger Blast. Each gets more by keyword."""
    catalogue, plenty = saga_catalogue(), {"energy": 1000, "abilities": ()}
    you, them = plenty | (you or {}), plenty | (them or {})
    ann = sheet(catalogue, "Ann", *you.pop("moves", ("kamehameha", "bukujutsu")), **you)
    bo = sheet(catalogue, "Bo", *them.pop("moves", ("finger-blast", "bomber-dx")), **them)
    return live_fight(catalogue, foe, ann, bo, rules="steady", **{"first": PLAYER} | options)


def at_the_prompt(live, clock):
    run_until(live, clock, Stage.MOVE)
    live.update(clock.now)
    assert live.choosing
    return live
