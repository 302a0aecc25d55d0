"""Keeping a fight's transcript on disk as it goes."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from game.storage.atomic import write_atomically
from game.storage.replays import new_replay, replay_holding
from game.transcripts.recorded_fight import RecordedFight


def transcript_keeper(
    recorded: RecordedFight,
    replays: Path,
    now: float,
    warn: Callable[[str], None],
    also: Sequence[Path] = (),
    resumed: bool = False,
) -> Callable[[RecordedFight], None]:
    """An `on_progress` that keeps a replay of the fight, and the same transcript in `also`.

    A `resumed` fight was read from the first of `also`.
    """
    paths = list(also)
    try:
        earlier = replay_holding(replays, also[0]) if resumed else None
        paths.append(earlier or new_replay(replays, recorded.match, datetime.fromtimestamp(now)))
    except OSError as error:
        warn(f"No replay will be kept: {error.strerror}.")
    warned = set()

    def record(recorded: RecordedFight) -> None:
        text = recorded.transcript()
        for path in paths:
            try:
                write_atomically(path, text)
            except OSError as error:
                if path not in warned:
                    warned.add(path)
                    warn(f"{path} could not be written: {error.strerror}.")

    return record
