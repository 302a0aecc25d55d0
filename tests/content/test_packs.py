"""Packs over the built-in content, and the built-in content itself."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from game.content import cache
from game.content.assembly import Checks, assemble
from game.content.catalogue import KINDS
from game.content.layers import read_pack
from game.content.loader import load, load_for_play
from game.content.packs import packs_in
from game.content.problems import BadFile
from game.content.watcher import ContentWatcher
from game.transcripts.reading import parse_transcript


def test_a_character_needs_only_pl(write):
    kale = load([write("characters: {kale: {pl: 7}}")]).characters["kale"]
    assert (kale.name, kale.hp, kale.energy) == ("kale", 1000, 300)
    assert (kale.speed, kale.intellect) == (50, 25)
    assert not (kale.race or kale.tail or kale.moves or kale.items)


def test_a_patch_changes_only_its_fields_and_replaces_lists(write, catalogue):
    pack = write("characters: {Goten: {pl: 9000, moves: masenko, look: {hair: '#ffffff'}}}")
    before, after = catalogue.characters["goten"], load([pack]).characters["goten"]
    assert (after.pl, after.moves, after.look.hair) == (9000, ("masenko",), "#ffffff")
    assert (after.items, after.look.sprite, after.tail) == (before.items, before.look.sprite, True)
    assert load().characters["goten"] == before


def test_a_change_to_the_standard_rules_reaches_what_inherits_them(write):
    catalogue = load([write("rules: {standard: {dodge: 7, reference: {int: 99}}}")])
    assert catalogue.rules["strict"].dodge == 7
    assert catalogue.characters["dojo-pupil"].intellect == 99


def test_a_later_name_hides_an_earlier(write):
    first = write("moves: {a: {pl: 1}, b: {pl: 1, name: Zap}}", "1.yaml")
    second = write("moves: {a: {name: Zap}}\ncharacters: {x: {pl: 1, moves: zap}}", "2.yaml")
    assert load([first, second]).characters["x"].moves == ("a",)


@pytest.mark.parametrize(
    ("texts", "kept"),
    [
        (["", "{{{", ""], "ac"),
        (["characters: {x: {pl: 1, moves: c}}", "moves: {z: {}}", ""], "ac"),
        (["characters: {x: {pl: 1, moves: b}}", "forms: {z: {}}", ""], "c"),
        # These break an entry whose fault shows in a file that is not theirs.
        (["items: {masenko: {effect: heal}}", "", ""], "bc"),
        (["", "items: {a: {effect: heal}}", ""], "ac"),
    ],
)
def test_only_the_mods_at_fault_are_left_out(write, texts, kept):
    named = zip("abc", texts, strict=True)
    mods = [write(f"moves: {{{id}: {{pl: 1}}}}\n---\n{text}", f"{id}.yaml") for id, text in named]
    catalogue = load(mods=mods)
    assert "".join(id for id in "abc" if id in catalogue.moves) == kept
    assert {Path(each.place.file).stem for each in catalogue.left_out} == set("abc") - set(kept)


def test_a_broken_required_pack_is_not_blamed_on_a_mod(write):
    mod, pack = write("moves: {a: {pl: 1}}", "mod.yaml"), write("moves: {b: {pl: x}}")
    with pytest.raises(BadFile) as caught:
        load([pack], [mod])
    assert [each.place.file for each in caught.value.problems] == [str(pack)]


def test_editing_a_built_in_file_changes_the_next_load(installed):
    rules = installed / "rules.yaml"
    assert load().rules["standard"].dodge == 50
    rules.write_text(rules.read_text().replace(" dodge: 50", " dodge: 51"))
    assert load().rules["standard"].dodge == 51

    rules.write_text(rules.read_text().replace(" dodge: 51", " dodge: x"))
    with pytest.raises(BadFile) as caught:
        load()
    [problem] = caught.value.problems
    assert rules.read_text().split("\n")[problem.place.line - 1].strip() == "dodge: x"


@pytest.mark.parametrize("file", ["rules.yaml", "paces.yaml", "art/backdrops.yaml"])
def test_emptying_a_file_that_the_game_needs_is_an_error(installed, file):
    (installed / file).write_text("")
    with pytest.raises(BadFile):
        load()


def test_a_missing_row_of_defences_is_an_error(installed):
    rules = installed / "rules.yaml"
    rules.write_text(rules.read_text().replace("fall: [", "# fall: ["))
    with pytest.raises(BadFile, match="a row for 'fall'"):
        load()


def test_the_cache_gives_the_same_content_and_survives_damage(installed, write):
    fresh = load()
    cache._latest.clear()
    kept = pickle.loads(pickle.dumps(load()))  # as the simulator's workers get it
    assert kept.characters == fresh.characters and kept.stack.names == fresh.stack.names
    assert load([write("characters: {goten: {pl: 9999}}")]).characters["goten"].pl == 9999
    cache._latest.clear()
    cache.FILE.write_bytes(cache.FILE.read_bytes()[:-50])
    assert load().characters == fresh.characters


def test_packs_are_cached_until_one_changes(write, tmp_path, monkeypatch):
    base = load()
    monkeypatch.setattr(cache, "FILE", tmp_path / "cache" / "built-in.pickle")
    mods = [write("characters: {goten: {pl: 7001}}", "mod/a.yaml").parent, write("moves: {a: {}}")]
    fresh = load_for_play(mods=mods)
    with monkeypatch.context() as patch:
        patch.setattr("game.content.assembly.read_pack", None)
        kept = load_for_play(mods=mods)
    assert "encounters" not in vars(kept) and kept.base is base
    assert kept.characters["gohan"] is base.characters["gohan"]
    for name in (*KINDS, "warnings", "left_out", "built_in_abilities"):
        assert getattr(kept, name) == getattr(fresh, name)
    assert kept.left_out and kept.stack.sources == fresh.stack.sources

    write("characters: {goten: {pl: 7002}}", "mod/a.yaml")
    assert load_for_play(mods=mods).characters["goten"].pl == 7002
    [file] = cache.FILE.parent.iterdir()
    file.write_bytes(file.read_bytes().replace((7002).to_bytes(2, "little"), b"\1\1"))
    assert load_for_play(mods=mods).characters["goten"].pl == 7002
    write("", "mod/b.yaml.txt")
    assert load_for_play(mods=mods).warnings


def test_a_second_launch_imports_nothing_that_reads_packs(tmp_path, write):
    code = (
        "import sys, pathlib; from game.content import cache, loader;"
        "cache.FILE, mod = map(pathlib.Path, sys.argv[1:]); loader.load_for_play(mods=[mod]).book;"
        "slow = {'yaml', 'pydantic', 'charset_normalizer', 'game.campaign'};"
        "print(sorted(slow & set(sys.modules)))"
    )
    command = [sys.executable, "-c", code, tmp_path / "cache", write("moves: {a: {pl: 1}}")]
    launches = [subprocess.check_output(command, text=True).strip() for _ in range(2)]
    assert launches == ["['charset_normalizer', 'game.campaign', 'pydantic', 'yaml']", "[]"]


def test_the_watcher_notices_files_that_come_change_and_go(tmp_path, write):
    watcher = ContentWatcher(lambda: packs_in(tmp_path / "mods"))
    assert not watcher.changed()
    path = write("moves: {a: {pl: 1}}", "mods/pack/a.yaml")
    assert watcher.changed() and not watcher.changed()
    path.write_text("moves: {a: {pl: 22}}")
    assert watcher.changed() and watcher.load().moves["a"].pl == 22
    path.unlink()
    assert watcher.changed() and "a" not in watcher.load().moves


def test_a_warning_in_the_built_in_files_is_still_given_under_a_pack(catalogue, write):
    base = assemble([read_pack(write("moves: {dud: {pl: 1, uses: 0}}"))], catalogue, Checks.FIGHTS)
    over = assemble([read_pack(write("moves: {b: {pl: 1}}", "b.yaml"))], base, Checks.FIGHTS)
    assert [each.field for each in over.warnings] == ["moves.dud.uses"]


@pytest.mark.parametrize(
    ("header", "complaint"),
    [
        ("moves: {a: {pl: 1, shout: [a1]}}", "cannot be shouted"),
        ("encounters: {shop: {where: mars}}", "'mars' is not known"),
    ],
)
def test_a_transcripts_header_is_checked_for_whatever_it_holds(header, complaint):
    with pytest.raises(BadFile, match=complaint):
        parse_transcript(f"match: {{fighters: [goten, gohan]}}\n{header}\n---\n", "fight.txt")
