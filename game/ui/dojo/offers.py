"""What the coach offers around a fight: the lesson, the warm-up, and a new fit for the pace."""

from collections.abc import Callable

from game.play.pace import FITTED, refit_wpm
from game.rules.definitions import Sheet
from game.ui.app import FiveCount
from game.ui.dojo.coach import CoachScreen
from game.ui.dojo.screen import give_lesson
from game.ui.dojo.warmup import WarmUpScreen, warm_up_first
from game.ui.widgets.menu import MenuItem


def prepare(
    game: FiveCount, then: Callable[[], None], pace: str | None = None, hero: Sheet | None = None
) -> None:
    """Offer a newcomer the lesson and the warm-up, each once, and `then` go on."""

    def answered(learn: object) -> None:
        game.remember(lesson_offered=True)
        if learn:
            give_lesson(game, lambda: prepare(game, then, pace, hero), hero)
        else:
            prepare(game, then, pace, hero)

    if not game.settings.lesson_offered:
        text = "Fights here are won by typing while the referee counts. Oob can show you how."
        choices = [
            MenuItem("Take the lesson", True, "three minutes"),
            MenuItem("Skip it", False, "it stays in the dojo"),
        ]
        game.push_screen(CoachScreen("First time?", text, choices, hero), answered)
    else:
        warm_up_first(game, then, pace, hero)


def offer_refit(game: FiveCount, then: Callable[[], None], hero: Sheet | None = None) -> None:
    """Offer a new fitted pace if the player's speed has changed. It never changes unasked."""
    wpm = refit_wpm(game.catalogue, game.settings)
    if wpm is None:
        then()
        return
    fit = game.settings.fitted_wpm or game.catalogue.paces[FITTED].usual_wpm

    def answered(answer: object) -> None:
        # After a no, wait longer before asking again.
        wait = 0 if answer else -2 * game.catalogue.paces[FITTED].refit_fights
        game.remember(fights_since_fit=wait, fitted_wpm=round(wpm, 1) if answer == "refit" else fit)
        if answer == "warm up":
            game.push_screen(WarmUpScreen(hero), lambda _: then())
        else:
            then()

    heading = "You have got faster" if wpm > fit else "The count may be too short"
    text = f"Your count is fitted to {fit:.0f} words a minute, and lately you type about {wpm:.0f}."
    choices = [
        MenuItem("Keep the count as it is"),
        MenuItem(f"Fit it to {wpm:.0f}", "refit"),
        MenuItem("Warm up again", "warm up"),
    ]
    game.push_screen(CoachScreen(heading, text, choices, hero), answered)
