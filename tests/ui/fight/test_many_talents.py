"""The header, the log and the sum, for a fighter who bears much."""

import pytest

from game.play.guidance.abilities import banned_word, words_to_reach
from game.ui.fight.panels.in_play import in_play
from game.ui.fight.panels.log import log
from game.ui.fight.panels.result import by_terms
from game.ui.fight.panels.sheets import sheets
from game.ui.ink import Ink
from game.ui.theme import DUSK
from tests.support.ability_fights import spar
from tests.support.ring import fight

INK = Ink(DUSK)
SIX = "\n".join(
    f"t{n}: {{name: Long Talent {n}, modify: {{damage_dealt: {n}}}}}" for n in range(1, 7)
)
BEARS = "t1 t2 t3 t4 t5 t6"


def text_of(rows):
    return [row.text.strip(" │") for row in rows]


def test_a_long_sum_never_parts_a_figure_from_its_name():
    ring = spar(SIX, "A: zap [dodge]", a=BEARS)
    working = next(line for line in ring.said if "Long Talent" in line).partition("(")[2][:-1]
    rows = by_terms(working, 47)
    assert " ".join(rows) == working and len(rows) <= 4  # what 80x24 leaves under a combo
    assert all(any(f"+ {n} Long Talent {n}" in row for row in rows) for n in range(1, 7))


@pytest.mark.parametrize(("height", "shown", "more"), [(7, 6, False), (4, 3, True), (1, 0, False)])
def test_spare_rows_describe_as_many_abilities_as_fit(height, shown, more):
    rows = text_of(in_play(INK, spar(SIX, a=BEARS).now, 0, 50, height))
    assert sum(row.endswith("damage dealt.") for row in rows) == shown
    assert any("F2 has 3 more" in row for row in rows) == more


@pytest.mark.parametrize(("bodies", "width", "marks"), [(4, 80, 1), (2, 120, 2)])
def test_a_split_fighter_keeps_the_finisher_mark(bodies, width, marks):
    health = sheets(INK, fight(f"A: split {bodies}").now, width)[1].text[: width // 2]
    assert health.count(f"{500 // bodies}▕") == marks and f"{bodies}:{1000 // bodies}" in health


def test_an_ally_speaks_under_their_own_name():
    ring = spar("x: {when: start, do: {say: 'Nappa: Is it this one?'}}", a="x")
    assert "Nappa: “Is it this one?”" in text_of(log(INK, ring.recorded, 60, 8))


def test_the_count_tells_of_a_talent_within_reach_and_of_a_banned_word():
    abilities = """
        x: {name: Third Step, when: defends, if: {typed: {dodge: 3}}, do: {energy: 9}}
        y: {name: No Blocking, forbids: [block]}
    """
    ring = spar(abilities, "A: pass; B: zap", a="x y")
    ring.recorded.open_count()
    ring.recorded.hear("dodge")
    assert words_to_reach(ring.now) == "◆ Third Step: dodge 1/3"
    assert banned_word(ring.now) == "No Blocking: block is refused."


def test_the_log_does_not_repeat_what_the_referee_retells():
    rows = text_of(log(INK, fight("A: split 2; B: zap []").recorded, 60, 8))
    assert "Ann splits into 2!" in rows and "Ann: split 2" not in rows and "Bo: zap" in rows
