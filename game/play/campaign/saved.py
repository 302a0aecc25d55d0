"""A saved campaign, opened against content that may have changed since it was saved."""

from contextlib import suppress
from dataclasses import replace

from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.definitions.story import CampaignDefinition
from game.campaign.dragon_balls.refit import refit
from game.campaign.state.campaign import CampaignState, Step
from game.content.catalogue import Catalogue
from game.content.problems import printable
from game.rules.definitions import Sheet
from game.storage.home import Home
from game.storage.saved_state import from_json
from game.storage.slots import Save, Slots


def content_of(catalogue: Catalogue, definition: CampaignDefinition) -> CampaignContent:
    alternates = (catalogue.alternates[id] for id in definition.alternates)
    sundays = {boss.scene for boss in definition.bosses}
    followed = catalogue.campaigns.get(definition.follows or "")
    own, every = definition.exclusive, [each.exclusive for each in catalogue.campaigns.values()]
    foreign_talents = {id for each in every for id in each.talents}.difference(own.talents)
    return CampaignContent(
        definition,
        catalogue.economies[definition.economy],
        catalogue.worlds,
        catalogue.encounters,
        catalogue.book,
        catalogue.rules[definition.rules],
        catalogue.lineups[definition.lineup] if definition.lineup else None,
        {each.scene: each for each in alternates if each.instead_of in sundays},
        tuple(catalogue.ranks[id] for id in definition.ranks),
        catalogue.disciplines,
        {id: each for id, each in catalogue.talents.items() if id not in foreign_talents},
        catalogue.talent_styles,
        catalogue.allies,
        road=catalogue.roads.get(definition.road or ""),
        afterlife=catalogue.afterlives.get(definition.afterlife or ""),
        earlier_bosses=followed.bosses if followed else (),
        foreign_moves=frozenset(id for each in every for id in each.moves).difference(own.moves),
    )


def newest_campaign(catalogue: Catalogue) -> CampaignDefinition:
    """A pack's campaign comes before the built-in one. A sequel is begun only when asked for."""
    return [each for each in catalogue.campaigns.values() if not each.follows][-1]


def sequels_of(catalogue: Catalogue, id: str) -> list[CampaignDefinition]:
    return [each for each in catalogue.campaigns.values() if each.follows == id]


def reopened(content: CampaignContent, state: CampaignState) -> Campaign:
    """Steps that name missing content are shelved, and go back on the agenda when it returns."""
    steps = [*state.agenda, *state.shelved]
    state.agenda = [step for step in steps if _playable(content, step)]
    # A breakthrough needs no shelf: its progress is kept, and begins it again.
    state.shelved = [step for step in steps if not (_playable(content, step) or step.breakthrough)]
    if state.rewind:
        state.rewind = reopened(content, state.rewind).state
    for id, hunt in state.hunts.items():
        if world := content.worlds.get(id):
            refit(world, hunt)
    return Campaign(content, state)


def _playable(content: CampaignContent, step: Step) -> bool:
    if step.kind in ("trial", "talent"):
        return bool(step.breakthrough and step.breakthrough.discipline in content.disciplines)
    if step.kind == "chase":
        return bool(content.road and content.road.planet.chase)
    if step.kind not in ("scene", "fight", "drill"):
        return True
    encounter = content.encounters.get(step.encounter)
    if not encounter or step.kind == "scene":
        return bool(encounter)
    choice = encounter.choices.get(step.choice)
    return bool(choice and (choice.fight if step.kind == "fight" else choice.drilled))


def is_cut_short(campaign: Campaign) -> bool:
    """Whether the bosses that were still to come have gone, so that playing on would end it."""
    state = campaign.state
    if not campaign.won or any(step.kind == "end" for step in state.agenda):
        return False
    # No day passes once the last boss has fallen, and there is always a step to answer.
    days_have_passed = any(day < state.day for day, _ in state.past_talents[-1:])
    last_boss_has_gone = state.beaten[-1] not in {boss.scene for boss in campaign.definition.bosses}
    return days_have_passed or last_boss_has_gone or not state.agenda


def missing(content: CampaignContent, state: CampaignState) -> list[str]:
    """What the save names and the content lacks. All of it stays in the save."""
    book, you = content.book, state.you
    named = (
        ("move", you.moves, book.moves),
        ("form", you.forms, book.forms),
        ("talent", you.talents, content.talents),
        ("item", [id for id, held in you.items.items() if held], book.items),
        ("partner", filter(None, [you.partner]), book.characters),
        ("look", filter(None, [you.look]), content.definition.looks),
        ("boss", state.alternates.values(), content.alternates),
        ("rank", [str(state.rank)], [str(rank) for rank in range(len(content.ranks) + 1)]),
        ("world", state.hunts, content.definition.worlds),
        ("encounter", [step.encounter for step in state.shelved], ()),
    )
    gone = (f"{kind} {id}" for kind, ids, known in named for id in ids if id not in known)
    return list(map(printable, gone))


def duel_guests(catalogue: Catalogue, home: Home) -> list[Sheet]:
    """The player's own Saiyans, and the foes that they have met. A bad save adds nobody."""
    heroes, met = [], dict[str, Sheet]()
    with suppress(OSError):
        for slot, save in Slots(home.campaigns).all().items():
            with suppress(ValueError):
                if isinstance(save, Save):
                    state, cast = from_json(save.campaign), catalogue.characters
                    definition = catalogue.campaigns.get(state.campaign, newest_campaign(catalogue))
                    sheet = content_of(catalogue, definition).sheet(state.you)
                    about = f"Your Saiyan, on day {state.day}."
                    heroes.append(replace(sheet, id=f"saiyan-{slot}".casefold(), about=about))
                    met |= {id: cast[id] for id in state.fates if id in cast}
    return [*heroes, *met.values()]
