"""What keeps a launch quick. How quick is for `make bench` to say."""

import dataclasses
import subprocess
import sys

import pytest

from game.cli import compiled_methods
from game.cli.compiled_methods import CompiledMethods


@pytest.fixture
def launch(monkeypatch):
    """Defines a dataclass as one launch would, and gives it with the number of compilations."""

    def launch(file, *fields):
        compiled, methods = [], CompiledMethods(file)

        def counting(source, *rest):
            compiled.append(source)
            return compile(source, *rest)

        monkeypatch.setattr(compiled_methods, "compile", counting, raising=False)
        monkeypatch.setattr(dataclasses, "exec", methods.exec, raising=False)
        defined = dataclasses.make_dataclass("Move", fields, frozen=True)
        methods.save()
        return defined, len(compiled)

    return launch


def test_a_second_launch_compiles_nothing_and_takes_its_own_defaults(launch, tmp_path):
    _, compiled = launch(tmp_path / "kept", ("pl", int, 5))
    move, compiled_again = launch(tmp_path / "kept", ("pl", int, 7))
    assert compiled and not compiled_again
    assert repr(move()) == "Move(pl=7)" and move() == move(7) != move(5)
    with pytest.raises(dataclasses.FrozenInstanceError):
        move().pl = 1


def test_a_changed_class_gets_new_methods(launch, tmp_path):
    launch(tmp_path / "kept", "pl")
    move, _ = launch(tmp_path / "kept", "pl", "cost")
    assert repr(move(1, 2)) == "Move(pl=1, cost=2)"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:99], lambda data: b"N"])
def test_a_damaged_file_is_made_again(launch, tmp_path, damage):
    file = tmp_path / "kept"
    _, compiled = launch(file, "pl")
    file.write_bytes(damage(file.read_bytes()))
    assert [launch(file, "pl")[1] for _ in range(2)] == [compiled, 0]


def test_a_file_that_cannot_be_written_costs_only_time(launch, tmp_path):
    (tmp_path / "not-a-folder").touch()
    move, _ = launch(tmp_path / "not-a-folder" / "kept", "pl")
    assert move(3).pl == 3


def test_the_hub_and_the_duel_import_nothing_that_reads_packs_or_transcripts():
    slow = ["pydantic", "yaml", "game.content.layers", "game.transcripts.reading"]
    code = (
        "import sys; imported = lambda *names: print([n for n in names if n in sys.modules]);"
        "import game.ui.campaign.flow; imported('game.ai', 'game.ui.campaign.away_from_hub');"
        "import game.ui.duel.flow; imported(*sys.argv[1:])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, *slow], text=True) == "[]\n[]\n"
