"""Load time against the amount of content, and how soon a file past a limit is refused."""

import gc
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import defaultdict
from pathlib import Path

import yaml

from game.content.assembly import assemble
from game.content.layers import read_pack
from game.content.loader import built_in, load
from game.content.packs import SHIPPED_FOLDER, built_in_folder, pack_files
from game.content.problems import BadFile
from game.content.reading.text import LARGEST_FILE
from game.content.reading.yaml_nodes import MOST_NODES

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack"
SLOWEST_GROWTH = 1.5  # time for each copy at ten copies, against the time for one
LATEST_REFUSAL = 25  # in loads of the built-in content

HOSTILE = {
    "too large": "#" * (LARGEST_FILE + 1),
    "too deep": "[" * 1_000_000,
    "too many values": f"[{'a,' * (MOST_NODES + 1)}]",
    "alias bomb": "_0: &a0 [x]\n"
    + "".join(f"_{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20)),
}


def cpu_seconds(work, tries=3):
    times = []
    for _ in range(tries):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def multiplied(folder, copies):
    """The built-in content, with each entry repeated under new ids."""
    shutil.copytree(built_in_folder(), folder, ignore=shutil.ignore_patterns(SHIPPED_FOLDER))
    kinds = defaultdict(dict)
    for path in pack_files(built_in_folder())[0]:
        for kind, entries in yaml.safe_load(path.read_text("utf-8")).items():
            kinds[kind] |= entries if not kind.startswith("_") else {}
    packs = [folder]  # a pack for each copy, since ten in one would be past its limit
    for n in range(1, copies):
        copy = {
            kind: {f"{id}-{n}": _unnamed(entry) for id, entry in entries.items()}
            for kind, entries in kinds.items()
        }
        packs.append(folder.with_name(f"{folder.name}-copy-{n}.yaml"))
        packs[-1].write_text(yaml.safe_dump(copy), "utf-8")
    return packs


def _unnamed(entry):
    return {key: value for key, value in entry.items() if key not in ("name", "aliases")}


def refuse(path):
    try:
        load([path])
    except BadFile:
        return
    raise SystemExit(f"{path.name} was not refused")


def cached_load(*mods):
    """The median CPU time of 15 new processes, each loading what a duel needs."""
    code = (
        "import sys, time, pathlib; from game.content.loader import load_for_play;"
        "start = time.process_time();"
        "load_for_play(mods=list(map(pathlib.Path, sys.argv[1:]))).book;"
        "print(time.process_time() - start)"
    )
    command = [sys.executable, "-c", code, *mods]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(15))


def main():
    """Prints its figures, and returns 1 if any misses its target."""
    gc.set_threshold(50_000)  # as the fivecount command does
    built_in()
    for name, mods in (("no pack", ()), ("an unchanged pack", [EXAMPLE])):
        print(f"from the cache, with {name}: {1000 * cached_load(*mods):.0f} ms")
    with tempfile.TemporaryDirectory() as scratch:
        seconds = {}
        for copies in (1, 2, 5, 10):
            packs = multiplied(Path(scratch, str(copies)), copies)
            seconds[copies] = cpu_seconds(lambda packs=packs: assemble([*map(read_pack, packs)]))
            ratio = seconds[copies] / seconds[1]
            print(f"content ×{copies:<2} loads in {seconds[copies]:.3f} s, {ratio:.1f}× the first")
        met = seconds[10] / seconds[1] <= 10 * SLOWEST_GROWTH

        for name, text in HOSTILE.items():
            path = Path(scratch, f"{name}.yaml")
            path.write_text(text)
            taken = cpu_seconds(lambda path=path: refuse(path), tries=1)
            tracemalloc.start()
            refuse(path)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            print(
                f"{name}: refused in {taken:.2f} s, {taken / seconds[1]:.1f}×, with {peak:.0f} MB"
            )
            met &= taken <= LATEST_REFUSAL * seconds[1]
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
