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
from pathlib import Path

from game.content.loader import load
from game.play.duel import usual_duel
from game.ui.duel.flow import fight_duel
from tests.support.player import playing
from tests.support.pty_game import ROOT, duel
from tests.support.terminal import FRAME_START, Terminal

BARE = [sys.executable, str(ROOT / "tests" / "bench" / "bare_app.py")]
LAUNCHES, KEYS, FIGHTS = 9, 300, 50
RARE = "§¶µ¿"  # nothing else on either screen draws these
BO = (
    "characters: {bo: {pl: 5000, speed: 60, moves: [finger-blast]}}\nrules: {standard: {strike: 0}}"
)


def attacked(home, pace):
    """A duel whose first event is a plain blast at the player."""
    (home / "bo.yaml").write_text(BO)
    return duel(home, "--content", home / "bo.yaml", "--pace", pace, foe="bo")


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


def load_on(terminal, seconds):
    """The share of a core, and the frames a second."""
    cpu, began = terminal.cpu_seconds(), time.perf_counter()
    time.sleep(seconds)
    elapsed = time.perf_counter() - began
    return (terminal.cpu_seconds() - cpu) / elapsed, terminal.times_sent(
        FRAME_START, began
    ) / elapsed


async def memory_over_fights():
    """Resident MiB after 10 rematches and after all of them, on the real screens."""
    catalogue, readings = load(), []

    def opening(game):
        fight_duel(game, usual_duel(catalogue, game.settings), "1")

    async with playing(catalogue, opening) as player:
        for _ in range(FIGHTS):
            while await player.until("YOUR MOVE", "Rematch", step=1.3) == "YOUR MOVE":
                await player.send("pass")
            await player.press("r")
            gc.collect()
            readings.append(int(Path("/proc/self/statm").read_text().split()[1]) / 256)
    return readings[9], readings[-1]


def report(what, figure, target, met):
    print(f"{what:<32}{figure:<44}{target:<16}{'ok' if met else 'FALLS SHORT'}")


def compare(what, game, bare, unit, most):
    figure = f"{game:.1f} {unit} against {bare:.1f}: {game / bare:.2f}×"
    report(what, figure, f"at most {most}×", game / bare <= most)


def main():
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does, and did for Textual
    with tempfile.TemporaryDirectory() as folder:
        home = Path(os.environ.setdefault("FIVECOUNT_HOME", folder))
        pairs = [
            (
                launch(lambda: duel(home, "--pace", 1), b"YOUR MOVE"),
                launch(lambda: Terminal(BARE), b"ready"),
            )
            for _ in range(LAUNCHES)
        ]
        game, bare = (1000 * statistics.median(each) for each in zip(*pairs, strict=True))
        compare("launch to the fight screen", game, bare, "ms", 2)

        with Terminal(BARE) as terminal:
            terminal.wait_for("ready")
            bare_echo, bare_memory = echoes(terminal), terminal.rss_mb()
        with attacked(home, 8) as terminal:
            terminal.wait_for("DEFEND", 20)
            echo = echoes(terminal)
        compare("key to echo in a count, median", echo[0] * 1000, bare_echo[0] * 1000, "ms", 1.5)
        compare("key to echo, 99th percentile", echo[1] * 1000, bare_echo[1] * 1000, "ms", 5)

        with attacked(home, "classic") as terminal:
            opened = terminal.first_seen(b"DEFEND", 20)
            busy, frames = load_on(terminal, 4.5)
            lasted = terminal.first_seen(b"WATCH", after=opened) - opened
            terminal.wait_for("YOUR MOVE")
            time.sleep(1)
            still, memory = load_on(terminal, 10)[0], terminal.rss_mb()
        report("a classic 5-count", f"{lasted:.3f} s", "5.0 ± 0.05", abs(lasted - 5) <= 0.05)
        report(
            "a live count",
            f"{frames:.1f} frames a second, {busy:.0%} of a core",
            "30, at most 20%",
            busy <= 0.2 and round(frames) >= 30,
        )
        report("a still menu", f"{still:.1%} of a core", "under 2%", still < 0.02)
        compare("memory", memory, bare_memory, "MiB", 2)
        early, late = asyncio.run(memory_over_fights())
        report(
            "memory, fight 10 and fight 50",
            f"{early:.0f} MiB, {late:.0f} MiB",
            "flat (5%)",
            late <= early * 1.05,
        )


if __name__ == "__main__":
    main()
