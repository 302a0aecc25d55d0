"""The one way into the records, for a fight from any part of the game."""

from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.content.definitions.feats import Feat, Mode
from game.content.problems import printable
from game.play.pace import UNTIMED
from game.play.records.feats import feats_won, result_of
from game.rules.match import Match
from game.storage import records_file
from game.storage.home import Home
from game.storage.records import FightRecord, Records, Score
from game.storage.save_file import LATEST_TIME
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight


class Entered(NamedTuple):
    """A fight in the records, and what is news about it."""

    fight: FightRecord
    records: Records  # with this fight, even if they could not be saved
    feats: list[Feat]  # won for the first time
    trouble: str = ""  # for the player

    def lines(self) -> list[tuple[str, str]]:
        """For a report: each a label and its text."""
        fight, records = self.fight, self.records
        overall, pairing = records.modes[fight.mode], records.pairings[fight.you, fight.foe]
        return [
            ("Record", f"{overall}{_streak(overall)}"),
            ("Pairing", f"{pairing} as {fight.you} against {fight.foe}"),
        ]


def _streak(score: Score) -> str:
    if score.streak < 2:
        return ""
    return f"; {score.streak} in a row" + (", your best" if score.streak == score.best else "")


def record_fight(
    catalogue: Catalogue,
    home: Home,
    recorded: RecordedFight,
    mode: Mode,
    typing: Typing | None,
    when: float,
) -> Entered:
    """Call it once for each finished fight. Trouble with the file is told, and never raised."""
    assert recorded.fight.outcome
    you, foe = _own_names(recorded.match)
    fight = FightRecord(
        when=min(max(0.0, when), LATEST_TIME),
        mode=mode,
        you=you,
        foe=foe,
        result=result_of(recorded.fight.outcome),
        rounds=recorded.fight.round,
        wpm=typing.wpm if typing and recorded.heading.pace != UNTIMED else None,
        accuracy=typing.accuracy if typing else None,
    )
    won = feats_won(catalogue.feats.values(), recorded, mode)
    before, trouble = records_file.add(home.records, fight, [feat.id for feat in won])
    records = before.with_fight(fight, [feat.id for feat in won])
    return Entered(fight, records, [feat for feat in won if feat.id not in before.feats], trouble)


def _own_names(match: Match) -> tuple[str, str]:
    """In a mirror match the foe was renamed, to tell the two apart."""
    you, foe = (printable(sheet.name) for sheet in match.sheets)
    return you, you if foe == f"Other {you}"[:60] else foe
