"""A finished tournament in a few lines, to paste to a friend. Only a name can leave ASCII."""

import shlex
from statistics import fmean

from game.campaign.wording import plural
from game.tournament.state import Terms
from game.tournament.tournament import Tournament


def draw_name(terms: Terms) -> str:
    """Such as `daily 2026-01-31` or `seed 7`."""
    seed = str(terms.seed)
    return f"daily {seed[:4]}-{seed[4:6]}-{seed[6:]}" if terms.daily else f"seed {seed}"


def placing(tournament: Tournament) -> str:
    return "CHAMPION" if tournament.state.won else f"out in the {tournament.round_name}"


def summary(tournament: Tournament) -> list[str]:
    state, terms = tournament.state, tournament.state.terms
    notes = [draw_name(terms)]
    notes += [f"try {state.attempt}"] if state.attempt > 1 else []
    notes += ["with mods"] if state.modded else []
    rank = f"rank {terms.rank} ({tournament.hardships[-1].name})"
    figures = [plural(sum(bout.rounds for bout in state.bouts), "round")]
    if speeds := [bout.wpm for bout in state.bouts if bout.wpm]:
        figures.append(f"{fmean(speeds):.0f} wpm")
    fought = f" {', '.join(figures)}." if state.bouts else ""
    talents = ", ".join(talent.name for talent in tournament.held)
    lines = [
        f"Five Count, {tournament.content.definition.name}: {', '.join(notes)}",
        f"{tournament.you.name}, {rank}: {placing(tournament)}.{fought}",
        _road(tournament),
        talents and f"Talents: {talents}.",
        _command(terms),
    ]
    return list(filter(None, lines))


def _road(tournament: Tournament) -> str:
    state = tournament.state
    beaten = ", ".join(tournament.opponent(round).name for round in range(state.wins))
    parts = [f"Beat {beaten}."] if beaten else []
    if not state.won:
        fought = state.bouts and state.bouts[-1].verdict == "lost"
        parts.append(f"{'Lost to' if fought else 'Withdrew against'} {tournament.opponent().name}.")
    return " ".join(parts)


def _command(terms: Terms) -> str:
    """It names a daily by its seed, so that it still works tomorrow."""
    words = ["fivecount", "tournament", "--you", terms.you, "--seed", str(terms.seed)]
    return shlex.join(words + (["--rank", str(terms.rank)] if terms.rank > 1 else []))
