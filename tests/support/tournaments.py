"""Tournaments brought to any point, with fights decided and not played."""

from game.play.tournament.content import content_of
from game.rules.engine import begin
from game.rules.match import FOE, PLAYER
from game.rules.state import Outcome
from game.storage.home import Home
from game.storage.tournament_file import TournamentFile
from game.tournament.definitions import Measure
from game.tournament.state import Career, Terms
from game.tournament.tournament import Tournament

USUAL = Measure()


def drawn(catalogue, you="goten", seed=7, rank=1, daily=False, measure=USUAL):
    return Tournament.drawn(content_of(catalogue), Terms(you, seed, rank, daily), measure)


def ended(tournament, winner, hp=None, reason="knockout"):
    """The next fight, over. `hp` is what the player has left."""
    fight = begin(tournament.match())
    you, foe = fight.sides
    if hp is not None:
        you = you.with_body(0, you.body._replace(hp=hp))
    return fight._replace(sides=(you, foe), outcome=Outcome(winner, reason))


def settle(tournament, winner, **ending):
    tournament.settle(ended(tournament, winner, **ending), tournament.fight_seed, wpm=50)


def after(tournament, wins, then_loses=False, hp=900):
    """It takes the first talent each time, but leaves the last win's to be chosen."""
    for winner in [PLAYER] * wins + [FOE] * then_loses:
        if tournament.offered:
            tournament.take(tournament.offered[0].id)
        settle(tournament, winner, hp=hp)
    return tournament


def put(tournament, **career):
    career = Career(tournament.state, **career)
    if tournament.state.over:
        career.enter_result()
    with TournamentFile(Home.locate().tournament) as file:
        file.save(career)
