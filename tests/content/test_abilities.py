"""Abilities in content files: what is read, what is refused, and what is warned of."""

import json
import re

import pytest

from game.content.loader import load
from game.content.reading.coerce import shape
from game.rules.fields import Percent
from game.rules.match import Match
from game.rules.techniques import TECHNIQUES
from game.transcripts.recorded_fight import RecordedFight
from tests.generators.reference import DOCS

MANUAL = DOCS / "abilities.md"


def pack(fields, holder="characters: {kale: {pl: 1, abilities: x}}"):
    """The ability's fields begin on line 3."""
    rows = "".join(f"    {row}\n" for row in fields.split("\n"))
    return f"abilities:\n  x:\n{rows}{holder}\n"


@pytest.mark.parametrize(
    ("written", "read"),
    [("-40", -40), ("−40", -40), ("+40", 40), ("'-1,200'", -1200), ("60%", "60%"), ("-5 %", "-5%")],
)
def test_an_amount_as_people_write_it(write, written, read):
    (effect,) = load([write(pack(f"When: Turn\nDo: {{HP: {written}}}"))]).abilities["x"].do
    assert effect.hp == read


def test_a_union_keeps_its_arms():
    want = shape(int | Percent | None)
    assert (want.arguments, want.optional) == ((int, Percent), True)


@pytest.mark.parametrize(
    ("fields", "line", "cause"),
    [
        ("when: hit", 3, "Did you mean 'hits'?"),
        ("when: turn\ndo:\n- {hp: 1}\n- {giv: x}", 6, "Did you mean 'give'?"),
        ("when: turn\ndo:\n- {hp: 1}\n- {turns: 2}", 6, "{give: ID, turns: 2}"),
        ("when: turn\ndo: {form: kaiokn}", 4, "Did you mean 'kaioken'?"),
        ("when: turn\ndo: {hp: lots}", 4, "is not a number"),
        ("when: turn\ndo: {hp: 9000000000}", 4, "too large"),
        ("when: turn\ndo: {stun: -1}", 4, "is negative"),
        ("when: turn\ndo: {hp: 1, to: enemy}", 4, "Choose from: self, foe."),
        ("if: {hp_at_most: -5}", 3, "is negative"),
        ("if: {hp_below: 5}", 3, "is not a field"),
        ("if:\n  foe: {has: oozaro}", 4, "Did you mean 'oozaru'?"),
        ("modify: {damage_dealt: 20%}", 3, "takes only a plain number"),
        ("modify: {beat: 5}", 3, "at least 10"),
        ("words:\n  duck: 1\n  dodge: 70", 5, "write 'modify: {dodge: 20}'"),
        ("words: {'#1': 70}", 3, "made of letters"),
        ("forbids:\n- dodge\n- senzo", 5, "Did you mean 'senzu'?"),
        ("forbids: pass", 3, "that can be forbidden"),
    ],
)
def test_a_mistake_has_its_line_and_a_way_out(errors, fields, line, cause):
    (problem,) = errors(pack(fields))
    assert problem.place.line == line and cause in problem.cause


def test_an_item_needs_an_effect_or_abilities(errors):
    assert "needs an 'effect', or 'abilities'" in errors("items: {hat: {}}")[0].cause


TICK = "when: turn\ndo: {hp: 1}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pack("do: {hp: 1}"), "Say when"),
        (pack("when: turn"), "nothing to fire"),
        (pack("when: turn\ndo: [{hp: 1}, {to: foe}]"), "does nothing"),
        (pack(f"{TICK}\nuses: 0"), "no uses"),
        (pack("modify: {dodge: 5}\nuses: 2"), "limits nothing"),
        (pack(TICK, holder=""), "nothing lists it"),
        (pack(f"{TICK}\nif: {{hp_at_most: 0%}}"), "knockout at once"),
        (pack(f"{TICK}\nif: {{hp_at_least: 1001}}"), "has only 1,000 HP"),
        (pack(f"{TICK}\nif: {{foe: {{energy_at_least: 101%}}}}"), "nobody has"),
        (pack(f"{TICK}\nif: {{hp_at_least: 60%, hp_at_most: 40%}}"), "nothing is at least"),
        (pack(f"{TICK}\nif: {{attack: ki}}"), "no attack in hand"),
        (pack(f"{TICK}\nif: {{lacks: x}}"), "its bearer has it"),
        (pack(f"{TICK}\nif: {{has: kaioken, lacks: kaioken}}"), "for and against"),
        (pack("when: start\ndo: {hp: 1}\nif: {round_at_least: 2}"), "round 1"),
        (pack("when: hurt\ndo: {hp: 1}\nif: {attack: flare}"), "a flare never"),
        (pack("when: used\ndo: {hp: 1}"), "only a move or an item"),
        (pack("when: start\ndo: {give: x}"), "cannot be lent"),
        (pack("when: start\ndo: {hp: 1}", "forms: {kaioken: {abilities: x}}"), "at the bell"),
        (pack(TICK, "moves: {masenko: {abilities: x}}"), "is a fighter's"),
        (pack("when: hits\ndo: {hp: 1}", "moves: {saurken: {abilities: x}}"), "not an attack"),
        (pack("words: {masenko: 5}"), "also names Masenko"),
        ("moves: {wind: {pl: 1, technique: effect}}", "'when: used'"),
    ],
)
def test_what_can_never_act_is_warned_of(write, text, cause):
    (warning,) = load([write(text)]).warnings
    assert cause in warning.cause and warning.place.line


def test_show_describes_an_ability(run, write):
    path = write(pack("when: turn\ndo: {hp: -40}\nabout: It itches."))
    out = run("content", "show", "abilities", "x", "--content", path)[1]
    assert "\n# Each turn: −40 HP.\n" in out and "about: It itches." in out
    shown = json.loads(run("content", "show", "abilities", "x", "--json", "--content", path)[1])
    assert (shown["description"], shown["do"][0]["hp"]) == ("Each turn: −40 HP.", -40)


def test_the_starter_checks_clean(run):
    assert run("content", "new", "abilities", "grit")[0] == 0
    assert run("content", "check")[::2] == (0, "")


@pytest.mark.parametrize(
    ("recipe", "lines", "expected"),
    [
        ("Regeneration", ["pass", "finger blast"], {"hp": 780}),
        ("Poison", ["sting", "pass", "pass"], {"foe_hp": 620}),
        ("A healing move", ["pass", "finger blast", "healing wind"], {"hp": 1000}),
        ("Growing when hit", ["pass", "finger blast"], {"pl": 7000}),
        ("A passive item", ["pass", "finger blast"], {"hp": 740}),
        ("A defence word", ["pass", "finger blast: duck"], {"hp": 770}),
        ("A second phase", ["pass", "finger blast"], {"hp": 1000, "pl": 10_000}),
        ("An opening", ["finger blast: ankle"], {"hp": 940}),
        ("A feint", ["petal storm: dodge"], {"foe_hp": 720}),
        ("An ally", ["pass", "finger blast"], {"foe_hp": 850}),
        ("A last stand", ["pass", "finger blast", "pass", "pass"], {"hp": 700, "pl": 6000}),
    ],
)
def test_each_recipe_in_the_cookbook_does_what_it_says(write, recipe, lines, expected):
    text = re.search(rf"\*\*{recipe}\b.*?```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    catalogue = load(
        [write(text), write("characters: {foe: {pl: 5000, moves: finger-blast}}", "foe.yaml")]
    )
    sheets = tuple(catalogue.characters.values())[-2:]
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["saga"], sheets))
    for line in lines:
        move, _, answer = line.partition(": ")
        recorded.say(recorded.fight.actor, move)
        while recorded.fight.count:
            recorded.open_count()
            recorded.call(3)
            recorded.hear(answer)
            recorded.close_count()
    own, foe = recorded.fight.sides
    found = {"hp": own.hp, "pl": own.pl, "foe_hp": foe.hp}
    assert {key: found[key] for key in expected} == expected


def test_the_manual_lists_each_technique_with_its_numbers():
    table = MANUAL.read_text("utf-8").partition("\n## Techniques")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([\w-]+)` \|[^|]*\|([^|]*)\|$", table, re.M)
    listed = {name: tuple(re.findall(r"`(\w+)`", numbers)) for name, numbers in rows}
    assert listed == {name: technique.numbers for name, technique in TECHNIQUES.items()}
