"""`{add: [...], remove: [...]}` in place of a list."""

import pytest

from game.content.loader import load

KALE = "characters: {kale: {pl: 9000, moves: [masenko, destructo-disc]}}\n---\n"


@pytest.mark.parametrize(
    ("edit", "moves"),
    [
        ("{add: [kamehameha]}", ("masenko", "destructo-disc", "kamehameha")),
        ("{Add: Kamehameha, remove: D-Disk}", ("masenko", "kamehameha")),
        ("{add: [Masenko]}", ("masenko", "destructo-disc")),
        ("{add: [masenko], remove: [masenko]}", ("destructo-disc", "masenko")),
    ],
)
def test_a_list_is_edited_by_id_name_or_alias(write, edit, moves):
    catalogue = load([write(f"{KALE}characters: {{kale: {{moves: {edit}}}}}")])
    assert catalogue.characters["kale"].moves == moves and not catalogue.warnings


def test_two_packs_add_to_one_list(write, catalogue):
    text = "moves: {%s: {pl: 1}}\ncharacters: {goten: {moves: {add: %s}}}"
    packs = [write(text % (id, id), f"{id}.yaml") for id in ("zip", "zap")]
    own = catalogue.characters["goten"].moves
    assert load(packs).characters["goten"].moves == (*own, "zip", "zap")


def test_an_edit_starts_from_what_is_inherited_or_the_default(write, catalogue):
    text = """
        rules: {mine: {heavy_bars: {add: [wave]}}}
        drills: {mine: {attack: {add: [punch]}}}
    """
    [drill, *_] = catalogue.drills
    edited = load([write(text.replace("drills: {mine", f"drills: {{{drill}"))])
    assert edited.rules["mine"].heavy_bars == (*catalogue.rules["standard"].heavy_bars, "wave")
    assert edited.drills[drill].attack == (*catalogue.drills[drill].attack, "punch")


def test_an_item_with_fields_is_removed_by_any_of_them(write):
    text = """
        pack: {}
        abilities: {mend: {when: turn, do: [{hp: +5}, {energy: +5}]}}
        ---
        abilities: {mend: {do: {remove: [{hp: +5}], add: [{remove: mend}]}}}
    """
    first, second = load([write(text)]).abilities["mend"].do
    assert (first.energy, second.remove) == (5, "mend")


def test_removing_what_is_not_there_is_a_warning(write):
    [warning] = load([write(KALE + "characters: {kale: {moves: {remove: masenco}}}")]).warnings
    assert warning.place.line == 3 and "Did you mean 'masenko'?" in warning.cause


def test_an_edit_removes_only_so_many(errors):
    [problem] = errors(f"characters: {{goten: {{aliases: {{remove: [{'a, ' * 101}]}}}}}}")
    assert problem.cause.startswith("This removes over 100.")


def test_an_edit_takes_only_add_and_remove(errors):
    [problem] = errors("characters: {goten: {moves: {add: [masenko], drop: [x]}}}")
    assert problem.cause == "'drop' is not add or remove."
