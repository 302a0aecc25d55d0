"""The lines of the hub's menu."""

from game.campaign import today
from game.campaign.allies import stories
from game.campaign.calendar import hub
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.offers import Offer
from game.campaign.snake_way import journey
from game.campaign.training import progress


def offers(campaign: Campaign) -> list[Offer]:
    """The first six keep their numbers all game, so that a routine day is one known key."""
    train, *garments = hub.training(campaign)
    if len(progress.disciplines(campaign)) > 1:
        train = train._replace(tag=f"{train.tag} ←→")
    lessons, town, state = hub.lessons(campaign), hub.town(campaign), campaign.state
    balls = len(hunt.current(campaign).balls)
    search = (
        f"Hunt with the radar: a ball takes about a day, and {balls} grant a wish."
        " No training on a day with a search."
    )
    travelled = f"{state.stretch}/{campaign.economy.stretches}" if state.stretch else ""
    listed = [
        train,
        hub.routine(campaign),
        _submenu("lessons", "Lessons", lessons),
        Offer("search", "Search", f"{hunt.held(campaign)}/{balls}", search, hunt.closed(campaign)),
        _submenu("town", "Town", town),
        Offer("road", "Snake Way", travelled, journey.summary(campaign), journey.closed(campaign)),
    ]
    listed += [hub.day_end(campaign), *garments]
    under_way = (offer for offer in lessons if offer.id in state.studied and not offer.closed)
    if begun := next(under_way, None):
        stakes = f"{begun.title}: {begun.tag}."
        listed.append(begun._replace(title="Same lesson", tag="", stakes=stakes))
    return [*listed, *hub.summoning(campaign), *stories.hub_line(campaign), *hub.voyages(campaign)]


def likeliest_row(campaign: Campaign, listed: list[Offer]) -> int:
    """The row that the player most likely wants, so that Enter alone takes it."""
    rows = {offer.id: row for row, offer in enumerate(listed) if not offer.closed}
    wanted = ["summon", *campaign.state.studied, "boss"]
    if campaign.dead:
        wanted.append("road")
    if today.minutes_left(campaign) >= campaign.economy.fight_minutes:
        wanted += ["train", "search", "town"]
    return next(rows[id] for id in (*wanted, "sleep") if id in rows)


SETTINGS = Offer("settings", "Settings", "", "Pace, difficulty and display. Takes no time.")


def _submenu(id: str, title: str, inside: list[Offer]) -> Offer:
    open_now = [offer.title for offer in inside if not offer.closed]
    if open_now:
        return Offer(id, title, f"{len(open_now)} open", f"{'; '.join(open_now)}.")
    if inside:
        stakes = f"Nothing is open now, but you can look. {inside[0].closed}"
        return Offer(id, title, "none open", stakes)
    return Offer(id, title, closed="There is nothing left here for now.")
