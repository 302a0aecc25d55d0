"""What the arena shows of a fight, a frame at a time."""

from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest

from game.ai.tells import Kind
from game.content.loader import load
from game.play.timed_fight import Stage
from game.rules.definitions import Trait
from game.ui.effects.staging import tones
from game.ui.fight.arena.frame import TELLS, Arena
from game.ui.fight.arena.struggle import beam_colours
from tests.support.arena_films import FRAME, Film, fighter, struggle

PINK = 0xFF00FF  # nothing else in the arena has this colour
MIXED_TRAITS = ["homing-cutting", "wide-cutting", "charged-piercing"]
BLASTS = {
    "plain": "traits: []",
    **{name: f"traits: [{name.replace('-', ', ')}]" for name in [*get_args(Trait), *MIXED_TRAITS]},
    "wave": "technique: wave, uses: 1, damage: 300",
    "flare": "technique: flare",
}
STROBE = ", ".join(
    f"{{shape: flash, start: {n / 12:.2f}, end: {n / 12 + 0.04:.2f}}}" for n in range(12)
)


@pytest.fixture(scope="module")
def pink():
    """The game's content, with a pink move for each kind of blast, and one that strobes."""
    moves = [f"  pink-{name}: {{pl: 1000, colour: '#ff00ff', {BLASTS[name]}}}" for name in BLASTS]
    strobe = (
        f"effects: {{strobe: {{moves: [strobe], pieces: {{shape: glow}}, impact: [{STROBE}]}}}}"
    )
    text = "\n".join(["moves:", "  strobe: {pl: 1000}", *moves, strobe])
    return load([Path("pink.yaml")], unsaved={Path("pink.yaml"): text})


def thrown(catalogue, move, line=None, you=None, **options):
    """The foe is about to throw it."""
    name, charged = catalogue.moves[move].name, "charged" in catalogue.moves[move].traits
    you = you or fighter(catalogue, "goku", "energy-sense")  # or a flare would have no count
    foe = fighter(catalogue, "krillin", move)
    film = Film(catalogue, you, foe, *[line or name] * (1 + charged), **options)
    return film.say("pass") if charged else film


def columns(canvas, colour=PINK):
    return {x for row in canvas.rows for x, pixel in enumerate(row) if pixel == colour}


def words(canvas):
    return " ".join(label.text.strip() for row in canvas.labels.values() for label in row)


@pytest.mark.parametrize("name", BLASTS)
def test_a_blast_is_seen_to_near_the_defender(pink, name):
    film = thrown(pink, f"pink-{name}", calm=True).until(Stage.COUNT)
    early, late = (columns(film.skip(film.live.count.seconds * n)) for n in (0.3, 0.4))
    assert early and late and min(late) < min(early)


def test_a_blast_is_seen_in_the_wind_up_and_as_it_hits_and_leaves_a_crater(pink):
    film = thrown(pink, "pink-plain", calm=True).until(Stage.WINDUP)
    assert min(columns(film.skip(0.3))) > 40
    assert max(columns(film.until(Stage.AFTER).skip(0.1))) < 40
    untouched = Film(pink, fighter(pink, "goku"), fighter(pink, "krillin"), calm=True)
    before, after = (each.until(Stage.MOVE).skip(2).rows[-1] for each in (untouched, film))
    assert before[:40] != after[:40] and before[40:] == after[40:]


def test_a_finisher_charges_and_then_crosses_the_arena(pink):
    you = fighter(pink, "goku", hp=100)
    film = thrown(pink, "pink-plain", "finisher pink plain", you)
    film.roll(2 * FRAME)
    assert "FINISHER: PINK-PLAIN" in words(film.skip(0.5))
    assert columns(film.skip(1.1)) >= set(range(25, 50))
    assert "Krillin WINS" in words(film.until(Stage.OVER).skip(0.1))


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("line", "answers"),
    [("finger blast", "dodge block deflect oops counter"), ("lp rp lk rk lp rp", "lp lk")],
)
def test_each_word_typed_is_seen_and_looks_like_no_other(catalogue, calm, line, answers):
    seen = []
    for word in ["", *answers.split()]:
        you = fighter(catalogue, "goku", "masenko")
        film = thrown(catalogue, "finger-blast", line, you, calm=calm).until(Stage.COUNT)
        film.type(f"{word} ").roll(FRAME)
        seen.append([row[:30] for row in film.skip(0.1).rows])
    assert all(seen.count(each) == 1 for each in seen)


@pytest.mark.parametrize(("calm", "flashes"), [(False, {2, 3}), (True, {0})])
def test_an_effect_that_asks_for_twelve_flashes_gets_at_most_three_a_second(pink, calm, flashes):
    film = thrown(pink, "strobe", calm=calm).until(Stage.COUNT)
    film.skip(film.live.count.seconds - 0.1)
    film.frames.clear()
    film.roll(1)
    green = [sum(pixel >> 8 & 255 for row in each.rows for pixel in row) for each in film.frames]
    assert sum(after > before * 1.4 for before, after in pairwise(green)) in flashes


def test_a_hit_holds_the_defender_white_for_60_to_120_ms(catalogue):
    film = thrown(catalogue, "finger-blast", "lp rp lk rk lp rp")
    film.until(Stage.COUNT).until(Stage.AFTER)
    pale = [
        sum(pixel & 255 > 215 for row in film.skip(t).rows for pixel in row[:16])
        for t in (0.06, 0.06)
    ]
    assert pale[0] > 60 > pale[1]


def test_any_two_beams_can_be_told_apart(catalogue):
    moves = [move for move in catalogue.moves.values() if not move.technique]
    for one in moves:
        for two in moves:
            left, right = (tones(colour).edge.to_bytes(3) for colour in beam_colours((one, two)))
            assert sum(abs(a - b) for a, b in zip(left, right, strict=True)) > 60


def test_a_beam_swells_and_gains_ground_with_each_syllable(catalogue):
    film, blue = struggle(catalogue, calm=True), 0x6FD3FF
    assert "KAMEHAMEHA" in words(film.skip(0.3))
    before = film.skip(1.2)
    assert "HA!" in words(film.type("ka me ha me ha ka me ha ").skip(0.1))
    after = film.skip(0.4)
    assert max(columns(after, blue)) > max(columns(before, blue))
    tops = [[row[28] for row in canvas.rows].index(blue) for canvas in (before, after)]
    assert tops[1] < tops[0]


def test_a_change_of_form_gets_a_face_which_never_hides_a_count(catalogue):
    you, foe = fighter(catalogue, "goku", forms=("super-saiyan",)), fighter(catalogue, "krillin")
    film = Film(catalogue, you, foe).say("super saiyan")
    film.type("".join(film.live.shout.syllables)).until(Stage.AFTER)
    assert "SUPER SAIYAN!" in words(film.skip(0.5))
    film.live.stage = Stage.COUNT
    assert "SUPER SAIYAN!" not in words(film.arena.painted(*film.size, film.clock))


@pytest.mark.parametrize(("move", "ally"), [("nappa-blast", "Nappa"), ("burter-stroll", "Burter")])
def test_an_ally_and_an_ability_are_seen_by_name(catalogue, move, ally):
    film = Film(catalogue, fighter(catalogue, "goku", move), fighter(catalogue, "krillin"))
    film.say(catalogue.moves[move].name).roll(FRAME)
    assert ally in words(film.skip(0.25))


def test_every_tell_has_a_pose():
    assert set(TELLS) >= set(get_args(Kind))


def test_the_arena_changes_nothing_and_with_reduced_motion_comes_to_rest(catalogue):
    film = Film(catalogue, "goku", "krillin", calm=True).until(Stage.MOVE)
    first, fight, until = film.skip(3), film.live.recorded.fight, film.live.until
    assert film.skip(1.3) is first
    assert film.live.recorded.fight is fight and film.live.until == until
    moving = Arena(catalogue, film.live)
    one = moving.painted(*film.size, 0)
    later = [film.skip(0.3) and moving.painted(*film.size, 0).rows for _ in range(4)]
    assert any(rows != one.rows for rows in later)
