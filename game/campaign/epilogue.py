"""What the ending remembers."""

from game.campaign.campaign import Campaign
from game.campaign.wording import plural


def remembered(campaign: Campaign) -> list[tuple[str, str]]:
    """Lines, some with a label."""
    state, cast = campaign.state, campaign.content.book.characters

    def named(fate: str) -> str:
        names = (cast[id].name for id, each in state.fates.items() if each == fate and id in cast)
        return f"{', '.join(names) or 'nobody'}."

    places = min(state.places_lost, len(campaign.definition.places) + 1)
    lost = ", ".join(map(campaign.place_name, range(places)))
    return [
        ("Spared:", named("spared")),
        ("Sent back:", named("killed")),
        ("Lost:", f"{lost or 'nothing'}."),
        *(("", line) for flag, line in campaign.definition.epilogue.items() if flag in state.flags),
    ]


def figures(campaign: Campaign) -> str:
    state, tally = campaign.state, campaign.state.tally
    wishes = "1 wish" if tally.wishes == 1 else f"{tally.wishes} wishes"
    counts = (plural(state.day, "day"), plural(tally.fights, "fight"), f"{tally.losses} lost")
    return " · ".join((*counts, plural(tally.deaths, "death"), wishes))
