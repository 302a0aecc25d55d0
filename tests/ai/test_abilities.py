"""The AI understands abilities by playing them. Each test has a control without the ability."""

from dataclasses import replace

import pytest

from game.ai.foe import AiFighter
from game.rules.match import Match
from game.simulation.fight import fight_out
from tests.support.ability_fights import book_with
from tests.support.ai_fights import FOE, PLAYER, Dojo, thinker
from tests.support.ring import house, sheet

SEEDS = range(3)
POISON = """
    poison: {when: turn, do: {hp: -40}}
    venom: {when: hits, do: {give: poison, to: foe, turns: 4}}
"""


def choices(book, **position):
    """What it would do, as a move's id or else the verb, over a few seeds."""
    commands = [Dojo(book=book, foe=thinker(seed), **position).choice() for seed in SEEDS]
    return {command.subject or command.verb for command in commands}


@pytest.mark.parametrize(("hp", "heals"), [(1000, False), (900, False), (600, True), (450, True)])
def test_it_heals_when_that_pays(hp, heals):
    book = book_with(
        "mend: {when: used, do: {hp: 400}}",
        moves="wind: {pl: 1000, technique: effect, uses: 1, abilities: mend}",
    )
    chosen = choices(book, ann={"moves": ("zap", "wind")}, hp=(hp, None))
    assert chosen == {"wind"} if heals else "wind" not in chosen


def test_it_poisons_early_and_not_again_until_that_gains_something():
    book = book_with(POISON, moves="sting: {pl: 1000, damage: 270, abilities: venom}")
    harmless = book_with(POISON, moves="sting: {pl: 1000, damage: 270}")
    ann, bo = {"moves": ("zap", "sting")}, {"hp": 1500}
    assert choices(book, ann=ann, bo=bo) == {"sting"}
    assert "sting" not in choices(harmless, ann=ann, bo=bo)

    lasting = book_with(
        POISON.replace(", turns: 4", ""), moves="sting: {pl: 1000, damage: 270, abilities: venom}"
    )
    dojo = Dojo(ann, bo, book=lasting)
    dojo.foe_attacks("sting", "")
    dojo.recorded.say(PLAYER, "pass")
    assert dojo.choice().subject != "sting"


@pytest.mark.parametrize(("feeds", "prefers"), [("ki", "combo"), ("combo", "zap")])
def test_it_avoids_feeding_a_foe_that_grows(feeds, prefers):
    book = book_with(f"rage: {{when: hurt, if: {{attack: {feeds}}}, do: {{pl: 2000}}}}")
    assert choices(book, bo={"abilities": ("rage",)}) == {prefers}


@pytest.mark.parametrize(
    "ability",
    [
        "{when: hurt, do: {pl: 3000}}",
        "{when: hurt, do: {hp: -150, to: foe}}",
        "{when: hurt, if: {hp_at_most: 95%}, uses: 1, do: [{hp: 400}, {form: kaioken}]}",
        "{if: {hp_at_most: 95%}, modify: {damage_dealt: 100}}",
    ],
)
def test_it_still_attacks_a_foe_whom_every_hit_provokes(ability):
    chosen = choices(book_with(f"x: {ability}"), bo={"abilities": ("x",)})
    assert chosen <= {"zap", "combo"}


@pytest.mark.parametrize(("worth", "typed"), [(70, "duck"), (10, "dodge")])
def test_it_uses_a_new_word_if_that_is_the_better_one(worth, typed):
    book = book_with(f"low: {{words: {{duck: {worth}}}}}")
    dojo = Dojo({"abilities": ("low",), "energy": 0}, first=PLAYER, book=book)
    assert set(dojo.answer_to("zap")) - {"counter"} == {typed}


def test_a_resumed_foe_decides_as_one_that_never_left():
    book = book_with(POISON, moves="sting: {pl: 1000, abilities: venom}")
    sheets = tuple(sheet(id, moves=("zap", "sting")) for id in ("ann", "bo"))
    match, seen = Match(book, house().rules["saga"], sheets), []
    foes = tuple(AiFighter(house(), "normal", seat, 1) for seat in (FOE, PLAYER))
    fight_out(match, foes, lambda fight, _: seen.append(fight))
    turns = [fight for fight in seen if fight.actor == FOE and not fight.count]
    assert len(turns) > 2
    for fight in turns[::-1]:
        assert thinker().choose(fight._replace(match=replace(match))) == thinker().choose(fight)


# The abilities below are kept apart from those that the AI's prices were designed on.


def test_it_drinks_an_antidote_only_when_badly_poisoned():
    abilities = """
        rot: {when: turn, do: {hp: -90}}
        cursed: {when: start, do: {give: rot}}
        purge: {when: used, do: {remove: rot}}
    """
    book, ann = (
        book_with(abilities, items="antidote: {abilities: purge}"),
        {"items": {"antidote": 1}},
    )
    assert choices(book, ann=ann | {"abilities": ("cursed",)}) == {"antidote"}
    assert "antidote" not in choices(book, ann=ann)


@pytest.mark.parametrize(("bonus", "worth_a_turn"), [(90, True), (10, False)])
def test_it_spends_a_turn_on_a_boost_only_if_that_repays_it(bonus, worth_a_turn):
    abilities = f"""
        keen: {{modify: {{damage_dealt: {bonus}}}}}
        hone: {{when: used, do: {{give: keen, turns: 4}}}}
    """
    book = book_with(abilities, moves="focus: {pl: 100, technique: effect, abilities: hone}")
    assert (choices(book, ann={"moves": ("zap", "focus")}) == {"focus"}) == worth_a_turn


def test_it_takes_a_weaker_blast_for_its_stun():
    moves = "jolt: {pl: 1000, damage: 260, abilities: x}"
    stuns = book_with("x: {when: hits, do: {stun: 1, to: foe}}", moves=moves)
    assert choices(stuns, ann={"moves": ("zap", "jolt")}) == {"jolt"}
    assert "jolt" not in choices(book_with("x: {}", moves=moves), ann={"moves": ("zap", "jolt")})


def test_it_shuns_recoil_that_would_open_it_to_a_finisher():
    book = book_with(
        "x: {when: hits, do: {hp: -60}}", moves="ram: {pl: 1000, damage: 450, abilities: x}"
    )
    ann, bo = {"moves": ("zap", "ram")}, {"moves": ("pebble",)}  # too weak to cancel a ram
    assert choices(book, ann=ann, bo=bo) == {"ram"}
    assert "ram" not in choices(book, ann=ann, bo=bo, hp=(550, None))


def test_it_enters_a_form_for_the_ability_alone():
    forms = "shell: {multiplier: 1, abilities: x}"
    armoured = book_with("x: {modify: {damage_taken: -80}}", forms=forms)
    assert choices(armoured, ann={"forms": ("shell",)}) == {"shell"}
    assert "shell" not in choices(book_with("x: {}", forms=forms), ann={"forms": ("shell",)})


def test_it_answers_with_a_moves_own_word_and_never_a_forbidden_one():
    abilities = "low: {words: {hop: 45}}\nclose: {forbids: [dodge]}"
    book = book_with(
        abilities, moves="sweep: {pl: 1000, abilities: low}\njab: {pl: 1000, abilities: close}"
    )
    for move, word in (("sweep", "hop"), ("jab", "block"), ("zap", "dodge")):
        dojo = Dojo({"energy": 0}, {"moves": (move,)}, first=PLAYER, book=book)
        assert set(dojo.answer_to(move)) - {"counter"} == {word}


def test_it_parries_a_combo_with_a_word_when_that_beats_matching():
    book = book_with("x: {if: {attack: combo}, words: {parry: 160}}")
    dojo = Dojo({"abilities": ("x",)}, first=PLAYER, book=book)
    assert set(dojo.answer_to("LP RK RP LK LP RP")) - {"counter"} == {"parry"}


@pytest.mark.parametrize(("prize", "blocks"), [(300, 2), (1, 0)])
def test_it_types_the_words_that_an_ability_counts_when_the_prize_pays(prize, blocks):
    counts = f"wall: {{when: defends, if: {{typed: {{block: 2}}}}, do: {{hp: -{prize}, to: foe}}}}"
    ann = {"abilities": ("wall",), "energy": 0}
    words = Dojo(ann=ann, bo={"hp": 2000}, book=book_with(counts), first=PLAYER).answer_to("zap")
    assert words.count("block") == blocks and "dodge" in words
