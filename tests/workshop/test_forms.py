import pytest

from game.content.catalogue import KINDS
from game.content.reading.coerce import fields_of
from game.rules.abilities.description import describe
from game.workshop.changes import NotChanged
from game.workshop.drawing import Drawing, starting_fields
from game.workshop.entry_form import EntryForm
from game.workshop.making import give, make
from game.workshop.renaming import delete, losses, rename
from game.workshop.rows import SECTIONS, rows_of

KALE = """\
# Mine.
Characters:
     kale:   &kale
          PL: 5,000   # for now
          tail: no
          moves:
          - Ember Shot    # by name
          - bukujutsu
          personality: {tricks: [ember-shot]}
moves: { ember-shot: { name: Ember Shot, pl: 1,200 } }
""".replace("\n", "\r\n")
FRIEND = "characters:\n  pan: {pl: 5000, moves: 'masenko, ember shot'}\n"


def row(form, *path):
    return next(each for each in form.rows() if each.path == path)


def choose(form, adder, label):
    choice = next(each for each in form.choices(adder) if each.label == label)
    return choice.value if hasattr(choice.value, "path") else form.choose(adder, choice)


def files(changes):
    return {path.stem: path.read_bytes().decode() for path in changes.home.mods.iterdir()}


def test_every_field_of_the_definitions_has_a_row(catalogue):
    for kind in SECTIONS:
        shown = {it.path[0] for it in rows_of(kind, next(iter(catalogue.entries(kind).values())))}
        assert shown >= fields_of(KINDS[kind]).keys() - {"id", "numbers"}


def test_a_form_changes_only_its_own_lines_and_refuses_what_cannot_be(workshop):
    changes = workshop(kale=KALE)
    form = EntryForm(changes, "characters", "kale")
    form.type(row(form, "pl"), "6 500")
    choose(form, row(form, "moves"), "Masenko")
    form.remove(row(form, "moves", 1))
    for text, cause in (("lots", "not a number"), ("0", "at least 1"), ("", "cannot be left")):
        with pytest.raises(NotChanged, match=cause):
            form.type(row(form, "hp"), text)
    assert files(changes) == {
        "kale": KALE.replace("5,000", "6,500").replace("bukujutsu", "masenko")
    }


def test_a_list_edit_stays_one(workshop):
    patch = "characters:\n  goten:\n    moves: {add: [Masenko], remove: [bukujutsu]}  # mine\n"
    changes = workshop(patch=patch)
    form = EntryForm(changes, "characters", "goten")
    first = form.entry.moves[0]
    choose(form, row(form, "moves"), "Bukujutsu")
    form.remove(row(form, "moves", form.entry.moves.index("masenko")))
    form.remove(row(form, "moves", form.entry.moves.index(first)))
    assert f"moves: {{add: [], remove: [{first}]}}  # mine" in files(changes)["patch"]


def test_an_ability_is_built_as_when_if_and_do(workshop):
    changes = workshop(kale=KALE)
    form = EntryForm(
        changes, "abilities", make(changes, "abilities", "Roots", None, ("moves", "ember-shot"))
    )
    condition = choose(form, row(form, "if"), "Foe HP at most")
    form.set(condition, form.example(condition))
    choose(form, choose(form, row(form, "do"), "Give"), "Harder Hit")
    choose(form, row(form, "do", 1, "to"), "The foe")
    form.remove(row(form, "do", 0, "energy"))
    assert describe(form.entry, changes.catalogue.book) == (
        "After dealing damage, if the foe's HP is at most 50%:"
        " the foe gains Harder Hit for 2 turns."
    )


def test_references_follow_a_new_name_in_every_file(workshop):
    changes = workshop(kale=KALE, friend=FRIEND)
    assert rename(changes, "moves", "ember-shot", "Cinder") == "cinder"
    renamed = KALE.replace("- Ember Shot    #", "- cinder        #").replace("ember-shot", "cinder")
    assert files(changes) == {
        "kale": renamed.replace("Ember Shot", "Cinder"),
        "friend": FRIEND.replace("'masenko, ember shot'", '"masenko, cinder"'),
    }
    with pytest.raises(NotChanged, match="'Masenko' has that name"):
        rename(changes, "moves", "cinder", "masenko")


def test_an_id_that_a_save_uses_outlives_a_renaming(workshop):
    changes = workshop(kale=KALE)
    (changes.home.campaigns / "one.json").write_text('{"moves": ["ember-shot"]}')
    assert rename(changes, "moves", "ember-shot", "Cinder") == "ember-shot"
    assert changes.catalogue.characters["kale"].moves[0] == "ember-shot"


def test_a_deletion_takes_its_references_and_is_undone_to_the_byte(workshop):
    changes = workshop(kale=KALE, friend=FRIEND)
    assert losses(changes, "moves", "ember-shot") == "It is taken from pan, kale too."
    delete(changes, "moves", "ember-shot")
    assert changes.catalogue.characters["pan"].moves == ("masenko",)
    assert "ember" not in "".join(files(changes).values()).lower()
    delete(changes, "characters", "pan")
    assert list(files(changes)) == ["kale"]
    changes.undo()
    changes.undo()
    assert files(changes) == {"kale": KALE, "friend": FRIEND}
    assert (changes.home.root / "deleted" / "kale.yaml.before-1").read_bytes() == KALE.encode()


def test_nothing_that_is_needed_or_edited_since_is_lost(workshop):
    changes = workshop(kale=KALE, twin="_: 1\ncharacters:\n  a: &a {pl: 1}\n  b: *a\n")
    with pytest.raises(NotChanged, match="still needed"):
        delete(changes, "characters", "a")
    give(changes, "forms", "kaioken", "kale")
    (changes.home.mods / "kale.yaml").write_text("# later")
    with pytest.raises(NotChanged, match="edited since"):
        changes.undo()
    assert files(changes)["kale"] == "# later"


def test_a_drawing_is_painted_filled_undone_and_saved(workshop):
    changes = workshop()
    id = make(changes, "heads", "Mine", starting_fields(changes.catalogue.heads["plain-head"]))
    drawing = Drawing(changes.catalogue.heads[id])
    teal = drawing.add_colour("#2fa38a")
    drawing.line((0, 1), (7, 1), "k")
    drawing.line((7, 1), (15, 1), "k", goes_on=True)
    drawing.fill((3, 0), teal)
    assert drawing.undo() and drawing.undo() and drawing.rows[1] == "." * 16
    assert drawing.redo() and drawing.redo() and not drawing.redo()
    path = changes.home.mods / "mine.yaml"
    path.write_text(outside := path.read_text().replace("Sswk", "kkkk"))
    changes.add_file("to load it again", "empty", "")
    assert drawing.save(changes).read_text() == outside
    head = changes.catalogue.heads[id]
    assert head.pixels.split()[:3] == [teal * 16, "k" * 16, "." * 16]
    assert head.palette.keys() == {"s", "k", "w", teal}


def test_a_pack_pasted_from_a_chat_keeps_its_own_words(workshop):
    pasted = """```yaml
fighters:
  - name: Kale
    power level: 5k
    attacks: [fang]
    inventory: [senzu]
  - pan: {pl: 1}
moves:
  - {name: Fang, pl: 9, color: pink}
```
"""
    changes = workshop(chat=pasted)
    form = EntryForm(changes, "characters", "kale")
    form.type(row(form, "pl"), "6k")
    form.type(row(form, "items", "senzu"), "3")
    make(changes, "moves", "Fangs", {"pl": 2}, beside=("characters", "kale"))
    rename(changes, "moves", "fang", "Tooth")
    delete(changes, "characters", "pan")
    assert (
        files(changes)["chat"]
        == """```yaml
fighters:
  - name: Kale
    power level: 6000
    attacks: [tooth]
    inventory: {senzu: 3}
moves:
  - {name: Tooth, pl: 9, color: pink, id: tooth}
  - {fangs: {name: Fangs, pl: 2}}
```
"""
    )
