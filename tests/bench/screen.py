"""The game on a real pseudo-terminal, beside the smallest Textual app in the same run."""

import asyncio
import compileall
import gc
import itertools
import os
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game.content.loader import load
from game.play.duel import usual_duel
from game.storage.home import Home
from game.storage.settings import Settings, SettingsFile
from game.ui.duel.flow import fight_duel
from tests.support.campaign_screens import put
from tests.support.campaigns import new_campaign
from tests.support.player import playing
from tests.support.pty_game import ROOT, duel, game
from tests.support.terminal import FRAME_END, Terminal

BARE = [sys.executable, str(ROOT / "tests" / "bench" / "bare_app.py")]
LAUNCHES, KEYS, FIGHTS = 41, 300, 50
RARE = "§¶¤¿"  # nothing else on either screen draws these, and none is a letter
SMALL = (80, 24)
TARGETS = {SMALL: (1, 0.25), (200, 55): (1.5, 0.5)}  # echo against the bare app's; share of a core
MOMENTS = {"a count": ["block "] * 5, "a struggle": ["ka ", "me ", "ha ", "me ", "ha "]}
BO = """
characters:
  bo: {pl: 5000, speed: 60, moves: [finger-blast]}
  cy: {pl: 5000, speed: 60, moves: [galick-gun]}
  di: {pl: 5000, speed: 50, moves: [kamehameha]}
rules: {standard: {strike: 0}}
"""


def attacked(home, pace, foe, **options):
    """A duel whose first event is a blast at the player."""
    (home / "bo.yaml").write_text(BO)
    return duel(home, "--content", home / "bo.yaml", "--pace", pace, foe=foe, **options)


@contextmanager
def in_the_thick_of(moment, home, size, pace):
    """A Galick Gun is on its way, or has just been met by a Kamehameha."""
    with attacked(home, pace, "cy", you="di", size=size) as terminal:
        terminal.first_seen(b"DEFEND", 30)
        if moment == "a struggle":
            terminal.type("kamehameha ", 200)
            terminal.first_seen(b"PUSH", 30)
        yield terminal


def launch(start, ready):
    began = time.perf_counter()
    with start() as terminal:
        return terminal.first_seen(ready) - began


def echoes(terminal):
    times = []
    for char in itertools.islice(itertools.cycle(RARE), KEYS):
        times.append(terminal.echo_latency(char))
        time.sleep(0.021)
        terminal.press("backspace")
        time.sleep(0.047)
    return statistics.median(times), statistics.quantiles(times, n=100)[-1]


def load_on(terminal, words):
    """The share of a core, frames a second and kB a second, typing one of `words` each second."""
    terminal.forget_output()
    cpu, began = terminal.cpu_seconds(), time.perf_counter()
    for word in words:
        terminal.send(word.encode())
        time.sleep(1)
    busy, elapsed = terminal.cpu_seconds() - cpu, time.perf_counter() - began
    output = terminal.forget_output()
    # The arena and the text are sent apart, and only the arena ends by resetting the colours.
    arena = output.count(b"\x1b[0m" + FRAME_END)
    frames = max(arena, output.count(FRAME_END) - arena)
    return busy / elapsed, frames / elapsed, len(output) / 1000 / elapsed


async def memory_over_fights():
    """Resident MiB after 10 rematches and after all of them, on the real screens."""
    catalogue, readings = load(), []

    def opening(app):
        fight_duel(app, usual_duel(catalogue, app.settings), "1")

    async with playing(catalogue, opening) as player:
        for _ in range(FIGHTS):
            while await player.until("YOUR MOVE", "Rematch", step=1.3) == "YOUR MOVE":
                await player.send("pass")
            await player.press("r")
            gc.collect()
            readings.append(int(Path("/proc/self/statm").read_text().split()[1]) / 256)
    return readings[9], readings[-1]


def report(what, figure, target, met):
    print(f"{what:<38}{figure:<44}{target:<18}{'ok' if met else 'FALLS SHORT'}")


def compare(what, ours, bare, unit, most):
    figure = f"{ours:.1f} {unit} against {bare:.1f}: {ours / bare:.2f}×"
    report(what, figure, f"at most {most}×", ours / bare <= most)


def launches(home):
    mod, hub = home / "modded", home / "campaign"
    (mod / "mods").mkdir(parents=True)
    (mod / "mods" / "bo.yaml").write_text(BO)
    hub.mkdir()
    put(hub, new_campaign(load()).state)
    starts = {
        "launch to a duel": (lambda: duel(home, "--pace", 1), b"YOUR MOVE", 1.8),
        "launch with an unchanged mod": (lambda: duel(mod, "--pace", 1), b"YOUR MOVE", 1.8),
        "launch to the campaign's hub": (lambda: game(hub, "campaign"), b"Weeks", 2.2),
    }
    for what, (start, ready, most) in starts.items():
        with start() as terminal:  # a launch that ends in good order fills the caches
            terminal.first_seen(ready, 30)
            terminal.process.terminate()
            terminal.process.wait()
        pairs = [
            (launch(start, ready), launch(lambda: Terminal(BARE), b"ready"))
            for _ in range(LAUNCHES)
        ]
        # The machine's speed drifts, so each launch is compared with the one beside it.
        low, ratio, high = statistics.quantiles(ours / bare for ours, bare in pairs)
        bare = 1000 * statistics.median(bare for _, bare in pairs)
        figure = f"{ratio:.2f}× of {bare:.0f} ms; half in {low:.2f} to {high:.2f}"
        report(what, figure, f"at most {most}×", ratio <= most)


def echo_times(home):
    with Terminal(BARE) as terminal:
        terminal.wait_for("ready")
        bare = echoes(terminal)
    for size, (most, _) in TARGETS.items():
        for moment in MOMENTS:
            with in_the_thick_of(moment, home, size, pace=10) as terminal:
                echo = echoes(terminal)
            where = f"{moment}, {size[0]}×{size[1]}"
            compare(f"key to echo, {where}", echo[0] * 1000, bare[0] * 1000, "ms", most)
            compare("  99th percentile", echo[1] * 1000, bare[1] * 1000, "ms", 5)


def frames_and_output(home):
    """Five seconds of each, while a syllable or a word comes in every second."""
    calm = home / "calm"
    calm.mkdir()
    SettingsFile(Home(calm, calm).settings).write(Settings(reduced_motion=True))
    runs = [(home, size) for size in TARGETS] + [(calm, SMALL)]
    for (folder, size), moment in itertools.product(runs, MOMENTS):
        with in_the_thick_of(moment, folder, size, pace=2) as terminal:
            busy, frames, output = load_on(terminal, MOMENTS[moment])
        where = f"{moment}, {size[0]}×{size[1]}"
        if folder is home:
            figure = f"{frames:.1f} a second, {busy:.0%} of a core, {busy / frames * 1000:.1f} ms"
            most = TARGETS[size][1]
            met = busy <= most and round(frames) >= 30
            report(f"frames, {where}", figure, f"30, within {most:.0%}", met)
        if size == SMALL:
            most, what = (150, where) if folder is home else (30, f"{moment}, reduced motion")
            report(f"output, {what}", f"{output:.0f} kB/s", f"at most {most}", output <= most)


def at_rest(home):
    with Terminal(BARE) as terminal:
        terminal.wait_for("ready")
        bare_memory = terminal.rss_mb()
    with attacked(home, "classic", "bo") as terminal:
        opened = terminal.first_seen(b"DEFEND", 20)
        lasted = terminal.first_seen(b"WATCH", after=opened) - opened
        terminal.wait_for("YOUR MOVE")
        time.sleep(3)
        still, memory = load_on(terminal, [""] * 10)[0], terminal.rss_mb()
    report("a classic 5-count", f"{lasted:.3f} s", "5.0 ± 0.05", abs(lasted - 5) <= 0.05)
    report("the move menu, at rest", f"{still:.1%} of a core", "under 2%", still < 0.02)
    compare("memory", memory, bare_memory, "MiB", 2.5)


def memory(home):
    early, late = asyncio.run(memory_over_fights())
    figure = f"{early:.0f} MiB, {late:.0f} MiB"
    report("memory, fight 10 and fight 50", figure, "flat (5%)", late <= early * 1.05)


def main(wanted):
    """With no arguments it runs every part."""
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does, and did for Textual
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FIVECOUNT_HOME"] = folder
        for part in (launches, echo_times, frames_and_output, at_rest, memory):
            if not wanted or part.__name__ in wanted:
                part(Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
