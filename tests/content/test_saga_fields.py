"""Shouts, openings, feints, assists and the saga rules' figures in content files."""

import pytest

from game.content.loader import load
from game.play.guidance.glossary import explain

PATCH = "# No pack key: an older pack could not give these figures.\nrules:\n  saga:\n    "
OPENING = "opening: {word: wrist, do: {energy: 5}}"


def pack(fields, holder="characters: {kale: {pl: 1, abilities: x}}"):
    """The ability's fields begin on line 3."""
    rows = "".join(f"    {row}\n" for row in fields.split("\n"))
    return f"abilities:\n  x:\n{rows}{holder}\n"


def shouting(*syllables):
    """The syllables begin on line 4."""
    return "moves:\n  masenko:\n    shout:\n" + "".join(f"    - {each}\n" for each in syllables)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (pack("feint: wid"), 3, "Did you mean 'wide'?"),
        (pack("opening:\n  do: {hp: 1}\n  word: Dodge"), 5, "already a word of the game"),
        (pack("opening:\n  do: {hp: 1}\n  word: lp"), 5, "already a word of the game"),
        (pack("opening:\n  do: {hp: 1}\n  word: '3'"), 5, "made of letters"),
        (pack("opening:\n  word: wrist\n  do:\n  - {hp: 1}\n  - {turns: 2}"), 7, "{give: ID"),
        (pack("when: turn\ndo:\n  struggle: masenco"), 5, "Did you mean 'masenko'?"),
        (pack("when: turn\ndo:\n  struggle: solar flare"), 5, "is a technique"),
        (pack("when: turn\ndo:\n  assist:\n    by: Al\n    move: spirit bomb"), 7, "to gather"),
        (pack("opening:\n  word: wrist\n  do: {struggle: zanzoken}"), 5, "is a technique"),
        (pack("when: turn\ndo: {assist: {move: masenko}}"), 4, "required"),
        (shouting("ma", "'!'"), 5, "is empty"),
        (shouting("ma", "'#1'"), 5, "cannot be shouted"),
        (shouting("at", "2"), 5, "cannot be shouted"),
        (shouting("ma", "a" * 13), 5, "cannot be shouted"),
        (shouting("ma", "Pass"), 5, "means something else"),
        (shouting("a b c d e", "f g h i"), 3, "at most 8"),
        (PATCH + "shouts: {damge: 5}", 4, "Did you mean 'damage'?"),
        (PATCH + "struggles: {most: 0}", 4, "at least 1"),
        (PATCH + "shouts: {exposure: []}", 4, "at least 1"),
    ],
)
def test_a_mistake_has_its_line_and_a_way_out(errors, text, line, cause):
    (problem,) = errors(text)
    assert problem.place.line == line and cause in problem.cause


ON_MASENKO = "moves: {masenko: {abilities: x}}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pack("cue: He grins."), "never shown"),
        (pack(f"{OPENING}\nfeint: wide"), "the opening does"),
        (pack("opening: {word: wrist, do: []}"), "no prize"),
        (pack("opening: {word: masenko, do: {hp: 1}}"), "also names Masenko"),
        (pack("opening: {word: sway, do: {hp: 1}}\nwords: {sway: 5}"), "would hide"),
        (pack(f"{OPENING}\nif: {{attack: flare}}"), "has no opening"),
        (pack(f"{OPENING}\nuses: 0"), "no uses"),
        (pack("feint: wide\nif: {attack: combo}"), "only a ki attack"),
        (pack("feint: wide\nif: {attack: wide}"), "wide already"),
        (pack("feint: wide\nif: {race: namekian}"), "race is not"),
        (pack("feint: heavy", "moves: {tri-beam: {abilities: x}}"), "heavy already"),
        (pack("feint: wide", "moves: {shock-wave: {abilities: x}}"), "not a ki attack"),
        (pack(OPENING, "moves: {saurken: {abilities: x}}"), "not an attack"),
        (pack("vanish_ms: 900", ON_MASENKO), "only a combo"),
        (
            pack(OPENING, "  y: {feint: wide}\ncharacters: {kale: {pl: 1, abilities: [x, y]}}"),
            "always does",
        ),
    ],
)
def test_what_can_never_come_is_warned_of(write, text, cause):
    (warning,) = load([write(text)]).warnings
    assert cause in warning.cause and warning.place.line


@pytest.mark.parametrize(
    "text",
    [
        pack(f"{OPENING}\nuses: 2\ncue: He reaches out.\nif: {{attack: combo, every: 2}}"),
        pack("feint: wide\nuses: 1", ON_MASENKO),
        pack("opening: {word: wrist, do: {give: y}}", "  y: {forbids: wrist}\n" + ON_MASENKO),
        pack("when: turn\ndo: {stagger: true}\nvanish_ms: 900\nif: {attack: combo}"),
        shouting("か", "め", "हा", "Ké-ha!"),
    ],
)
def test_sound_uses_are_not(write, text):
    assert not load([write(text)]).warnings


def test_a_pack_patches_one_figure(write, catalogue):
    before = catalogue.rules["saga"]
    after = load([write(PATCH + "shouts: {damage: 77}")]).rules["saga"]
    assert vars(after.shouts) == vars(before.shouts) | {"damage": 77}
    assert after.struggles == before.struggles


@pytest.mark.parametrize("off", ["null", "~", "none", "off", "false"])
def test_a_pack_switches_one_part_off(write, off):
    saga = load([write(f"{PATCH}shouts: {off}")]).rules["saga"]
    assert saga.shouts is None and saga.tells and saga.struggles


@pytest.mark.parametrize("rules", ["standard", "saga"])
def test_every_word_is_explained_in_full_and_fits_a_tip(catalogue, rules):
    for id in catalogue.words:
        text = explain(catalogue, catalogue.rules[rules], id)
        assert "{" not in text and len(text) <= 170, text


def test_an_explanation_follows_nested_figures(write):
    catalogue = load([write(PATCH + "shouts: {damage: 77}")])
    standard, saga = catalogue.rules["standard"], catalogue.rules["saga"]
    assert "adds 77 damage" in explain(catalogue, saga, "shout")
    assert "both vanish" in explain(catalogue, standard, "blast")
    assert "both vanish" not in explain(catalogue, saga, "blast")
    assert explain(catalogue, saga, "heavy").endswith("a blast that is not heavy too.")
