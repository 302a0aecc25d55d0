"""The World Tournament's file: the one under way, the ranks won, and past results."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.content.problems import printable
from game.rules.fields import LARGEST
from game.storage.atomic import Damaged
from game.storage.database import WouldNotOpen, table, values_in, write_tables
from game.storage.save_file import DamagedSave, SlotError
from game.storage.saved_game import SavedGame
from game.storage.typed_json import WrongField, read_as
from game.tournament import bracket
from game.tournament.definitions import MOST_BEANS, PLACES, ROUNDS
from game.tournament.state import Career, TournamentState

VERSION = 1
TABLE = "tournament"  # a campaign's is `save`, so neither file opens as the other


class TournamentFile(SavedGame[Career]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "tournament")

    def _read(self, path: Path) -> Career:
        return read_career(path)

    def _write(self, path: Path, save: Career, keep_old: bool) -> Path | None:
        document = asdict(save)
        try:
            _career_in(document)
        except Damaged as error:
            raise WouldNotOpen(path, error) from None
        return write_tables(path, {TABLE: {"1": {"version": VERSION, **document}}}, keep_old)


def read_career(path: Path) -> Career:
    """Raises `SlotError`."""
    try:
        path.stat()
        (document,) = table(path, TABLE).all()
        if document["version"] > VERSION:
            raise SlotError(path, "This tournament is from a newer Five Count. Update the game.")
        return _career_in(document)
    except OSError as error:
        raise SlotError(path, f"{error.strerror}.") from None
    except Damaged as error:
        raise DamagedSave(path, str(error)) from None
    except (KeyError, TypeError, ValueError):
        raise DamagedSave(path, "This is damaged, or not a Five Count tournament.") from None


def wins_so_far(path: Path) -> int | None:
    """In a tournament under way. It is quick, and leaves any trouble to be told on opening."""
    with suppress(OSError, Damaged, KeyError, TypeError, ValueError):
        (document,) = table(path, TABLE).all()
        if (wins := len(document["latest"]["winners"])) < ROUNDS:
            return wins
    return None


def _career_in(document: dict[str, Any]) -> Career:
    """Raises `Damaged`, naming the field, for anything that the game could not have written."""
    for field in ("latest", "results", "best_rank", "titles"):
        if field not in document:
            raise Damaged(f"{field!r} is missing.")
    try:
        career = read_as(Career, document)
    except WrongField as wrong:
        raise Damaged(f"{wrong.field!r} is {wrong.fault}.") from None
    for field, value in values_in(document):
        if isinstance(value, str) and value != printable(value):
            raise Damaged(f"{field[:60]!r} has a control character.")
        if isinstance(value, int) and value < (1 if field in ("rank", "deals", "takes") else 0):
            raise Damaged(f"{field[:60]!r} is too small.")
        if isinstance(value, int) and field in ("deals", "takes") and value > LARGEST:
            raise Damaged(f"{field!r} is too large.")
    if any(result.wins > ROUNDS for result in career.results):
        raise Damaged(f"'wins' is over {ROUNDS}.")
    if career.latest:
        _check_bracket(career.latest)
    return career


def _check_bracket(state: TournamentState) -> None:
    entrants = state.entrants
    if not (len(entrants) == len(set(entrants)) == PLACES and state.terms.you in entrants):
        raise Damaged(f"'entrants' is not {PLACES} different fighters, with the player among them.")
    for round, winners in enumerate(state.winners):
        pairings = bracket.pairings(state, round) if round < ROUNDS else []
        each_played = all(place in pair for place, pair in zip(winners, pairings, strict=False))
        if not (winners and len(winners) == len(pairings) and each_played):
            raise Damaged("'winners' does not fit the bracket.")
    if not state.over and state.wins < len(state.winners):
        raise Damaged("'winners' goes on without the player, and does not finish.")
    if any(bout.round > min(state.wins, ROUNDS - 1) for bout in state.bouts):
        raise Damaged("'bouts' has one in a round that was not reached.")
    if state.beans > MOST_BEANS:
        raise Damaged(f"'beans' is over {MOST_BEANS}.")
    if state.talent_due and (state.over or not state.wins):
        raise Damaged("'talent_due' does not follow a win.")
