"""Kill a process that is saving as fast as it can, and see what the slot then holds."""

import os
import signal
import time
from random import Random
from typing import NamedTuple

from game.storage.slots import SlotError, Slots
from tests.support.saves import save_on

BALLAST = ["x" * 10_000] * 10  # several times the size of a real campaign


class Kills(NamedTuple):
    kills: int
    mid_write: int  # those that left a half-made sibling file behind
    lost: int


def _save_for_ever(slots, pipe):
    with slots.open("victim") as slot:
        day = slot.load().day
        while True:
            day += 1
            slot.save(save_on(day, flags=BALLAST))
            os.write(pipe, day.to_bytes(4))


def _wait_for_a_draft(folder):
    for _ in range(2000):
        if any(name.endswith(".tmp") for name in os.listdir(folder)):  # noqa: PTH208 - for speed
            return
        time.sleep(0.0001)


def kill_while_saving(folder, kills=None, mid_write=None, seed=0):
    """Go on until there have been `kills` in all, or `mid_write` in the middle of a write."""
    slots, dice, tally = Slots(folder), Random(seed), Kills(0, 0, 0)
    with slots.open("victim") as slot:
        slot.save(save_on(1, flags=BALLAST))
    while tally.kills != kills and tally.mid_write != mid_write and not tally.lost:
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                _save_for_ever(slots, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            days = pipe.read(4)
            time.sleep(dice.uniform(0, 0.02))
            if tally.kills % 2:  # writing is a small part of a save, so every other kill aims at it
                _wait_for_a_draft(folder)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            completed = int.from_bytes((days + pipe.read())[-4:])
        halves = list(folder.glob(".*.tmp"))
        try:
            with slots.open("victim") as slot:
                lost = not days or slot.load().day not in (completed, completed + 1)
        except SlotError:
            lost = True
        tally = Kills(tally.kills + 1, tally.mid_write + bool(halves), tally.lost + lost)
    return tally
