from pathlib import Path

import pytest

from game.play.replay import Replay
from game.play.timed_fight import Stage
from game.transcripts.reading import read_transcript
from game.transcripts.referee import score
from tests.support.live_fights import Clock

TESTS = Path(__file__).parent.parent
TRANSCRIPTS = [*sorted(TESTS.glob("cases/*/*.txt")), *TESTS.glob("samples/transcript-*.txt")]


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_played_or_stepped_a_replay_ends_as_the_referee_scores_it(path):
    transcript, clock = read_transcript(path), Clock()
    played, stepped = Replay(transcript), Replay(transcript)
    for _ in range(5000):
        clock.now += 0.25
        played.update(clock.now)
    for _ in range(300):
        stepped.step()
    for replay in (played, stepped):
        assert replay.stage is Stage.OVER
        assert replay.recorded.fight[1:] == score(transcript).recorded.fight[1:]


def test_a_paused_replay_stands_still_and_speed_scales_its_clock():
    replay = Replay(read_transcript(TRANSCRIPTS[0]))
    replay.change_speed(1)
    replay.update(0)
    replay.update(1)
    replay.playing = False
    replay.update(5)
    replay.playing = True
    replay.update(9)
    assert replay.now == 2


def test_a_skip_closes_the_count_however_its_times_round():
    transcript = read_transcript(TRANSCRIPTS[0])
    for tenths in range(100):
        replay = Replay(transcript)
        replay.now = tenths / 10
        while replay.stage is not Stage.WINDUP:
            replay.step()
        replay.now += 0.123
        replay.skip()
        assert replay.stage is Stage.AFTER
