import pytest

from game.workshop.entries import model_for, trial_duel
from game.workshop.field_help import field_help, keys_above, with_choice
from game.workshop.files import ChangedOutside, EditedFile, outside_editor


def test_a_save_keeps_comments_and_line_ends(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes("# Zoë's\r\nmoves: {}  # none\r\n".encode("cp1252"))
    file = EditedFile(path)
    file.save(file.text + "# more\n")
    assert path.read_bytes() == "# Zoë's\r\nmoves: {}  # none\r\n# more\r\n".encode("cp1252")
    assert not file.changed_outside


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_save_keeps_the_encoding_and_each_line_its_own_end(tmp_path, encoding):
    path, text = tmp_path / "a.yaml", "# Zoë's café\r\nmoves:\n  a: {pl: 1}\r\n# end"
    path.write_bytes(text.encode(encoding))
    file = EditedFile(path)
    file.save(file.text.replace("pl: 1", "pl: 2"))
    assert path.read_bytes() == text.replace("pl: 1", "pl: 2").encode(encoding)
    file.save(file.text + " 孫")
    assert EditedFile(path).text == file.text and "Zoë's café" in file.text


def test_a_save_never_overwrites_an_outside_edit(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text("# one")
    file = EditedFile(path)
    path.write_text("# two")
    with pytest.raises(ChangedOutside):
        file.save("# mine")
    assert path.read_text() == "# two"


def test_a_save_never_reaches_the_installed_content(tmp_path, monkeypatch):
    installed = tmp_path / "content"
    installed.mkdir()
    (installed / "moves.yaml").write_text("# built in")
    monkeypatch.setattr("game.workshop.files.built_in_folder", lambda: installed)
    (tmp_path / "link.yaml").symlink_to(installed / "moves.yaml")
    with pytest.raises(PermissionError):
        EditedFile(tmp_path / "link.yaml").save("# mine")
    assert (installed / "moves.yaml").read_text() == "# built in"


def test_a_missing_editor_is_named(monkeypatch):
    monkeypatch.setenv("VISUAL", "no-such-editor --wait")
    with pytest.raises(OSError, match="no-such-editor"):
        outside_editor()


@pytest.mark.parametrize(
    ("line", "choice", "written"),
    [
        ("moves: [masenko]  # mine", "saurken", "moves: [masenko, saurken]  # mine"),
        ("moves: masenko", "saurken", "moves: [masenko, saurken]"),
        ("forms: []", "kaioken", "forms: [kaioken]"),
        ("items: {senzu: 1}", "scouter: 1", "items: {senzu: 1, scouter: 1}"),
        ("look: {hair: x, sprite: bob}", "kid", "look: {hair: x, sprite: kid}"),
        ("partner:", "goten", "partner: goten"),
        ("", "regen:", "regen: "),
    ],
)
def test_a_choice_is_written_into_its_line(catalogue, line, choice, written):
    lines = ["characters:", "  kale:", "    pl: 1", f"    {line}"]
    help = field_help(catalogue, keys_above(lines, 3, len(lines[3])))
    assert choice in help.choices
    assert with_choice(lines[3], help, choice) == f"    {written}"


def test_every_move_and_form_can_be_tried(catalogue):
    for move in catalogue.moves.values():
        duel = trial_duel(catalogue, move, "normal")
        assert move.id in duel.you.moves and move.pl <= duel.you.pl and duel.foe.id != duel.you.id
    for form in catalogue.forms.values():
        assert form.id in model_for(catalogue, form).forms
