"""Effects, backdrops, and the widget that sends them to the terminal."""

from pathlib import Path
from random import Random
from typing import get_args

import pyte
import pytest
from textual.app import App
from textual.screen import ModalScreen

from game.content.definitions.effects import Piece, Shape
from game.content.loader import load
from game.content.problems import BadFile
from game.rules.techniques import TECHNIQUES
from game.ui import textual_hooks
from game.ui.art.canvas import Canvas
from game.ui.effects.playing import colour_of, effect_of_move, play
from game.ui.effects.staging import Mark, Staging
from game.ui.scenery.backdrops import backdrop
from game.ui.widgets import pixels

GREY = 0x404040


def with_pack(text):
    return load([Path("pack.yaml")], unsaved={Path("pack.yaml"): text})


def drawn(pieces, progress, colour=0xFF00FF):
    canvas = Canvas([[GREY] * 80 for _ in range(20)])
    play(canvas, pieces, Staging(Mark(13, 18, 16), Mark(67, 18, 16, -1), colour), progress)
    return canvas.rows


def painted(rows):
    return sum(pixel != GREY for row in rows for pixel in row)


@pytest.mark.parametrize("shape", sorted(set(get_args(Shape)) - {"flash", "shake"}))
def test_every_shape_is_seen_and_survives_the_ends_of_its_limits(shape):
    assert painted(drawn([Piece(shape=shape, to="foe")], 0.5)) >= 4
    for size, count, progress in ((0, 1, 0), (0, 1, 1), (100, 2, 1)):
        piece = Piece(shape=shape, to="foe", size=size, count=count, grow=size, arc=20, lift=-20)
        assert {len(row) for row in drawn([piece], progress)} == {80}


def test_every_effect_is_seen(catalogue):
    for effect in catalogue.effects.values():
        assert painted(drawn(effect.pieces, 0.3)) >= 4, effect.id
    assert set(TECHNIQUES) <= set(catalogue.effects)


def test_every_blast_has_a_shape_of_its_own_and_is_seen_all_the_way(catalogue):
    blasts = [move for move in catalogue.moves.values() if not move.technique]
    looks = {effect_of_move(catalogue, move).pieces for move in blasts}
    assert len(looks) == len(blasts)
    for move in blasts:
        effect = effect_of_move(catalogue, move)
        moments = [
            (effect.charge, 1),
            (effect.pieces, 0.2),
            (effect.pieces, 0.9),
            (effect.impact, 0.2),
        ]
        assert all(painted(drawn(*each, colour_of(move))) >= 12 for each in moments), move.id


def test_a_packs_move_has_its_own_effect_or_one_that_fits_its_traits():
    catalogue = with_pack(
        "moves: {saw: {pl: 1, traits: [swift, cutting, homing]}, pop: {pl: 1}}\n"
        "effects: {mine: {moves: [kamehameha], pieces: {shape: star, to: foe}}}\n"
        "backdrops: {old: {sky: '#000080', ground: '#008000',"
        " palette: {a: '#ff0000'}, skyline: a.}}"
    )
    looks = [effect_of_move(catalogue, catalogue.moves[id]) for id in ("saw", "pop", "kamehameha")]
    assert [each.id for each in looks] == ["homing-disc", "blast", "mine"]
    assert looks[2].impact == catalogue.effects["blast"].impact
    assert backdrop(catalogue, "old", 8, 20, scale=2).rows[15] == ([0xFF0000] * 2 + [0x80] * 2) * 2


def test_effects_and_layers_that_could_not_be_seen_are_refused():
    with pytest.raises(BadFile) as refusal:
        with_pack(
            "effects: {a: {pieces: [{shape: beam}, {shape: orb, start: 0.5, end: 0.2}]}}\n"
            "backdrops: {dojo: {motes: z, layers: [{drawing: 'box a 1'}, {shape: sea, colour: y}]}}"
        )
    for cause in ("must travel", "never seen", "'z' is not in", "is not a part", "'y' is not in"):
        assert cause in str(refusal.value)


def test_every_backdrop_fills_any_size_and_is_never_as_dark_as_hair(catalogue):
    for id in catalogue.backdrops:
        for width, height in ((1, 2), (7, 30), (80, 20)):
            rows = backdrop(catalogue, id, width, height).rows
            assert [len(row) for row in rows] == [width] * height
        assert min(max(pixel.to_bytes(3)) for row in rows[2:16] for pixel in row) > 0x40, id


async def test_the_cells_that_are_sent_keep_the_terminal_true_to_the_canvas(monkeypatch):
    terminal, dice, sent = pyte.Screen(12, 4), Random(1), []
    stream, app, widget = pyte.Stream(terminal), App(), pixels.Pixels()
    monkeypatch.setattr(pixels, "send_raw", lambda _, text: sent.append(text))
    monkeypatch.setattr(pixels, "colour_system", lambda _: textual_hooks.ColorSystem.TRUECOLOR)
    async with app.run_test(size=(12, 4)) as pilot:
        await app.mount(widget)
        await pilot.pause()
        widget.show(Canvas([[7] * 12 for _ in range(8)]))
        for _ in range(40):
            canvas = Canvas([dice.choices((1, 1, 2, 3), k=12) for _ in range(8)])
            if dice.random() < 0.6:
                canvas.label(dice.choice((0, 10)), 1, dice.choice(("abc", "d")), 4, 5)
            widget.show(canvas)
            stream.feed(sent.pop())
            for y, strip in enumerate(canvas.strips()):
                cells = [(char, style) for text, style, _ in strip for char in text]
                for x, (char, style) in enumerate(cells):
                    shown = terminal.buffer[y][x]
                    assert shown.data == char
                    if char.isalpha():
                        continue
                    assert shown.bg == style.bgcolor.triplet.hex[1:]
                    assert char == " " or shown.fg == style.color.triplet.hex[1:]
        same = Canvas([row[:] for row in canvas.rows])
        same.labels = canvas.labels
        widget.show(same)
        assert sent == [""]
        await app.push_screen(ModalScreen())
        widget.show(Canvas([[9] * 12 for _ in range(8)]))
        assert sent == [""]
