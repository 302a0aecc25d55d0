"""A form that needs another, a move learned in the fight, and a status with a look of its own."""

from game.campaign.strength import best_form
from game.rules.abilities.bearing import drawn_as
from game.rules.abilities.description import describe
from tests.support.ability_fights import book_with, spar

FORMS = """
warm: {multiplier: 2}
hot: {multiplier: 3, needs: warm}
moon-hot: {multiplier: 4, needs: warm, moonlit: true}
"""
IDLE = "idle: {when: turn, do: {energy: 1}}"


def climbing(script, forms=("warm", "hot"), **setting):
    return spar(IDLE, script, ann={"forms": forms, "tail": True}, forms=FORMS, **setting)


def test_a_form_is_entered_only_from_the_one_that_it_needs():
    for rules in ("standard", "saga"):
        ring = climbing("A: hot!7.1; A: warm; B: pass; A: hot; B: pass", rules=rules)
        assert ring.a.pl == 15_000
        assert ring.then("A: revert; A: hot!7.1").a.pl == 5_000


def test_a_recording_keeps_a_needed_form_that_the_fighter_lacks():
    assert climbing("A: hot!7.1", forms=("hot",)).a.form is None


def test_a_moon_brings_out_no_form_whose_need_is_unmet():
    assert climbing("A: fake moon", forms=("warm", "moon-hot")).a.form is None
    ring = climbing("A: warm; B: pass; A: fake moon", forms=("warm", "moon-hot"))
    assert ring.a.form.id == "moon-hot"


def test_the_best_form_is_one_that_can_be_reached():
    book = book_with(IDLE, forms=FORMS)
    assert best_form(book, ["hot", "kaioken"]).id == "kaioken"
    assert best_form(book, ["hot", "warm"]).id == "hot"


def test_a_learned_move_is_played_with_its_abilities():
    abilities = """
    study: {when: hurt, do: {learn: nettle}}
    rash: {when: hits, do: {to: foe, hp: -7}}
    """
    moves = "nettle: {name: Nettle, pl: 1000, abilities: [rash]}"
    plain = {"moves": ("zap",)}
    ring = spar(abilities, "A: nettle!3.3", a="study", ann=plain, bo=plain, moves=moves)
    ring.then("A: pass; B: zap []; A: nettle []")
    assert ring.b.hp == 1000 - 300 - 7
    book = ring.now.match.book
    assert describe(book.abilities["study"], book) == "After taking damage: learns Nettle."


def test_a_status_changes_its_bearers_look_while_it_lasts():
    abilities = """
    hex: {when: hits, uses: 1, do: {to: foe, give: toad, turns: 1}}
    toad: {sprite: imp}
    """
    ring = spar(abilities, "A: zap []", a="hex")
    assert [drawn_as(ring.now.match, side) for side in ring.now.sides] == ["", "imp"]
    assert drawn_as(ring.now.match, ring.then("B: pass; A: pass").b) == ""
