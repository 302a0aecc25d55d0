"""Every defence against every kind of attack."""

import pytest

from tests.support.ring import BLASTS, COMBO, TECHNIQUES, Ring

# Each leaves an attack of 300 in its wind-up, with Ann defending.
ATTACKS = {
    "ki": "B: zap",
    "combo": "B: COMBO",
    "wave": "B: shock wave",
    "flare": "B: solar flare",
    "fall": "B: pass; A: COMBO []; B: drop",
    "heavy": "B: anvil",
    "piercing": "B: needle",
    "wide": "B: flood",
    "homing": "B: orb",
    "returned": "B: pass; A: orb [deflect deflect deflect deflect]",
    "counter": "B: pass; A: zap [counter zap]",
    "counter-combo": "B: pass; A: zap [counter COMBO]",
    "blind-ki": "B: saurken; B: zap",
    "blind-combo": "B: saurken; B: COMBO",
    "blind-wave": "B: saurken; B: shock wave",
    "blind-piercing": "B: saurken; B: needle",
}
TYPED = {"match": COMBO[:2], "blast": "zap", "wave": "shock wave"}

# The damage after that one word. `-` is refused. A flare blinds, or is seen coming.
TABLE = """
               dodge block deflect match blast wave fly   zanzoken barrier absorb sense scouter counter
ki             250   270   220     -     0     -    250   0        150     260    -     -       300
combo          -     -     -       250   -     -    300   0        -       -      -     -       300
wave           -     270   -       -     -     0    300   0        150     -      -     -       300
flare          -     -     -       -     -     -    blind -        seen    seen   seen  seen    -
fall           -     -     -       -     0     -    -     -        -       -      -     -       -
heavy          250   270   -       -     -     -    250   0        150     -      -     -       300
piercing       250   -     220     -     0     -    250   0        150     260    -     -       300
wide           280   270   220     -     0     -    280   0        150     260    -     -       300
homing         300   270   220     -     0     -    300   0        150     260    -     -       300
returned       250   270   220     -     -     -    250   0        150     260    -     -       -
counter        250   270   220     -     0     -    250   0        150     260    -     -       -
counter-combo  -     -     -       250   -     -    300   0        -       -      -     -       -
blind-ki       -     270   -       -     -     -    -     -        -       -      -     -       -
blind-combo    -     270   -       -     -     -    -     -        -       -      -     -       -
blind-wave     -     270   -       -     -     -    -     -        -       -      -     -       -
blind-piercing -     270   -       -     -     -    -     -        -       -      -     -       -
"""  # noqa: E501
DEFENCES, *ROWS = (row.split() for row in TABLE.strip().splitlines())
CELLS = [
    (attack, defence, cell)
    for attack, *cells in ROWS
    for defence, cell in zip(DEFENCES, cells, strict=True)
]


@pytest.mark.parametrize(("attack", "defence", "expected"), CELLS)
def test_cell(attack, defence, expected):
    grounded = TECHNIQUES[1:] if "fall" in attack else TECHNIQUES
    ring = Ring(a={"moves": BLASTS + grounded, "items": {"scouter": 1}}, first=1)
    ring.play(ATTACKS[attack])
    assert ring.up == "A"
    ring.recorded.open_count()
    before = ring.a
    (heard,) = ring.recorded.hear(TYPED.get(defence, defence)) + ring.recorded.close_count()

    if heard.refusal:
        assert ("-", before.energy, before.used) == (expected, ring.a.energy, ring.a.used)
    elif attack == "flare":
        assert ("seen" if ring.up == "A" else "blind") == expected
    else:
        assert str(before.hp - ring.a.hp) == expected


def test_the_table_has_every_kind_of_attack_and_every_defence(catalogue):
    table = catalogue.rules["standard"].defences
    assert set(table) <= {row[0] for row in ROWS}
    assert {defence for row in table.values() for defence in row} == set(DEFENCES)
