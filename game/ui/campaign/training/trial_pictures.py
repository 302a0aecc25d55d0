"""A trial as it stands. `flourish` is the seconds since it was done well, and 0 until then."""

import math

from game.play.campaign.trials import Catch, Gather, Lift, TrialRun
from game.ui.art.actors import Frame, Motion, glow
from game.ui.art.blasts import ball
from game.ui.art.canvas import BLACK, WHITE, Canvas, tint
from game.ui.campaign.training.grounds import HORNET, Ground, Setting, boulder

_SWIPES: tuple[Motion, ...] = ("rp", "lp", "rk", "lk")


def trial_picture(
    setting: Setting, run: TrialRun, width: int, height: int, seconds: float, flourish: float
) -> Canvas:
    ground = Ground(setting, width, height, seconds, dusk=0.55 if isinstance(run, Gather) else 0)
    if isinstance(run, Lift):
        _lifting(ground, run, flourish)
    elif isinstance(run, Gather):
        _gathering(ground, run, flourish)
    elif isinstance(run, Catch):
        _catching(ground, run)
    else:
        _recalling(ground, run, flourish)
    return ground.canvas


def marked(word: str, typed: str) -> str:
    """What is typed goes into capitals, so that no colour is needed to see it."""
    return typed.upper() + word[len(typed) :]


def _saiyan(ground: Ground, run: TrialRun, you: Frame) -> None:
    glow(ground.canvas, you, ground.colour, ground.seconds, 2 * run.share)
    you.draw(ground.canvas)


def _lifting(ground: Ground, run: Lift, flourish: float) -> None:
    """It starts on the ground beside them, and is heaved up and over."""
    unit, middle = ground.unit, ground.width / 2
    you = ground.figure("victory" if run.done_well else "power-up", middle - 6 * unit)
    radius, overhead = 8 * unit, ground.floor - ground.size - 6 * unit
    resting, tremble = ground.floor - radius * 0.85, math.sin(ground.seconds * 30) * run.share
    x = you.feet[0] + 13 * unit * math.sqrt(1 - run.share**3) + tremble + flourish * 50 * unit
    y = resting + (overhead - resting) * run.share - flourish * 30 * unit
    ground.canvas.oval(x, ground.floor, radius * (1.2 - run.share / 2), unit, tint(BLACK, 0.35))
    boulder(ground.canvas, x, y, radius)
    _saiyan(ground, run, you)
    if run.keys and not run.over:
        ground.sweat(*you.mouth)


def _gathering(ground: Ground, run: Gather, flourish: float) -> None:
    canvas, unit = ground.canvas, ground.unit
    you = ground.figure("victory" if run.done_well else "gather", ground.width / 2)
    room = (ground.floor - ground.size) * 0.62
    radius = max(1, room * run.share) * (1 + min(flourish, 0.6) * 1.5)
    x, y = ground.width / 2, ground.floor - ground.size - unit - radius
    canvas.oval(x, y, radius * 1.7 + 2, radius * 1.7 + 2, tint(ground.colour, 0.25))
    for mote in range(26):
        reach = radius + (1 - (ground.seconds * 0.7 + mote * 0.37) % 1) * ground.width / 2
        across, down = math.cos(mote * 2.4) * reach, math.sin(mote * 2.4) * reach
        canvas.dot(x + across, y + down, WHITE if mote % 3 else ground.colour)
    ball(canvas, x, y, radius, radius, ground.colour)
    _saiyan(ground, run, you)


def _catching(ground: Ground, run: Catch) -> None:
    swipe = _SWIPES[len(run.keys) % len(_SWIPES)]
    motion: Motion = "victory" if run.done_well else swipe if run.typed else "fists"
    you = ground.figure(motion, 10 * ground.unit, seconds=0.1 if run.typed else None)
    _saiyan(ground, run, you)
    near, far = 16 * ground.unit, ground.width - 12 - 4 * ground.unit
    for lane, hornet in enumerate([] if run.over else run.hornets):
        x = far + (near - far) * hornet.flown
        row = round(ground.floor * (lane + 1) / (len(run.hornets) + 1) / 2)
        ground.hornet(x, 2 * row + 1 + math.sin(ground.seconds * 9 + lane * 2), facing=-1)
        chased = hornet is run.chased
        word = marked(hornet.word, run.typed if chased else "")
        paper = WHITE if chased else HORNET
        ground.canvas.label(round(x + 4 * ground.unit), row, f" {word} ", BLACK, paper)


def _recalling(ground: Ground, run: TrialRun, flourish: float) -> None:
    """A stone rises for each word that is remembered."""
    middle, stones = ground.width / 2, min(12, run.words_done - run.slips)
    ground.waterfall(middle)
    you = ground.figure("meditate", middle, run.share * (ground.floor - ground.size) * 0.8)
    for ripple in range(3 if flourish else 0):
        reach = (flourish / 1.5 + ripple / 3) % 1 * ground.width / 2
        ground.canvas.oval(*you.chest, reach, reach, tint(ground.colour, 0.15))
    ground.circling_stones(*you.chest, stones, in_front=False)
    _saiyan(ground, run, you)
    ground.circling_stones(*you.chest, stones, in_front=True)
