"""What the announcer says. The seed picks each line, so a resumed game hears the same one."""

import re
from collections.abc import Sequence

from game.tournament import bracket
from game.tournament.tournament import Tournament

BLANK = re.compile(r"\{(\w*)\}")
# What a line can name at each moment, besides `you` and `foe`.
OTHER_BLANKS = {"upset": ("winner", "loser"), "judged": ("winner",), "lost": ("winner",)}


def billing(tournament: Tournament) -> str:
    """Brings on the next opponent."""
    own = tournament.content.entrant(tournament.opponent().id).billing
    return _said(tournament, [own] if own else tournament.content.definition.announcer.billing)


def latest(tournament: Tournament) -> str:
    """Of the draw, or of the player's last fight."""
    state, lines = tournament.state, tournament.content.definition.announcer
    if state.won:
        return _said(tournament, lines.champion)
    if state.over:
        return _said(tournament, lines.lost, winner=tournament.fighter(state.winners[-1][0]).name)
    if not state.bouts:
        return _said(tournament, lines.draw)
    bout = state.bouts[-1]
    if bout.verdict == "tied":
        return _said(tournament, lines.tied)
    close = bout.hp <= tournament.content.rules.finisher_hp
    beaten = tournament.opponent(bout.round).name
    return _said(tournament, lines.scraped if close else lines.won, foe=beaten)


def judges(tournament: Tournament) -> str:
    """Their decision, if the last fight needed one."""
    bout = tournament.state.bouts[-1]
    if not bout.judged:
        return ""
    foe = tournament.opponent(bout.round).name
    winner = tournament.you.name if bout.verdict == "won" else foe
    return _said(tournament, tournament.content.definition.announcer.judged, foe=foe, winner=winner)


def upset(tournament: Tournament) -> str:
    """The biggest of the round just played, if there was one."""
    state, round = tournament.state, len(tournament.state.winners) - 1
    if round < 0:
        return ""
    results = [
        (tournament.fighter(winner), tournament.fighter(pairing.other_than(winner)))
        for pairing, winner in zip(
            bracket.pairings(state, round), state.winners[round], strict=True
        )
        if state.place not in pairing
    ]
    upsets = [(winner, loser) for winner, loser in results if winner.pl < loser.pl]
    if not upsets:
        return ""
    winner, loser = max(upsets, key=lambda pair: pair[1].pl / max(1, pair[0].pl))
    lines = tournament.content.definition.announcer.upset
    return _said(tournament, lines, winner=winner.name, loser=loser.name)


def _said(tournament: Tournament, lines: Sequence[str], **names: str) -> str:
    """The lines of a moment come in turn, so that one tournament seldom hears any twice."""
    turn = tournament.dice(f"announcer {lines[0]}").randrange(len(lines))
    line = lines[(turn + len(tournament.state.bouts)) % len(lines)]
    names = {"you": tournament.you.name, "foe": tournament.opponent().name} | names
    return BLANK.sub(lambda blank: names.get(blank[1], blank[0]), line)
