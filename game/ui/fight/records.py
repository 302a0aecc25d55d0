"""What happens around any fight: the first-play lesson before it, and the records after."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from game.play.live import LiveFight
from game.play.pace import FITTED, refit_wpm
from game.storage.atomic import write_atomically
from game.storage.replays import new_replay, replay_holding
from game.storage.settings import HISTORY
from game.transcripts.recorded_fight import RecordedFight
from game.ui.app import FiveCount


def prepare(game: FiveCount, then: Callable[[], None], pace: str | None = None) -> None:
    """Offer a newcomer the lesson and the warm-up, each once, and `then` go on."""
    from game.ui.dojo.coach import CoachScreen
    from game.ui.dojo.screen import give_lesson
    from game.ui.dojo.warmup import WarmUpScreen
    from game.ui.widgets.menu import MenuItem

    def answered(learn: object) -> None:
        game.remember(lesson_offered=True)
        if learn:
            give_lesson(game, lambda: prepare(game, then, pace))
        else:
            prepare(game, then, pace)

    if not game.settings.lesson_offered:
        text = "Fights here are won by typing while the referee counts. Oob can show you how."
        choices = [
            MenuItem("Take the lesson", True, "three minutes"),
            MenuItem("Skip it", False, "it stays in the dojo"),
        ]
        game.push_screen(CoachScreen("First time?", text, choices), answered)
    elif (pace or game.settings.pace) == FITTED and game.settings.fitted_wpm is None:
        game.push_screen(WarmUpScreen(), lambda _: then())
    else:
        then()


def recorder(
    game: FiveCount, recorded: RecordedFight, *also: Path, resumed: bool = False
) -> Callable[[RecordedFight], None]:
    """An `on_progress` that keeps a replay of the fight, and the same transcript in `also`.

    A `resumed` fight was read from the first of `also`.
    """
    paths, folder, now = list(also), game.home.replays, datetime.fromtimestamp(game.wall_clock())
    try:
        earlier = replay_holding(folder, also[0]) if resumed else None
        paths.append(earlier or new_replay(folder, recorded.match, now))
    except OSError as error:
        game.warn(f"No replay will be kept: {error.strerror}.")
    warned = set()

    def record(recorded: RecordedFight) -> None:
        text = recorded.transcript()
        for path in paths:
            try:
                write_atomically(path, text)
            except OSError as error:
                if path not in warned:
                    warned.add(path)
                    game.warn(f"{path} could not be written: {error.strerror}.")

    return record


def note_typing(game: FiveCount, live: LiveFight) -> None:
    """Add the fight to the player's history. Call it before showing the report."""
    if live.typing and not live.pace.keys_per_beat:
        history = (*game.settings.history, live.typing)[-HISTORY:]
        game.remember(history=history, fights_since_fit=game.settings.fights_since_fit + 1)


def offer_refit(game: FiveCount, then: Callable[[], None]) -> None:
    """If the player has outgrown the fit or keeps falling short, ask; it never changes unasked."""
    from game.ui.dojo.coach import CoachScreen
    from game.ui.dojo.warmup import WarmUpScreen
    from game.ui.widgets.menu import MenuItem

    wpm = refit_wpm(game.catalogue, game.settings)
    if wpm is None:
        then()
        return
    fit = game.settings.fitted_wpm or game.catalogue.paces[FITTED].usual_wpm

    def answered(answer: object) -> None:
        # Whoever keeps their fit is left in peace for a while longer.
        wait = 0 if answer else -2 * game.catalogue.paces[FITTED].refit_fights
        game.remember(fights_since_fit=wait, fitted_wpm=round(wpm, 1) if answer == "refit" else fit)
        if answer == "warm up":
            game.push_screen(WarmUpScreen(), lambda _: then())
        else:
            then()

    heading = "You have got faster" if wpm > fit else "The count may be too short"
    text = f"Your count is fitted to {fit:.0f} words a minute, and lately you type about {wpm:.0f}."
    choices = [
        MenuItem("Keep the count as it is"),
        MenuItem(f"Fit it to {wpm:.0f}", "refit"),
        MenuItem("Warm up again", "warm up"),
    ]
    game.push_screen(CoachScreen(heading, text, choices), answered)
