"""Reading a recording of an earlier version so that it keeps its score."""

from dataclasses import replace

from game.rules.match import Match


def as_version_1(match: Match) -> Match:
    """Version 1 wrote down a ki move's `uses` and `limits`, but did not count them."""
    moves = {
        id: move if move.technique else replace(move, uses=None)
        for id, move in match.book.moves.items()
    }
    limits = {id: uses for id, uses in match.rules.limits.items() if moves[id].technique}
    return replace(
        match, book=replace(match.book, moves=moves), rules=replace(match.rules, limits=limits)
    )
