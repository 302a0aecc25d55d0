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

    def capped(label: str, value: int, as_opened: int, limit: int = LARGEST) -> int:
        most = max(limit, as_opened)
        if value > most:
            stopped.append(f"{label} at {most:,}")
        return min(value, most)

    for stat, label in LABELS.items():
        you.stats[stat] = capped(label, you.stats[stat], opened.you.stats[stat], MOST[stat])
    you.points = capped("points", you.points, opened.you.points)
    you.zeni = capped("zeni", you.zeni, opened.you.zeni)
    you.lives = capped("lives in reserve", you.lives, opened.you.lives)
    state.minutes = capped("minutes used today", state.minutes, opened.minutes)
    state.places_lost = capped("places lost", state.places_lost, opened.places_lost)
    for id, held in you.items.items():
        name = items[id].name if id in items else id
        you.items[id] = capped(name, held, opened.you.items.get(id, 0))
    if you.wounds and max(you.wounds) > LARGEST:
        you.wounds = min(you.wounds[0], LARGEST), min(you.wounds[1], LARGEST)
        stopped.append(f"what is left from the fight at {LARGEST:,}")
    if stopped:
        line = f"{AT_THE_LIMIT} {'; '.join(stopped)}."
        campaign.tell(line, "A sheet can hold only so much, and anything past that is lost.")
