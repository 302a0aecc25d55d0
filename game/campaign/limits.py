"""The most that a save or a recording can hold. A figure stops there, and the player is told."""

from game.campaign.campaign import Campaign
from game.campaign.saiyan.fighter import LABELS, MOST
from game.rules.fields import LARGEST

LONGEST_VOYAGE = 1_000  # days
AT_THE_LIMIT = "At the limit:"


def keep_within(campaign: Campaign) -> None:
    """Called after every choice, so no gain or price has to mind the limits itself.

    A save that was already past a limit keeps what it had, and gains no more.
    """
    state, you, opened = campaign.state, campaign.you, campaign.as_opened
    items = campaign.content.book.items
    stopped = []
    for stat, label in LABELS.items():
        if you.stats[stat] > (most := max(MOST[stat], opened.you.stats[stat])):
            you.stats[stat] = most
            stopped.append(f"{label} at {most:,}")
    for owner, as_opened, field, label in (
        (you, opened.you, "points", "points"),
        (you, opened.you, "zeni", "zeni"),
        (you, opened.you, "lives", "lives in reserve"),
        (state, opened, "minutes", "minutes used today"),
        (state, opened, "places_lost", "places lost"),
    ):
        if getattr(owner, field) > (most := max(LARGEST, getattr(as_opened, field))):
            setattr(owner, field, most)
            stopped.append(f"{label} at {most:,}")
    for id, held in you.items.items():
        if held > (most := max(LARGEST, opened.you.items.get(id, 0))):
            you.items[id] = most
            stopped.append(f"{items[id].name if id in items else id} at {most:,}")
    if you.wounds and max(you.wounds) > LARGEST:
        you.wounds = min(you.wounds[0], LARGEST), min(you.wounds[1], LARGEST)
        stopped.append(f"what is left from the fight at {LARGEST:,}")
    if stopped:
        line = f"{AT_THE_LIMIT} {'; '.join(stopped)}."
        campaign.tell(line, "A sheet can hold only so much, and anything past that is lost.")
