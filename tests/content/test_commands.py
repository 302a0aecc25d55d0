import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from game.content import layers, packs, starters
from game.content.as_written import as_data
from game.content.catalogue import KINDS
from game.content.checking import entries
from game.content.loader import load
from game.content.packs import built_in_folder
from game.content.reading import coerce, text, yaml_nodes
from game.content.schema import schema, schema_file, schema_text
from tests.generators.reference import DOCS, FIELDS, fields_page

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example-pack"
SHIPPED = [*sorted(built_in_folder().rglob("*.yaml")), *sorted(EXAMPLE.glob("*.yaml"))]
MODDING_PAGES = [
    f"{name}.md"
    for name in ("modding", "packs", "pack-files", "abilities", "art", "writing-campaigns")
]
MANUAL_EXAMPLES = [
    pytest.param(block, id=f"{page}-{number}")
    for page in MODDING_PAGES
    for number, block in enumerate(
        re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S), 1
    )
]
STALE = "Run: python tests/generators/reference.py"


def test_the_built_in_content_checks_clean(run):
    status, out, err = run("content", "check")
    assert (status, err) == (0, "") and out.startswith("OK")


def test_check_names_the_file_line_and_cause(run, write):
    pack = write("characters:\n  kale:\n    pl: lots")
    status, out, err = run("content", "check", pack)
    assert (status, out) == (1, "")
    assert err.startswith(f"{pack}:3: characters.kale.pl: 'lots' is not a number")


def test_a_broken_mod_fails_check_but_not_list(run, write):
    write("moves: {a: {}}", "home/mods/a.yaml")
    assert run("content", "check")[0] == 1
    status, out, err = run("content", "list", "moves", "--json")
    assert status == 0 and "kamehameha" in json.loads(out) and "a.yaml:1" in err


def test_show_fills_in_defaults_and_names_each_file(run, write):
    mod = write("characters: {kale: {pl: 1}}", "home/mods/kale.yaml")
    pack = write("characters:\n  kale: {pl: 2}")
    shown = json.loads(run("content", "show", "characters", "KALE", "--json", "--content", pack)[1])
    assert (shown["pl"], shown["hp"], shown["int"]) == (2, 1000, 25)
    out = run("--content", pack, "content", "show", "characters", "kale")[1]
    assert out.startswith(f"# from {mod}:1, then {pack}:2\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("list mves", "Did you mean 'moves'?"),
        ("show moves masenk", "Did you mean 'masenko'?"),
        ("check nowhere.yaml", "nowhere.yaml: No such file"),
        ("new characters goten", "already in characters"),
        ("new moves dodge", "word of the game"),
        ("new moves ../..", "needs a letter"),
    ],
)
def test_a_bad_id_exits_1_with_the_cause(run, home, words, cause):
    status, _, err = run("content", *words.split())
    assert status == 1 and cause in err and not home.exists()


@pytest.mark.parametrize("kind", KINDS)
def test_new_writes_a_commented_starter_that_works(run, home, kind):
    status, out, _ = run("content", "new", kind, "my-own")
    written = (home / "mods" / "my-own.yaml").read_text("utf-8")
    assert status == 0 and out.startswith(written) and written.count("# ") > 1
    assert "my-own" in json.loads(run("content", "list", kind, "--json")[1])
    Draft7Validator(schema()).validate(yaml.safe_load(written))


def test_new_never_overwrites(run, write):
    mine = write("# my notes", "home/mods/kale.yaml")
    assert run("content", "new", "moves", "kale")[0] == 1
    assert mine.read_text() == "# my notes"


@pytest.mark.parametrize("name", ["No", "17", "Null", "[/b]Zoë", 'A: "b" #1', "$id", "悟空"])
def test_a_starter_keeps_any_name(write, catalogue, name):
    pack = write(starters.starter(catalogue, "characters", name))
    assert load([pack]).characters[starters.id_for(name)].name == name


@pytest.mark.parametrize("kind", ["characters", "moves", "forms", "sprites", "campaigns"])
def test_a_copy_or_a_patch_of_any_entry_starts_out_the_same(write, catalogue, kind):
    entries = list(catalogue.entries(kind).values())
    texts = [starters.copy(catalogue, kind, each, f"copy {each.id}") for each in entries]
    texts += [starters.patch(kind, each) for each in entries]
    loaded = load([write("---\n".join(texts).encode())]).entries(kind)
    apart = dict.fromkeys(("id", "name", "aliases", "roster"))
    for entry in entries:
        assert loaded[entry.id] == entry
        assert as_data(loaded[f"copy-{entry.id}"]) | apart == as_data(entry) | apart


def test_the_committed_schema_is_current(run):
    assert run("content", "schema")[1] == schema_text()
    assert schema_file().read_text("utf-8") == schema_text(), STALE


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_file_points_to_the_schema_and_fits_it(path):
    source = path.read_text("utf-8")
    pointer = re.match(r"# yaml-language-server: \$schema=(\S+)", source)
    assert pointer and (path.parent / pointer[1]).resolve() == schema_file()
    Draft7Validator(schema()).validate(yaml.load(source, yaml.CSafeLoader))


@pytest.mark.parametrize("entry", [{"sped": 1}, {"pl": -1}, {"pl": "x"}, {"look": {"hair": "red"}}])
def test_the_schema_refuses_mistakes(entry):
    Draft7Validator.check_schema(schema())
    assert not Draft7Validator(schema()).is_valid({"characters": {"kale": entry}})


def test_the_manual_lists_every_field_of_the_schema():
    page = FIELDS.read_text("utf-8")
    assert page == fields_page(), STALE
    for record in schema()["definitions"].values():
        for name, field in record["properties"].items():
            assert re.search(rf"^\| `{name}` .* {re.escape(field['description'])} \|$", page, re.M)


def test_the_manual_states_the_real_limits():
    table = (
        (DOCS / "pack-files.md").read_text("utf-8").partition("## Limits")[2].partition("\n## ")[0]
    )
    limits = (text.LARGEST_FILE, layers.LARGEST_PACK, packs.MOST_FILES, packs.LARGEST_FOLDER)
    limits += (yaml_nodes.DEEPEST, yaml_nodes.MOST_NODES, coerce.MOST_REMOVED, entries.LARGEST_ART)
    assert re.findall(r"\| ([0-9,]+)", table) == [f"{limit:,}" for limit in limits]


@pytest.mark.parametrize("page", MODDING_PAGES)
def test_a_modding_pages_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", (DOCS / page).read_text("utf-8")):
        target = DOCS / (path or page)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("block", MANUAL_EXAMPLES)
def test_the_manuals_examples_load(run, write, block):
    assert run("content", "check", write(block))[::2] == (0, "")


@pytest.mark.parametrize("pack", [EXAMPLE, ROOT / "tests" / "samples" / "pack-v1"])
def test_a_pack_loads_whole(pack):
    catalogue = load([pack])
    mustard = catalogue.characters["mustard"]
    assert (mustard.pl, mustard.look.sprite, mustard.forms) == (6000, "keeper", ("full-beam",))
    assert catalogue.moves["lantern-ray"].traits == ("wide", "swift")
    assert len(catalogue.campaigns["lighthouse"].bosses) == 2


def test_the_example_pack_can_be_played_to_its_ending(run):
    assert run("content", "check", EXAMPLE)[::2] == (0, "")
    words = ("--campaign", "lighthouse", "--runs", 2, "--wpm", 60, "--jobs", 1, "--json")
    figures = json.loads(run("simulate", "campaign", "--content", EXAMPLE, *words)[1])
    assert (figures["finished"], figures["stuck"]) == (2, 0)
