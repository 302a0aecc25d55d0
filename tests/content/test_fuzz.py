"""Whatever is in a content file: its values as written, or a `BadFile` that points into it."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from game.content.layers import Layer
from game.content.loader import load
from game.content.problems import BadFile
from game.content.reading.yaml_nodes import Scalar, parse

TEXT = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" "), max_size=12)
TRICKY = st.sampled_from(["No", "null", "1e3", "007", "5,000", "#fff", "*a", "a: b", "- a", ""])
DATA = st.recursive(
    TEXT | TRICKY,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT | TRICKY, inner, max_size=3),
    max_leaves=10,
)
SYNTAX = (
    *("\n", "\n  ", "\n\t", ": ", "- ", ", ", "{", "}", "[", "]", "'", '"', "#", "|", "? ", "---"),
    *("&a ", "*a", "<<: ", "!!python/x ", "%YAML 9", "5,000", "moves", "pl", "\x00", "\ud800"),
)
SOUP = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), max_size=25).map("".join)
VALUES = SOUP | st.sampled_from(["5000", "-1", "1e999", "[homing]", "{senzu: 2}", "goten", "~"])
FIELDS = {
    "moves": ("pl", "name", "traits", "aliases", "technique", "numbers", "colour"),
    "characters": ("pl", "hp", "moves", "items", "partner", "tail", "look"),
}


def data_of(node):
    if isinstance(node, Scalar):
        return node.text
    if node.mapping:
        return {data_of(key): data_of(value) for key, value in node.pairs}
    return [data_of(item) for item in node.items]


def assert_points_into(error, text):
    assert error.problems
    for problem in error.problems:
        assert problem.place.file == "fuzz"
        assert problem.place.line <= text.count("\n") + 1
        assert str(problem).replace("\n", "").isprintable()


@given(DATA, st.booleans())
def test_what_pyyaml_writes_reads_back_as_the_same_text(data, flow):
    text = yaml.safe_dump(data, allow_unicode=True, default_flow_style=flow)
    assert [data_of(node) for node in parse(text, "fuzz")] == [data]


@given(SOUP)
def test_any_text_is_read_or_is_a_bad_file(text):
    try:
        nodes = parse(text, "fuzz")
    except BadFile as error:
        assert_points_into(error, text)
    else:
        assert all(node.place.file == "fuzz" for node in nodes)


@pytest.mark.parametrize("kind", FIELDS)
@given(st.data())
def test_any_value_in_a_field_loads_or_is_a_bad_file(kind, data):
    fields = {"pl": "100", data.draw(st.sampled_from(FIELDS[kind])): data.draw(VALUES)}
    text = f"{kind}:\n  newcomer:\n" + "".join(f"    {k}: {v}\n" for k, v in fields.items())
    pack = Layer("fuzz")
    try:
        pack.add_text(text, "fuzz")
        assert "newcomer" in getattr(load(top=pack), kind)
    except BadFile as error:
        assert_points_into(error, text)
