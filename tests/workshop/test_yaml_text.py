import pytest

from game.workshop.yaml_text import YamlText

A = ("moves", "a")


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [
        ("moves:\n     a:\n      PL :  5,000  # mine\n", "pl", 12000, "PL :  12,000  # mine"),
        ("moves:\n  a:\n    pl: 5000     # lined up\n", "pl", 60, "pl: 60       # lined up"),
        ("moves: { a: { pl: 5,000,  name: No } }", "pl", 7, "{ pl: 7,  name: No }"),
        ("moves: {a: {pl: 5,000}}", "name", "no", '{pl: 5,000, name: "no"}'),
        ("moves: {a: {pl: 1}}", "name", "A, b: #c?", '{pl: 1, name: "A, b: #c?"}'),
        ("moves:\n  a:\n    pl: &low 5\n  b: {pl: *low}\n", "pl", 6, "pl: &low 6\n  b: {pl: *low}"),
        ("_: &x {pl: 1}\nmoves:\n  a: *x\n", "pl", 2, "{pl: 1}\nmoves:\n  a: {<<: *x, pl: 2}"),
        ("_: &x {n: {b: 1}}\nmoves:\n  a:\n    <<: *x\n", "n.c", 2, "*x\n    n: {b: 1, c: 2}\n"),
        ("moves:\n  a:\n    uses:  # soon\n    pl: 1\n", "uses", 2, "uses: 2  # soon\n    pl"),
        ("moves:\n\ta:\n\t\tpl:\t1\n", "uses", 2, "\t\tpl:\t1\n\t\tuses: 2\n"),
        ("moves:\n  a:\n    about: >-  # long\n      x\n\n# b\n", "about", "y", "y  # long\n\n# b"),
        (
            "moves:\n  a:\n    art: | # c\n         ab\n",
            "art",
            "c\nd",
            "# c\n         c\n         d\n",
        ),
        ("moves:\n  a:\n    do: [hp: 2]\n", "do.0.to", "foe", "do: [{hp: 2, to: foe}]"),
        ("moves:\n  a:\n    do:\n    - hp: 2 # c\n", "do.0.to", "foe", "2 # c\n      to: foe\n"),
        ("moves: {a: {pl: 1}}\n---\nmoves: {a: {}}\n", "pl", 2, "1}}\n---\nmoves: {a: {pl: 2}}"),
        ("# nothing yet", "pl", 2, "# nothing yet\nmoves:\n  a:\n    pl: 2\n"),
        ("forms:\n    b: {}\n", "pl", 2, "{}\n\nmoves:\n    a:\n        pl: 2\n"),
    ],
)
def test_a_value_is_set_in_the_style_around_it(before, field, value, after):
    text, path = YamlText(before), [int(it) if it.isdigit() else it for it in field.split(".")]
    text.set((*A, *path), value)
    assert after in str(text)
    assert YamlText(str(text)).find((*A, *path)).data() in (value, f"{value}\n", "12,000")


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: [x, y, z]  # c\n", ("a", 1), "a: [x, z]  # c\n"),
        ("a: [ x, y ]\n", ("a", 1), "a: [ x ]\n"),
        ("a: [\n  x,  # one\n  y,  # two\n]\n", ("a", 0), "a: [\n  y,  # two\n]\n"),
        ("a:\n- x  # one\n# next\n- y\n", ("a", 0), "a:\n# next\n- y\n"),
        ("a:  # c\n  - x\nb: 1\n", ("a", 0), "a: []  # c\nb: 1\n"),
        ("a:\n  - to: foe\n    hp: 1\n", ("a", 0, "to"), "a:\n  - hp: 1\n"),
        ("a:\n  - to: foe\n    hp: 1\n  - hp: 2", ("a", 0), "a:\n  - hp: 2"),
        ("a: {pl: 5,000, hp: 1,000}\n", ("a", "pl"), "a: {hp: 1,000}\n"),
        ("a:\n  x: 1\n\n# kept\nb: 2\n", ("a",), "\n# kept\nb: 2\n"),
    ],
)
def test_a_value_is_removed_with_its_own_line_alone(before, path, after):
    text = YamlText(before)
    text.remove(text.find(path))
    assert str(text) == after
