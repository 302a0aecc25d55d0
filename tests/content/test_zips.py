"""A zip works as a folder does, and one that is unsafe is refused."""

import zipfile

import pytest

from game.content.layers import read_pack
from game.content.packs import LARGEST_FOLDER, MOST_FILES

FIRST, SECOND = "moves: {zap: {pl: 1}}", "moves: {zap: {name: Zoë}}".encode("cp1252")
RESOURCE_FORK = b"\0\5\x16\7\0\2"


@pytest.fixture
def zipped(tmp_path):
    def zipped(members, method=zipfile.ZIP_DEFLATED):
        path = tmp_path / "saga.zip"
        with zipfile.ZipFile(path, "w", method) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        return path

    return zipped


def said(layer):
    return [(key, each.value) for *_, draft in layer.entries for key, each in draft.value.items()]


@pytest.mark.parametrize(
    "members",
    [
        {"b.yaml": SECOND, "a.yaml": FIRST},
        {"./a.yaml": FIRST, "./B.YML": SECOND, "./README.txt": "hello"},
        {
            "Saga\\": "",
            "Saga\\more\\b.yaml": SECOND,
            "Saga\\a.yaml": FIRST,
            "Saga\\Thumbs.db": "\0",
        },
        {
            "saga/": "",
            "saga/a.yaml": FIRST,
            "saga/._a.yaml": RESOURCE_FORK,
            "saga/b.yaml": SECOND,
            "saga/.DS_Store": RESOURCE_FORK,
            "__MACOSX/saga/._b.yaml": RESOURCE_FORK,
        },
    ],
    ids=["flat", "dotted", "Windows", "macOS"],
)
def test_a_zip_reads_as_its_folder_would(zipped, members):
    layer = read_pack(zipped(members))
    assert (said(layer), layer.problems) == ([("pl", 1), ("name", "Zoë")], [])


@pytest.mark.parametrize("written", ["Zoë".encode("cp437"), "Zoë".encode(), "Zoe\u0308".encode()])
def test_a_name_in_any_encoding_is_shown_as_it_was_meant(zipped, written):
    blank = "X" * len(written)
    path = zipped({f"{blank}.yaml": "\nmoves: 3"})
    path.write_bytes(path.read_bytes().replace(blank.encode(), written))
    assert [str(each.place) for each in read_pack(path).problems] == [f"{path / 'Zoë.yaml'}:2"]


def link():
    member = zipfile.ZipInfo("link.yaml")
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "reaches outside") for name in ("../x.yaml", "a/../../x", "..\\x", "/x", "C:\\x")),
        (link(), "is a link"),
    ],
)
def test_one_that_reaches_outside_is_refused_and_leaves_nothing(zipped, run, tmp_path, name, cause):
    path = zipped({"a.yaml": FIRST, name: FIRST})
    status, _, err = run("packs", "add", path)
    assert status == 1 and cause in err and list(tmp_path.rglob("*")) == [path]


def test_one_past_a_limit_is_refused_unread(zipped):
    crowded = read_pack(zipped({str(n): "" for n in range(MOST_FILES + 1)}, zipfile.ZIP_STORED))
    assert "limit of 5,000 files" in crowded.problems[0].cause

    path = zipped({"a.yaml": FIRST, "big.bin": "x" * 54_321})
    size, claimed = (n.to_bytes(4, "little") for n in (54_321, LARGEST_FOLDER))
    path.write_bytes(path.read_bytes().replace(size, claimed))
    layer = read_pack(path)
    assert not layer.entries and "Unpacked, this zip is over" in layer.problems[0].cause

    layer = read_pack(zipped({"a.yaml": "#" * 2_000_001}))
    assert "over the limit of 2,000,000 bytes" in layer.problems[0].cause


def test_one_that_cannot_be_read_says_why(zipped):
    def cause(path):
        return read_pack(path).problems[-1].cause

    assert "no .yaml file" in cause(zipped({"kale.yaml.txt": FIRST}))
    assert "unusual way" in cause(zipped({"a.yaml": FIRST}, zipfile.ZIP_BZIP2))
    path = zipped({"a.yaml": FIRST * 9})
    whole = path.read_bytes()
    flags = whole.index(b"PK\1\2") + 8
    path.write_bytes(whole[:flags] + b"\1" + whole[flags + 1 :])
    assert "password" in cause(path)
    for length in (0, 10, len(whole) - 9):
        path.write_bytes(whole[:length])
        assert "damaged" in cause(path)


def test_no_damaged_byte_gives_an_exception_or_other_content(zipped):
    path = zipped({"a.yaml": FIRST})
    whole = path.read_bytes()
    for index in range(len(whole)):
        path.write_bytes(whole[:index] + bytes([whole[index] ^ 0xFF]) + whole[index + 1 :])
        layer = read_pack(path)
        assert layer.problems or said(layer) == [("pl", 1)]
