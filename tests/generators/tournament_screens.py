"""How to reach each of the tournament's screens."""

from game.ui.tournament.flow import TournamentFlow
from game.ui.tournament.weigh_in import WeighInScreen
from tests.generators.screen_shots import Screens
from tests.support.tournaments import after, drawn, put

SCREENS = Screens()
screen = SCREENS.add


async def resume(game, tournament, *keys, **career):
    put(tournament, **career)
    await game.show(TournamentFlow, 0.1, *keys)


@screen
async def tournament_entry(game):
    await resume(game, after(drawn(game.catalogue), 5), "enter", 0.1, "d", best_rank=2)


@screen
async def weigh_in(game):
    await game.show(lambda: WeighInScreen(drawn(game.catalogue).content, "krillin"), 0.5)


@screen
async def bracket_draw(game):
    await resume(game, drawn(game.catalogue, "krillin"))


@screen
async def bracket(game):
    await resume(game, after(drawn(game.catalogue, "piccolo", 11), 3))


@screen
async def tournament_talent(game):
    await resume(game, after(drawn(game.catalogue, "piccolo", 11), 2), "enter", 0.6)


@screen
async def tournament_won(game):
    await resume(game, after(drawn(game.catalogue, "krillin"), 5), 1)


@screen
async def tournament_lost(game):
    await resume(game, after(drawn(game.catalogue, "cell"), 2, then_loses=True), 1)


@screen
async def bracket_finished(game):
    await resume(game, after(drawn(game.catalogue, "cell"), 2, then_loses=True), "b", 1)
