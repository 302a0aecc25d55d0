"""What the ending remembers. Each person is in one group, by what last became of them."""

from typing import Literal, NamedTuple

from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.wording import plural

Kind = Literal["allies", "friends", "spared", "lost", "finished"]


class Group(NamedTuple):
    kind: Kind
    people: list[str]  # characters


def spared(campaign: Campaign) -> list[str]:
    cast, fates = campaign.content.book.characters, campaign.state.fates
    alive = (id for id in fates if id in cast and not campaign.is_finished(id))
    return [id for id in alive if fates[id] == "spared"]


def _friends(campaign: Campaign) -> tuple[list[str], list[str]]:
    """The living and the dead. Masters and a fusion partner are friends too."""
    flags, content = campaign.state.flags, campaign.content
    named = [each for each in campaign.definition.friends if not each.met or each.met in flags]
    dead = [each.who for each in named if each.dead in flags and each.back not in flags]
    studied = {key.rpartition(".")[0] for key in campaign.state.taken}
    masters = (each.who for each in content.deck(campaign.definition.masters) if each.id in studied)
    return list(filter(None, [*(each.who for each in named), *masters, campaign.you.partner])), dead


def groups(campaign: Campaign) -> list[Group]:
    """Those that have anybody in them, in the order that they are shown."""
    state, (friends, lost) = campaign.state, _friends(campaign)
    finished = [id for id in (*state.fates, *state.self_destructed) if campaign.is_finished(id)]
    claims: dict[Kind, list[str]] = {  # the first to name somebody has them
        "finished": finished,
        "lost": lost,
        "allies": [ally.who for ally in company.joined(campaign)],
        "spared": spared(campaign),
        "friends": friends,
    }
    kinds: dict[str, Kind] = {}
    for kind, people in claims.items():
        for id in people:
            if id in campaign.content.book.characters:
                kinds.setdefault(id, kind)
    order: tuple[Kind, ...] = ("finished", "lost", "spared", "friends", "allies")
    found = (Group(kind, [id for id in kinds if kinds[id] == kind]) for kind in order)
    return [group for group in found if group.people]


def afterwards(campaign: Campaign, people: list[str]) -> list[str]:
    """What becomes of the allies among them."""
    allies = (ally for ally in company.joined(campaign) if ally.who in people)
    return list(filter(None, (company.outcome(campaign, ally).epilogue for ally in allies)))


def remembered(campaign: Campaign) -> list[str]:
    state = campaign.state
    places = min(state.places_lost, len(campaign.definition.places) + 1)
    lost = ", ".join(map(campaign.place_name, range(places)))
    lines = (line for flag, line in campaign.definition.epilogue.items() if flag in state.flags)
    allies = afterwards(campaign, spared(campaign))
    return [f"Lost: {lost}." if lost else "Not one place was lost.", *lines, *allies]


def figures(campaign: Campaign) -> str:
    state, tally = campaign.state, campaign.state.tally
    wishes = "1 wish" if tally.wishes == 1 else f"{tally.wishes} wishes"
    counts = (
        plural(state.day, "day"),
        plural(tally.fights, "fight"),
        plural(tally.losses, "defeat"),
    )
    return " · ".join((*counts, plural(tally.deaths, "death"), wishes))
