"""What the ending remembers."""

from game.campaign.campaign import Campaign, plural


def remembered(tale: Campaign) -> list[tuple[str, str]]:
    """Lines, some with a label."""
    run, cast = tale.run, tale.story.book.characters

    def named(fate: str) -> str:
        names = (cast[id].name for id, each in run.fates.items() if each == fate and id in cast)
        return f"{', '.join(names) or 'nobody'}."

    lost = ", ".join(map(tale.place, range(min(run.places_lost, len(tale.campaign.places) + 1))))
    return [
        ("Spared:", named("spared")),
        ("Sent back:", named("killed")),
        ("Lost:", f"{lost or 'nothing'}."),
        *(("", line) for flag, line in tale.campaign.epilogue.items() if flag in run.flags),
    ]


def figures(tale: Campaign) -> str:
    run, tally = tale.run, tale.run.tally
    wishes = f"{tally.wishes} wish{'es' * (tally.wishes != 1)}"
    counts = (plural(run.day, "day"), plural(tally.fights, "fight"), f"{tally.losses} lost")
    return " · ".join((*counts, plural(tally.deaths, "death"), wishes))
