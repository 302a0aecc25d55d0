"""docs/architecture.md names real files, and its recipe for a technique works as written."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")

HEALED_AFTER_A_HIT = """\
match: {fighters: [ann, bo]}
characters:
  ann: {name: Ann, pl: 5000, moves: [finger-blast]}
  bo: {name: Bo, pl: 5000, hp: 1000, moves: [healing-wind]}
---
Ann: finger blast
Referee: 5
Referee: time
Bo: healing wind
"""


def follow_the_recipe(checkout):
    recipe = PAGE.partition("## Adding a technique")[2]
    path = re.search(r"`(game/rules/techniques/\w+\.py)`", recipe)[1]
    code, move = re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)[:2]
    (checkout / path).write_text(code, "utf-8")

    index = checkout / "game/rules/techniques/__init__.py"
    imported = "from game.rules.techniques.healing import Healing\nTECHNIQUE_ACTIONS:"
    text = index.read_text("utf-8").replace("TECHNIQUE_ACTIONS:", imported)
    index.write_text(text.replace(",\n)\n", ",\n    Healing,\n)\n"), "utf-8")

    with (checkout / "content/techniques.yaml").open("a", encoding="utf-8") as moves:
        moves.write(move.removeprefix("moves:\n"))


def test_the_recipe_adds_a_technique_that_the_referee_and_the_random_fights_know(tmp_path):
    for folder in ("game", "content", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    follow_the_recipe(tmp_path)
    (tmp_path / "fight.txt").write_text(HEALED_AFTER_A_HIT)

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, text=True)

    score = json.loads(python("-m", "game", "ref", "fight.txt", "--json"))
    assert (score["fighters"]["bo"]["hp"], score["refused"]) == (1000, [])
    assert "healing-wind" in python("-c", "from tests.support import ring; print(ring.TECHNIQUES)")


def test_every_file_that_the_page_names_exists():
    files = [path.as_posix() for top in ("game", "tests") for path in (ROOT / top).rglob("*.py")]
    named = set(re.findall(r"`([\w/]+\.py)`", PAGE)) - {"game/rules/techniques/healing.py"}
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
