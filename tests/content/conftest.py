import shutil
from textwrap import dedent

import pytest

from game.cli import main
from game.content import cache, loader, packs
from game.content.problems import BadFile


@pytest.fixture
def write(tmp_path):
    def write(text, name="pack.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def errors(write):
    """The problems of a pack that must be refused."""

    def errors(text):
        with pytest.raises(BadFile) as caught:
            loader.load([write(text) if isinstance(text, str | bytes) else text])
        return caught.value.problems

    return errors


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A copy of the built-in content, with its own cache, that a test may edit."""
    folder = shutil.copytree(loader.built_in_folder(), tmp_path / "content")
    monkeypatch.setattr(loader, "built_in_folder", lambda: folder)
    monkeypatch.setattr(packs, "built_in_folder", lambda: folder)
    monkeypatch.setattr(cache, "FILE", tmp_path / "cache" / "built-in.pickle")
    monkeypatch.setattr(cache, "_latest", {})
    return folder
