"""Bytes to keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from game.ui.terminal.decoder import Decoder
from game.ui.terminal.keys import rename


def keys(*reads, encoding="utf-8"):
    decoder = Decoder(encoding)
    found = [message for data in reads for message in decoder.feed(data)] + decoder.flush()
    for message in found:
        if isinstance(message, events.Key):
            rename(message)
    return [getattr(each, "key", None) or getattr(each, "text", type(each)) for each in found]


@pytest.mark.parametrize(
    ("data", "meant"),
    [
        (b"\x1b3", ["escape", "3"]),
        (b"\x1b\r", ["escape", "enter"]),
        (b"\x1bP", ["escape", "p"]),
        (b"\x1b\x1b[A", ["escape", "up"]),
        (b"\x1b[Aa\x1bOP", ["up", "a", "f1"]),
        (b"a\r\nb\n", ["a", "enter", "b", "enter"]),
        (b"L", ["l"]),
        ("ЙЛ".encode(), ["q", "k"]),
        (b"\x1b\x7f", ["ctrl+w"]),
        (b"\x1b[200~a\x1b[Ab\x1b[201~c", ["a\x1b[Ab", "c"]),
        (b"\x1b[200~never closed", ["never closed"]),
        (b"\x1b[<0;3;4M", [events.MouseDown]),
    ],
)
def test_keys_that_arrive_together_keep_their_meaning(data, meant):
    assert keys(data) == meant


@pytest.mark.parametrize(
    ("sequence", "meant"),
    [
        ("13;2", ["enter"]),
        ("127;2", ["backspace"]),
        ("127;5", ["ctrl+w"]),
        ("32;2", ["space"]),
        ("9;2", ["shift+tab"]),
        ("27", ["escape"]),
        ("57413", ["plus"]),
        ("57412;129", ["minus"]),
        ("57414", ["enter"]),
        ("57402;129", ["3"]),
        ("57419", ["up"]),
        ("113;69", ["ctrl+q"]),  # with Caps Lock on
        ("1081;5", ["ctrl+q"]),
        ("1590::113;5", ["ctrl+q"]),
        ("0;;23403:24735:31354:12372:12367:12358", [*"孫悟空ごくう"]),
        ("57441;2", []),  # Shift alone
        ("97;1:3", []),  # a release
    ],
)
def test_the_kitty_protocol_gives_the_same_keys(sequence, meant):
    assert keys(f"\x1b[{sequence}u".encode()) == meant


@pytest.mark.parametrize(
    "stray",
    [
        b"\xe9",
        b"\xff\xfe",
        b"\x1b[?1;2c",
        b"\x1b[24;80R",
        b"\x1b[99999999999u",
        b"\x1b[55296u",
        b"\x1b[48;1;1;1;1t",
        b"\x1b[" + b"1;" * 40 + b"z",
        b"\x1b]11;rgb:0000/0000/0000\x07",
        b"\x1bP>|tmux 3.3\x1b\\",
    ],
)
def test_what_was_not_asked_for_is_dropped(stray):
    assert keys(b"a" + stray + b"b") == ["a", "b"]


def test_a_terminal_is_read_in_its_own_encoding():
    assert keys(b"\xe9", encoding="latin-1") == ["é"]


PIECES = [b"\x1b", b"[", b"O", b"]", b"1", b";", b"u", b"A", b"~", b"\x1b[200~", b"\x1b[201~"]


@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=3)).map(b"".join))
def test_after_any_bytes_and_a_pause_the_next_key_is_itself(data):
    decoder = Decoder("utf-8")
    decoder.feed(data)
    decoder.flush()
    assert decoder.patience is None
    assert [each.key for each in decoder.feed(b"\x11")] == ["ctrl+q"]


@given(st.lists(st.sampled_from(["a", "悟", "\x1b[A", "\x1bOP", "\x1b[13;2u"])), st.integers(0, 40))
def test_it_does_not_matter_where_a_read_ends(pieces, cut):
    data = "".join(pieces).encode()
    assert keys(data[:cut], data[cut:]) == keys(data)
    assert len(keys(data)) == len(pieces)
