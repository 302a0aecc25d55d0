"""What the tournament adds to the referee's report."""

from game.campaign.wording import plural
from game.tournament import announcer
from game.tournament.summary import placing
from game.tournament.tournament import Tournament


def report_lines(tournament: Tournament) -> list[tuple[str, str]]:
    """Once the fight has been settled."""
    state, decision = tournament.state, announcer.judges(tournament)
    lines = [("Judges", decision)] if decision else []
    if state.over:
        return [*lines, ("Placing", f"{tournament.you.name} is {placing(tournament)}.")]
    start = f"{tournament.hp:,} of {tournament.you.hp:,} HP and {beans_left(tournament)}"
    if state.bouts[-1].verdict == "tied":
        return [("Next", f"It is fought again, from {start}.")]
    return [*lines, ("Next", f"The {tournament.round_name}, with {start}.")]


def beans_left(tournament: Tournament) -> str:
    return plural(tournament.state.beans, "bean") if tournament.state.beans else "no bean"
