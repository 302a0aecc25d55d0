"""The most that a save or a recording can hold. A figure stops there, and the player is told."""

from game.campaign.campaign import MOST, Campaign
from game.campaign.saiyan.points import AT_THE_LIMIT, LABELS
from game.rules.fields import LARGEST

LONGEST_VOYAGE = 1_000  # days

_COUNTS = {
    "points": "points",
    "zeni": "zeni",
    "lives": "lives in reserve",
    "minutes": "minutes used today",
    "places_lost": "places lost",
}


def keep_within(campaign: Campaign) -> None:
    """Called after every choice, so no gain or price has to mind the limits itself.

    A save that was already past a limit keeps what it had, and gains no more.
    """
    state, you, opened, items = (
        campaign.state,
        campaign.state.you,
        campaign.as_opened,
        campaign.content.book.items,
    )
    stopped = []
    for stat, label in LABELS.items():
        if you.stats[stat] > (most := max(MOST[stat], opened.you.stats[stat])):
            you.stats[stat] = most
            stopped.append(f"{label} at {most:,}")
    for field, label in _COUNTS.items():
        if getattr(state, field) > (most := max(LARGEST, getattr(opened, field))):
            setattr(state, field, most)
            stopped.append(f"{label} at {most:,}")
    for id, held in you.items.items():
        if held > (most := max(LARGEST, opened.you.items.get(id, 0))):
            you.items[id] = most
            stopped.append(f"{items[id].name if id in items else id} at {most:,}")
    if state.wounds and max(state.wounds) > LARGEST:
        state.wounds = min(state.wounds[0], LARGEST), min(state.wounds[1], LARGEST)
        stopped.append(f"what is left from the fight at {LARGEST:,}")
    if stopped:
        line = f"{AT_THE_LIMIT} {'; '.join(stopped)}."
        campaign.tell(line, "A sheet can hold only so much, and anything past that is lost.")
