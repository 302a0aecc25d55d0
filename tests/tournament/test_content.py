import json

import pytest

from game.cli import main
from game.content.assembly import Checks, assemble
from game.content.layers import Layer
from game.content.loader import built_in
from game.content.problems import BadFile
from game.play.tournament.content import content_of, is_modded, known_measure, missing
from game.tournament.definitions import Measure
from tests.support.tournaments import drawn

QUICK = "tournaments: {world: {weigh_in: {bouts: 1}, scaling: {most_foe_hp: 600}}}"


def with_pack(text):
    layer = Layer("pack.yaml")
    layer.add_text(f"pack: {{name: Test}}\n{text}", "pack.yaml")
    return assemble([layer], built_in(), Checks.ENTRIES)


def test_a_pack_changes_one_figure_a_rank_a_line_and_the_field():
    catalogue = with_pack("""
characters: {kale: {pl: 5000}}
tournament_ranks: {amateur: {mends: 10}}
tournaments:
  world:
    rounds: {final: {toll: 5}}
    announcer: {draw: ["Hello, {you}."]}
    field: {add: [{who: kale}], remove: [{who: cell}]}
""")
    content = content_of(catalogue)
    field = [entrant.who for entrant in content.definition.field]
    assert (content.rounds[-1].toll, content.rounds[-1].name) == (5, "final")
    assert (content.at_rank(5).mends, "kale" in field, "cell" in field) == (10, True, False)
    assert is_modded(catalogue, "goten")


def test_a_pack_that_only_adds_a_fighter_leaves_the_daily_alone(catalogue):
    modded = with_pack("characters: {kale: {pl: 5000}}")
    assert drawn(modded).state == drawn(catalogue).state
    assert (is_modded(modded, "goten"), is_modded(modded, "kale")) == (False, True)
    assert missing(catalogue, drawn(modded, "kale").state) == ["fighter kale"]


def test_a_listed_weight_stands_until_a_pack_changes_the_fighter(catalogue):
    known = catalogue.tournaments["world"].weigh_in.known
    assert set(known) >= {id for id, sheet in catalogue.characters.items() if sheet.roster}
    listed = "tournaments: {world: {weigh_in: {known: {gohan: {deals: 7, takes: 9}}}}}"
    modded = with_pack(f"moves: {{kamehameha: {{damage: 900}}}}\n{listed}")
    assert known_measure(catalogue, "goten") == known["goten"]
    assert (known_measure(modded, "goten"), known_measure(modded, "gohan")) == (None, Measure(7, 9))


def test_every_mistake_is_told_with_its_line():
    with pytest.raises(BadFile) as raised:
        with_pack("""tournaments:
  world:
    rules: standard
    field: [{who: goten}, {who: goten}]
    scaling: {least_hp: 9000}
    announcer:
      draw:
        - Fine.
        - "{winner} is here!"
tournament_ranks: {idle: {hardship: None At All}}
""")
    told = [(problem.place.line, problem.cause) for problem in raised.value.problems]
    for line, cause in (
        (4, "abilities: true"),
        (5, "needs 32 different fighters, and this has 1"),
        (5, "listed again"),
        (6, "more than `most_hp`"),
        (10, "Nobody is {winner}"),
        (11, "It changes nothing"),
        (11, "No tournament has this rank"),
    ):
        assert any(at == line and cause in text for at, text in told), (cause, told)


def test_the_simulator_plays_a_packs_fighter_the_same_way_each_time(tmp_path, capsys):
    pack = tmp_path / "pack.yaml"
    pack.write_text(f"pack: {{name: K}}\ncharacters: {{kale: {{pl: 90000}}}}\n{QUICK}")
    command = ["simulate", "tournament", "--you", "kale", "--runs", "1", "--jobs", "1", "--json"]
    reports = []
    for _ in range(2):
        assert main([*command, "--content", str(pack)]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0] == reports[1]
    assert (reports[0]["runs"], reports[0]["stuck"]) == (1, 0)
    assert reports[0]["won"] <= reports[0]["reached"][-1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tournament --rank 2", "Rank 2 is not open yet"),
        ("tournament --rank 6", "The highest is 5"),
        ("tournament --you gotten", "Did you mean 'goten'?"),
        ("simulate tournament --rank 6", "The highest is 5"),
    ],
)
def test_bad_terms_are_refused(arguments, message, capsys):
    assert main(arguments.split()) == 1
    assert message in capsys.readouterr().err
