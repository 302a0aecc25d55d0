"""Hypothesis strategies for valid abilities, and for handing them out in a match."""

from dataclasses import replace
from typing import get_args

from hypothesis import strategies as st

from game.rules.abilities.definitions import (
    Ability,
    Assist,
    Effect,
    Feint,
    FighterTest,
    Modifiers,
    Opening,
    Requirement,
    Trigger,
)
from game.rules.abilities.forbids import GAME_WORDS
from game.rules.definitions import Item, Move
from tests.support.ring import BLASTS, TECHNIQUES, house

IDS = ("one", "two", "three", "four", "five")
FORMS = ("kaioken", "oozaru", "super-saiyan", "golden-oozaru")
MOVES = (*BLASTS, *TECHNIQUES)


def some_of(definition, most, **fields):
    """A definition with a few of its fields given."""
    chosen = st.lists(st.sampled_from(sorted(fields)), min_size=1, max_size=most, unique=True)
    return chosen.flatmap(lambda names: st.builds(definition, **{n: fields[n] for n in names}))


def amounts(*numbers):
    return st.sampled_from([*numbers, *(f"{number // 10}%" for number in numbers)])


ids = st.sampled_from(IDS)
listed = st.lists(ids, max_size=3).map(tuple)
blasts = st.sampled_from([id for id in BLASTS if id != "bomb"])
limits = amounts(600, 990, 300, 0)
changes = amounts(-40, 80, -333, 250, -1, 1000, -1000)
bonuses = st.sampled_from([40, -40, 5, -500])
borne = st.lists(st.sampled_from(IDS + FORMS), min_size=1, max_size=2).map(tuple)
TESTS = {
    **dict.fromkeys(("hp_at_most", "hp_at_least", "energy_at_most", "energy_at_least"), limits),
    "round_at_least": st.integers(1, 4),
    "every": st.integers(1, 3),
    "tail": st.booleans(),
    "race": st.just("saiyan"),
    "attack": st.sampled_from(["ki", "combo", "wave", "homing"]),
    "has": borne,
    "lacks": borne,
}
requirements = some_of(Requirement, 2, foe=some_of(FighterTest, 1, **TESTS), **TESTS)
modifiers = some_of(
    Modifiers,
    3,
    **dict.fromkeys(("damage_dealt", "damage_taken", "dodge", "block", "deflect"), bonuses),
    shout=bonuses,
    struggle=bonuses,
    cost=st.sampled_from([50, 0, 1000]),
    beat=st.sampled_from([150, 10, 1000]),
)
parts = some_of(
    Effect,
    2,
    **dict.fromkeys(("hp", "energy", "pl"), changes),
    give=ids,
    remove=ids,
    form=st.sampled_from(FORMS),
    stun=st.integers(1, 2),
    copy=st.just("last"),
    stagger=st.just(True),
    assist=st.builds(
        Assist, by=st.sampled_from(["Al", "5#"]), move=blasts, damage=st.none() | st.just(90)
    ),
    struggle=blasts,
    say=st.sampled_from(["Not yet.", "1", "# <-- Referee: 5", "two\nlines"]),
)


@st.composite
def effects(draw):
    effect = replace(draw(parts), to=draw(st.sampled_from(["self", "foe"])))
    return replace(effect, turns=draw(st.none() | st.integers(0, 3))) if effect.give else effect


def abilities(id):
    steps = st.lists(effects(), min_size=1, max_size=3).map(tuple)
    forbiddable = st.sampled_from([*GAME_WORDS, *MOVES, *FORMS, "senzu", "trick", "tonic"])
    return st.builds(
        Ability,
        id=st.just(id),
        name=st.sampled_from([id, "5", "A: #1"]),
        when=st.sampled_from([*get_args(Trigger)[::-1], None]),
        only_if=st.none() | requirements,
        uses=st.none() | st.integers(1, 3),
        do=steps,
        modify=st.just(Modifiers()) | modifiers,
        words=st.dictionaries(st.sampled_from(["duck", "big roll"]), st.integers(1, 200)),
        opening=st.none() | st.builds(Opening, word=st.sampled_from(["wrist", "duck"]), do=steps),
        feint=st.none() | st.sampled_from(get_args(Feint)),
        cue=st.sampled_from(["", "He grins."]),
        vanish_ms=st.sampled_from([0, 900]),
        forbids=st.lists(forbiddable, max_size=4).map(tuple),
    )


@st.composite
def handouts(draw):
    """A function that scatters random abilities over a match's fighters, moves, forms and items."""
    book = house().book
    moves, forms = dict(book.moves), dict(book.forms)
    for id in draw(st.lists(st.sampled_from(MOVES), min_size=4, max_size=8)):
        uses = moves[id].uses if moves[id].technique else draw(st.none() | st.integers(1, 2))
        moves[id] = replace(moves[id], abilities=draw(listed), uses=uses)
    moves["trick"] = Move(id="trick", name="Trick", pl=500, technique="effect", abilities=IDS)
    for id in FORMS:
        forms[id] = replace(forms[id], abilities=draw(listed))
    items = {**book.items, "tonic": Item(id="tonic", name="Tonic", abilities=(draw(ids),))}
    written = {id: draw(abilities(id)) for id in IDS}
    book = replace(book, moves=moves, forms=forms, items=items, abilities=written)
    own = draw(listed), draw(listed)
    left_out = draw(st.sets(st.sampled_from(["tells", "shouts", "struggles"]), max_size=1))
    rules = replace(house().rules["saga"], **dict.fromkeys(left_out))

    def hand_out(match):
        sheets = tuple(
            replace(
                sheet,
                abilities=theirs,
                moves=(*sheet.moves, "trick"),
                items={**sheet.items, "tonic": 2},
            )
            for sheet, theirs in zip(match.sheets, own, strict=True)
        )
        return replace(match, book=book, sheets=sheets, rules=rules)

    return hand_out
