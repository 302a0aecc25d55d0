"""What a player is shown of abilities: descriptions, lists, hints and the menu."""

import pytest

from game.play.guidance.hints import hints
from game.play.guidance.menu import menu
from game.rules.abilities.description import describe
from game.rules.abilities.listing import fighter_abilities, sheet_abilities
from game.rules.match import Start
from tests.support.ability_fights import book_with, spar
from tests.support.ring import PLAIN

POISON = "poison: {name: Poison, when: turn, do: {hp: -40}}\n"


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (
            "when: hurt, if: {hp_at_most: 60%}, uses: 1, do: [{hp: 1200}, {say: Not yet.}]",
            "After taking damage, if HP is at most 60%: +1,200 HP; “Not yet.” Once a match.",
        ),
        (
            "when: hits, do: {give: poison, turns: 3, energy: -10%, to: foe}",
            "After dealing damage: the foe gets −10% energy, gains Poison for 3 turns.",
        ),
        (
            "when: start, do: [{form: oozaru, remove: poison}, {stun: 1, to: foe}]",
            "At the bell: loses Poison, becomes Oozaru; the foe is stunned for 1 turn.",
        ),
        (
            "if: {lacks: kaioken, foe: {has: poison}}, modify: {damage_taken: -40, dodge: -5}",
            "If the bearer is not in Kaio-ken and the foe has Poison:"
            " −40 damage taken; dodges take off 5 less.",
        ),
        (
            "modify: {cost: 50, beat: 120}, words: {duck: 70}, forbids: [dodge, senzu]",
            "Moves cost 50% of the usual energy; beats last 120% as long;"
            " the word `duck` takes off 70; cannot use dodge, senzu.",
        ),
        (
            "if: {tail: true, foe: {tail: false}}, modify: {dodge: 5}",
            "If the bearer has a tail and the foe has no tail: dodges take off 5 more.",
        ),
        ("about: Only a mark.", "Does nothing by itself."),
    ],
)
def test_a_description_is_made_from_the_data(fields, text):
    book = book_with(f"{POISON}x: {{{fields}}}")
    assert describe(book.abilities["x"], book) == text


def test_the_list_gives_sources_turns_and_uses():
    abilities = """
        venom: {name: Venom, when: hits, do: {give: poison, to: foe, turns: 3}}
        grit: {when: hurt, uses: 2, do: {hp: 10}}
        low: {words: {duck: 70}}
        poison: {when: turn, do: {hp: -40}}
    """
    ring = spar(
        abilities,
        "A: zap []",
        a="venom",
        b="grit",
        bo={"forms": ("kaioken",), "items": {"scouter": 1}, "moves": ("saw",)},
        forms="kaioken: {abilities: low}",
        items="scouter: {abilities: low}",
        moves="saw: {abilities: low}",
    )
    listed = fighter_abilities(ring.now, 1)
    assert [(each.ability.id, *each[2:]) for each in listed] == [
        ("poison", "status", "Venom", True, None, 2),
        ("grit", "character", "Bo", True, 1, None),
        ("low", "form", "Kaio-ken", False, None, None),
        ("low", "item", "Scouter", True, None, None),
        ("low", "move", "saw", True, None, None),
    ]
    assert listed[-1].description == "The defender's word `duck` takes off 70."
    before = sheet_abilities(ring.now.match.book, ring.b.kit.sheet)
    assert before == [listed[1]._replace(uses_left=2), *listed[2:]]


def test_abilities_that_are_off_are_listed_as_not_in_force():
    ring = spar(POISON, a="poison", rules="standard")
    assert [each.in_force for each in fighter_abilities(ring.now, 0)] == [False]


def test_hints_follow_new_words_bonuses_and_forbids():
    ability = "x: {name: X, words: {duck: 70, roll: 40}, modify: {block: 5}, forbids: dodge}"
    ring = spar(ability, "A: anvil", b="x", bo=PLAIN)
    assert [(hint.word, hint.effect, hint.ability) for hint in hints(ring.now)] == [
        ("block", "−35", ""),
        ("duck", "−70", "X"),
        ("roll", "−40", "X"),
        ("counter", "hit back", ""),
    ]


def test_a_hint_gives_the_whole_price_of_taking_off():
    ring = spar("", "A: zap", bo={"energy": 4})
    assert [(hint.energy, hint.burn) for hint in hints(ring.now) if hint.word == "fly"] == [
        (10, 60)
    ]


def test_the_menu_offers_effect_moves_and_items_and_not_what_is_only_held():
    abilities = """
        mend: {when: used, do: {hp: 300}}
        dose: {when: used, do: {give: poison, turns: 3, to: foe}}
        poison: {name: Poison, when: turn, do: {hp: -40}}
        ache: {when: turn, do: {give: poison}}
        padded: {modify: {damage_taken: -40}}
    """
    ring = spar(
        abilities,
        b="ache",
        moves="wind: {pl: 2000, technique: effect, uses: 1, abilities: mend}",
        items="vial: {abilities: dose}\nvest: {abilities: padded}",
        ann={"moves": ("wind",), "items": {"vial": 2, "vest": 1}},
        starts=(Start(800), Start()),
    )
    rows = {row.label: (row.effect, row.energy, row.uses_left) for row in menu(ring.now)}
    assert (rows["Wind"], rows["Vial"]) == (("+200 HP", 200, 1), ("foe Poison 3", 0, 2))
    assert rows["Pass"] == ("", 0, None) and "Vest" not in rows
