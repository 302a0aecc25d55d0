"""Files as people really save them give the same result as a clean one."""

import codecs
import os
import re

import pytest

from game.content.loader import load
from game.content.packs import packs_in

CLEAN = """\
moves:
  ember-shot:
    name: Ember Shot
    pl: 1200
    traits: [homing]
  hover:
    pl: 10
    technique: flight
    numbers: {upkeep: 10, fall: 300}
characters:
  zoe:
    name: Zoë
    about: It’s her.
    race: saiyan
    pl: 5000
    speed: 10
    moves: [ember-shot]
    items: {senzu: 2}
    look:
      sprite: bob
"""


def swap(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


VARIANTS = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "UTF-32": CLEAN.encode("utf-32"),
    "a comment that names another encoding": f"# encoding: cp1252\n{CLEAN}".encode(),
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "no last line end": CLEAN.rstrip().encode(),
    "tabs": swap("  ", "\t"),
    "trailing blanks": swap("\n", " \t \n"),
    "a tab after the colon": swap(": ", ":\t"),
    "no-break spaces": swap("  ", "\xa0\xa0"),
    "upper-case keys": re.sub(r"[\w-]+:", lambda key: key[0].upper(), CLEAN).encode(),
    "a reference by name": swap("[ember-shot]", "[EMBER shot]"),
    "a reference by alias": swap("senzu", "Bean"),
    "a trait's case": swap("homing", "Homing"),
    "a race's case": swap("saiyan", "Saiyan"),
    "a technique's case": swap("flight", "Flight"),
    "a sprite's case": swap("bob", "BOB"),
    "thousands": swap("5000", "5,000"),
    "a quoted number": swap("5000", '"5000"'),
    "curly quotes": swap("5000", "“5000”"),
    "a leading zero": swap("speed: 10", "speed: 010"),
    "one move": swap("[ember-shot]", "ember-shot"),
    "document marks": f"---\n{CLEAN}...\n".encode(),
    "an anchor": b"_base: &b {speed: 10, pl: 1}\n" + swap("speed: 10", "<<: *b"),
    "an anchor under any key": b"templates:\n  a: &b {speed: 10}\n" + swap("speed: 10", "<<: *b"),
    "a scalar anchor": swap("pl: 10\n", "pl: &ten 10\n").replace(b"speed: 10", b"speed: *ten"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_loads_as_the_clean_file_does(write, variant):
    clean, other = load([write(CLEAN)]), load([write(VARIANTS[variant])])
    assert clean.characters["zoe"].name == "Zoë"
    assert (other.characters, other.moves) == (clean.characters, clean.moves)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "José", "Ñu", "Müller", "Zoë’s twin"])
def test_one_accent_in_a_short_file_is_read_as_written(write, name, encoding):
    pack = write(f"characters:\n  x:\n    name: {name}\n    pl: 1\n".encode(encoding))
    assert load([pack]).characters["x"].name == name


@pytest.mark.parametrize(
    "name", ["No", "17", "on", "1:30", "2024-13-45", "悟空", "−40", "≥3", "×2"]
)
def test_a_name_is_text(write, name):
    catalogue = load([write(f"characters:\n  x:\n    pl: 1\n    name: {name}")])
    assert catalogue.characters["x"].name == name


def test_thousands_survive_braces(write):
    sheet = load([write("characters: {17: {pl: 1,000,000, hp: 2,500}}")]).characters["17"]
    assert (sheet.name, sheet.pl, sheet.hp) == ("17", 1_000_000, 2500)


@pytest.mark.parametrize("second", ["\t\t\t  ", "\t\t\t\t"])
def test_tabs_can_indent_the_fields_of_a_list_item(write, catalogue, second):
    id, campaign = next(iter(catalogue.campaigns.items()))
    boss = campaign.bosses[0]
    figures = ("pl", "hp", "energy", "usual_pl", "usual_hp", "usual_energy")
    rows = "".join(f"{second}{figure}: 7\n" for figure in figures)
    text = f"campaigns:\n\t{id}:\n\t\tbosses:\n\t\t\t- foe: {boss.foe}\n{rows}"
    pack = write(f"{text}{second}scene: {boss.scene}".encode())
    assert [boss.pl for boss in load([pack]).campaigns[id].bosses] == [7]


@pytest.mark.parametrize("data", [b"", b"\n\n", b"# soon", codecs.BOM_UTF8, b"moves:\n", b"---"])
def test_an_empty_file_changes_nothing(write, catalogue, data):
    assert load([write(data)]).moves == catalogue.moves


def test_backups_hidden_files_and_pipes_are_ignored(write):
    mods = write(CLEAN, "mods/pack/ZOE.YML").parent.parent
    junk = (".a.yaml", "a.yaml~", "a.yaml.bak", "#a.yaml#", "._a.yaml", ".git/a.yaml", "a.txt")
    for folder in ("mods", "mods/pack"):
        for name in junk:
            write("{{{", f"{folder}/{name}")
    if hasattr(os, "mkfifo"):
        os.mkfifo(mods / "pipe.yaml")
        os.mkfifo(mods / "pack" / "pipe.yaml")
    catalogue = load(mods=packs_in(mods))
    assert "zoe" in catalogue.characters and not catalogue.left_out


def test_a_number_lost_to_a_comment_is_a_warning(write):
    catalogue = load([write("characters:\n  x:\n    name: Android #17\n    pl: 1 #weak")])
    [warning] = [each for each in catalogue.warnings if "characters.x" in each.field]
    assert warning.place.line == 3 and "'#17' as a comment" in warning.cause
