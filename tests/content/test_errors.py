import pytest

from game.content import layers, packs
from game.content.loader import load
from game.content.reading import text, yaml_nodes


def test_errors_of_every_stage_come_at_once(errors):
    found = errors("""
        characters:
          kale:
            pl: -5
            sped: 10
            hp: 0
            moves:
              - masenko
              - solar-flair
            look: {sprite: spikey}
        moves:
          dodge:
            pl: lots
          ember:
            pl: 1
            pl: 2
            aliases:
              - hot
              - block
    """)
    expected = [
        (3, "characters.kale.pl", "negative"),
        (4, "characters.kale", "Did you mean 'speed'?"),
        (5, "characters.kale.hp", "at least 1"),
        (8, "characters.kale.moves", "Did you mean 'solar-flare'?"),
        (9, "characters.kale.look.sprite", "Did you mean 'spiky'?"),
        (11, "moves.dodge", "word of the game"),
        (12, "moves.dodge.pl", "not a number"),
        (15, "moves.ember", "first on line 14"),
        (18, "moves.ember.aliases", "word of the game"),
    ]
    assert [(each.place.line, each.field) for each in found] == [row[:2] for row in expected]
    for problem, (_, _, cause) in zip(found, expected, strict=True):
        assert cause in problem.cause and problem.place.file.endswith("pack.yaml")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("damage: .nan", "not a number"),
        ("damage: .inf", "not a number"),
        ("damage: true", "not a number"),
        ("damage: 5.000", "ambiguous"),
        ("damage: 1.5", "whole number"),
        ("damage: " + "9" * 5000, "not a number"),
        ("name: a\x1b[31m", "control character"),
        ('name: "a\\e[31m"', "control character"),
        ('name: "a\\nb"', "one line"),
        ("name: LP", "word of the game"),
        ("name: Zanzoken", "word of the game"),
        ("word: counter", "word of the game"),
        ("colour: #ff0000", "as a comment"),
        ("colour: fiery", "'#ff8800'"),
        ("traits: homming", "Did you mean 'homing'?"),
        ("technique: fligt", "Did you mean 'flight'?"),
        ("id: other", "The id is the key"),
        ("PL: 2", "given twice"),
        ("name: [a, b]", "One value"),
        ("name: a: b", "quote text that has a colon"),
        ("numbers: {a: #ff0000}", "put a colour in quotes"),
        ("name: !!python/object/apply:os.getcwd []", "tag"),
        ("name: !include other.yaml", "tag"),
        ("name: *nothing", "anchor"),
        ("\tdamage: 1", "ambiguous"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_one_fault_is_one_error_at_its_line(errors, line, cause):
    [problem] = errors(f"moves:\n  ember:\n    pl: 1\n    {line}\n".encode())
    assert problem.place.line == 4 and cause in problem.cause
    assert str(problem).isprintable()


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("charcters: {a: &a {pl: 1}}", "Did you mean 'characters'?"),
        ("characters: {kale: {}}", "required"),
        ("characters: {kale: 5000}", "key: value"),
        ("characters: {goten: {items: {senzu: 1, bean: 2}}}", "given twice"),
        ("sprites: {spiky: {idle: ''}}", "at least one pixel"),
        ("sprites: {spiky: {idle: 'hhz'}}", "'z' is not in the palette"),
        ("sprites: {spiky: {palette: {h: fiery}}}", "'#ff8800'"),
        ("backdrops: {dojo: {sky: []}}", "at least 1"),
        ("paces: {fitted: {warmup_words: []}}", "at least one word"),
        ("paces: {classic: {beat: 0}}", "at least 0.05"),
        ("rules: {standard: {gap_step: 0}}", "at least 1"),
        ("rules: {standard: {reference: {hp: 0}}}", "at least 1"),
        ("rules: {standard: {defences: {ki: [doge]}}}", "Did you mean 'dodge'?"),
        ("rules: {standard: {defences: {ki: [match]}}}", "Only a combo"),
        ("economies: {standard: {bands: [1,000]}}", "two numbers"),
        ("forms: {oozaru: {made_of: oozaru}}", "itself"),
    ],
)
def test_a_pack_cannot_break_what_the_game_relies_on(errors, pack, cause):
    [problem] = errors(pack)
    assert cause in problem.cause and problem.place.file.endswith("pack.yaml")


def test_a_bad_pixel_is_reported_on_its_row(errors):
    [problem] = errors("sprites:\n  spiky:\n    idle: |\n      hh\n      hz\n      hh\n")
    assert problem.place.line == 5


def test_a_move_above_its_owners_pl_is_a_warning_at_its_line(write):
    pack = write("""
        characters:
          kale:
            pl: 600
            forms: [super-saiyan]
            moves:
              - bukujutsu
              - D-Disk
    """)
    [warning] = [each for each in load([pack]).warnings if each.place.file == str(pack)]
    assert warning.place.line == 7 and "needs PL 1,000" in warning.cause


def test_a_broken_file_does_not_make_its_entries_look_unknown(write, errors):
    write("moves:\n  ember: {pl: 1", "pack/a.yaml")
    pack = write("characters: {kale: {pl: 1, moves: [ember, nothing]}}", "pack/b.yaml").parent
    first, second = errors(pack)
    assert "not valid YAML" in first.cause and "'nothing'" in second.cause


def test_a_link_out_of_the_pack_is_not_read(write, errors):
    outside = write("moves: {secret: {pl: x}}", "outside/a.yaml")
    pack = write("", "pack/a.yaml").parent
    (pack / "file.yaml").symlink_to(outside)
    (pack / "folder").symlink_to(outside.parent)
    assert [each.cause for each in errors(pack)] == ["This links to outside its pack."] * 2


def laughs():
    rows = [f"_{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["_0: &a0 [x]", *rows])


def merges():
    rows = [f"_{n}: &a{n} {{<<: *a{n - 1}}}" for n in range(1, 400)]
    return "\n".join(["_0: &a0 {pl: 1}", *rows, "moves: {x: *a399}"])


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "#" * (text.LARGEST_FILE + 1), text.LARGEST_FILE),
        (lambda: "[" * 100_000, yaml_nodes.DEEPEST),
        (merges, yaml_nodes.DEEPEST),
        (laughs, yaml_nodes.MOST_NODES),
    ],
)
def test_past_a_limit_is_a_refusal_that_names_it(errors, make, limit):
    [problem] = errors(make().encode())
    assert f"limit of {limit:,}" in problem.cause


@pytest.mark.parametrize(
    ("module", "limit"),
    [(yaml_nodes, "MOST_NODES"), (layers, "LARGEST_PACK"), (packs, "MOST_FILES")],
)
def test_the_files_of_a_pack_share_its_limits(write, monkeypatch, module, limit):
    pack = [write("moves: {}", f"pack/{n}.yaml") for n in range(30)][0].parent  # noqa: RUF015
    monkeypatch.setattr(module, limit, 20)
    [problem] = layers.read_pack(pack).problems
    assert "limit of 20" in problem.cause
