"""The most that a save or a recording can hold. A figure stops there, and the player is told."""

from game.campaign.points import AT_THE_LIMIT, LABELS, MOST
from game.campaign.tale import Tale
from game.rules.fields import LARGEST

LONGEST_VOYAGE = 1_000  # days

_COUNTS = {
    "points": "points",
    "zeni": "zeni",
    "lives": "lives in reserve",
    "minutes": "minutes used today",
    "places_lost": "places lost",
}


def keep_within(tale: Tale) -> None:
    """Called after every choice, so no gain or price has to mind the limits itself."""
    run, you, items = tale.run, tale.run.you, tale.story.book.items
    stopped = []
    for stat, label in LABELS.items():
        if you.stats[stat] > MOST[stat]:
            you.stats[stat] = MOST[stat]
            stopped.append(f"{label} at {MOST[stat]:,}")
    for field, label in _COUNTS.items():
        if getattr(run, field) > LARGEST:
            setattr(run, field, LARGEST)
            stopped.append(f"{label} at {LARGEST:,}")
    for id, held in you.items.items():
        if held > LARGEST:
            you.items[id] = LARGEST
            stopped.append(f"{items[id].name if id in items else id} at {LARGEST:,}")
    if run.wounds and max(run.wounds) > LARGEST:
        run.wounds = min(run.wounds[0], LARGEST), min(run.wounds[1], LARGEST)
        stopped.append(f"what is left from the fight at {LARGEST:,}")
    if stopped:
        line = f"{AT_THE_LIMIT} {'; '.join(stopped)}."
        tale.tell(line, "A sheet can hold only so much, and anything past that is lost.")
