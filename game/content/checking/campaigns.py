"""Faults in a campaign: things that lead nowhere, and things that nothing leads to."""

from collections.abc import Iterator
from dataclasses import replace

from game.campaign.definitions.dragon_balls import LARGEST_MAP, World
from game.campaign.definitions.story import (
    ANYWHERE,
    CampaignDefinition,
    Choice,
    Encounter,
    Gain,
    Needs,
)
from game.campaign.dragon_balls import world_map
from game.campaign.encounters import exercises
from game.campaign.limits import LONGEST_VOYAGE
from game.campaign.needs import pl_needed
from game.content.catalogue import Catalogue
from game.content.checking import snake_way
from game.content.checking.allies import ally_faults
from game.content.checking.sequels import follows_itself, sequel_faults
from game.content.checking.worlds import hunt_faults
from game.content.problems import Fault, quoted, suggestion
from game.rules.definitions import Book, Ruleset, Sheet


def campaign_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for world in catalogue.worlds.values():
        yield from _world(catalogue, world)
    for encounter in catalogue.encounters.values():
        yield from _encounter(catalogue, encounter)
    for id, economy in catalogue.economies.items():
        if not economy.per_point:
            yield Fault("economies", id, "per_point", "Points must buy something.")
        if economy.ship_days > LONGEST_VOYAGE:
            cause = f"A voyage takes at most {LONGEST_VOYAGE:,} days, so this one will."
            yield Fault("economies", id, "ship_days", cause, warning=True)
    reached: set[str] = set()
    for definition in catalogue.campaigns.values():
        yield from sequel_faults(catalogue, definition)
        if not follows_itself(catalogue, definition):
            yield from _campaign(catalogue, definition)
        reached |= _reachable(catalogue, definition)
    gains = (gain for each in catalogue.encounters.values() for gain in _gains(each))
    yield from ally_faults(catalogue, {flag for gain in gains for flag in gain.flags}, reached)
    for id, encounter in catalogue.encounters.items():
        if id not in reached:
            cause = "No campaign can reach this: check its deck, its needs and what leads to it."
            yield Fault("encounters", id, "", cause, warning=True)
        for name in encounter.choices:
            if id in reached and f"{id}.{name}" not in reached:
                cause = f"The needs of {quoted(name)} can never be met."
                yield Fault("encounters", id, "choices", cause, warning=True)


def _gains(encounter: Encounter) -> Iterator[Gain]:
    yield encounter.gain
    for choice in encounter.choices.values():
        yield choice.gain
        if choice.fight:
            yield from (choice.fight.spared, choice.fight.killed, choice.fight.lost)


def following(catalogue: Catalogue, id: str) -> set[str]:
    """Every encounter that can come after this one."""
    found, waiting = set[str](), [id]
    while waiting:
        ahead = {gain.then for gain in _gains(catalogue.encounters[waiting.pop()]) if gain.then}
        waiting += ahead - found
        found |= ahead
    return found


def leads_to_a_fight(catalogue: Catalogue, scene: str, foe: str) -> bool:
    chain = {scene, *following(catalogue, scene)}
    return any(foe in catalogue.encounters[id].foes for id in chain)


def _world(catalogue: Catalogue, world: World) -> Iterator[Fault]:
    rows, causes = world.map.split(), []
    if unknown := set("".join(rows)) - {world_map.LANDING, *world.terrain}:
        causes.append(f"{quoted(min(unknown))} is not in its terrain.")
    if len(set(map(len, rows))) != 1 or max(len(rows), len(rows[0])) > LARGEST_MAP:
        causes.append(f"A map is a rectangle, at most {LARGEST_MAP} cells each way.")
    if len(world_map.land(world)) < world.balls:
        causes.append("There is too little land for the balls.")
    yield from (Fault("worlds", world.id, "map", cause) for cause in causes)
    gains = (gain for each in catalogue.encounters.values() for gain in _gains(each))
    yield from hunt_faults(catalogue, world, {flag for gain in gains for flag in gain.flags})
    for encounter in catalogue.encounters.values():
        if encounter.deck in world.decks:
            chain = {encounter.id, *following(catalogue, encounter.id)}
            if not any(gain.ball for id in chain for gain in _gains(catalogue.encounters[id])):
                yield Fault("encounters", encounter.id, "", "Nothing here gains the `ball`.")


def _encounter(catalogue: Catalogue, encounter: Encounter) -> Iterator[Fault]:
    id = encounter.id
    places = [ANYWHERE, *catalogue.worlds]
    for field, known in (
        ("where", places),
        ("backdrop", list(catalogue.backdrops)),
        ("picture", list(catalogue.pictures)),
    ):
        if (name := getattr(encounter, field)) and name not in known:
            cause = f"{quoted(name)} is not known.{suggestion(name, known)}"
            yield Fault("encounters", id, field, cause)
    if id in following(catalogue, id):
        yield Fault("encounters", id, "", "Its `then` leads back to it, for ever.")
    for name, choice in encounter.choices.items():
        causes = []
        if any(not line.rpartition("=")[2].strip() or "=" not in line for line in choice.drill):
            causes.append("A drill's line is 'what the master calls = what to type'.")
        if choice.drilled and not choice.pay.days:
            causes.append("Only a lesson, which takes days, ends in a drill.")
        if choice.fight and choice.pay.days:
            causes.append("Training and fighting never share a day.")
        if "." in name:
            causes.append("A choice's id has no dot.")
        if choice.picture and choice.picture not in catalogue.pictures:
            close = suggestion(choice.picture, catalogue.pictures)
            causes.append(f"{quoted(choice.picture)} is not in pictures.{close}")
        yield from (Fault("encounters", id, "choices", f"{name}: {cause}") for cause in causes)
        if choice.price != choice.pay:
            cause = "Hours that buy points are training, and take a whole weekday. Write `days: 1`."
            yield Fault("encounters", id, "choices", f"{name}: {cause}", warning=True)


def _campaign(catalogue: Catalogue, definition: CampaignDefinition) -> Iterator[Fault]:
    id, encounters = definition.id, catalogue.encounters
    if definition.economy not in catalogue.economies:
        cause = f"{quoted(definition.economy)} is not in economies."
        yield Fault("campaigns", id, "economy", cause)
    if not encounters[definition.origins].choices:
        yield Fault("campaigns", id, "origins", "The origins are its choices, and it has none.")
    if len({boss.scene for boss in definition.bosses}) < len(definition.bosses):
        yield Fault("campaigns", id, "bosses", "Each boss needs a scene of their own.")
    for boss in definition.bosses:
        if not leads_to_a_fight(catalogue, boss.scene, boss.foe):
            cause = f"{quoted(boss.scene)} never leads to a fight with {quoted(boss.foe)}."
            yield Fault("campaigns", id, "bosses", cause)
    decks = {encounter.deck for encounter in encounters.values()}
    for field in ("story", "masters", "town", "challengers"):
        if (deck := getattr(definition, field)) and deck not in decks:
            cause = f"No encounter is in the deck {quoted(deck)}.{suggestion(deck, decks)}"
            yield Fault("campaigns", id, field, cause)
    flags = {flag for each in encounters.values() for gain in _gains(each) for flag in gain.flags}
    for flag in sorted(set(definition.epilogue) - flags):
        cause = f"Nothing sets the flag {quoted(flag)}.{suggestion(flag, flags)}"
        yield Fault("campaigns", id, "epilogue", cause, warning=True)


def exercise_faults(catalogue: Catalogue) -> Iterator[Fault]:
    """Each lesson is played through the rules, by the weakest pupil who could take it."""
    book, rehearsed = catalogue.book, set[tuple[str, ...]]()
    for definition in catalogue.campaigns.values():
        rules = catalogue.rules[definition.rules]
        coach, reached = book.characters[definition.coach], _reachable(catalogue, definition)
        for id, encounter in catalogue.encounters.items():
            for name, choice in encounter.choices.items():
                lesson = (rules.id, coach.id, id, name)  # which campaigns may share
                if f"{id}.{name}" not in reached or lesson in rehearsed:
                    continue
                rehearsed.add(lesson)
                if cause := _flaw(book, rules, coach, choice):
                    yield Fault("encounters", id, "choices", f"{name}: {cause}", warning=True)


def _flaw(book: Book, rules: Ruleset, coach: Sheet, lesson: Choice) -> str:
    if not lesson.exercises:
        return ""
    pl = max(coach.pl, pl_needed(book, lesson))
    you = replace(coach, id="pupil", name="Pupil", pl=pl, race="saiyan")
    match = exercises.spar(book, rules, you, coach, coach, lesson.gain)
    return exercises.flaw(match, lesson.exercises)


def _reachable(catalogue: Catalogue, definition: CampaignDefinition) -> set[str]:
    """Encounters and `encounter.choice`s, found by granting every flag that is in reach."""
    reached, flags, foes = set[str](), set[str](), set[str]()

    def possible(needs: Needs) -> bool:
        return (
            needs.week <= min(len(definition.bosses) + 1, needs.until or needs.week)
            and set(needs.flags) <= flags - set(needs.without)
            and {*needs.spared, *needs.killed} <= foes
        )

    called = {definition.origins, definition.death, definition.revival, definition.road_end}
    called |= {boss.scene for boss in definition.bosses} | {definition.endings[-1]}
    decks = {definition.story, definition.masters, definition.town, definition.challengers}
    called |= {catalogue.alternates[id].scene for id in definition.alternates}
    called |= {definition.later_origins, definition.recap, definition.finale}
    added = catalogue.lineups[definition.lineup].adds if definition.lineup else {}
    beyond, their_decks = snake_way.entrances(catalogue, definition)
    called, decks = called | beyond, decks | their_decks
    known = -1
    while known < len(reached):
        known = len(reached)
        for id in definition.worlds:
            if id == definition.worlds[0] or possible(catalogue.worlds[id].needs):
                world = catalogue.worlds[id]
                called |= {world.rival, world.dragon}
                called |= {landmark.scene for landmark in world.landmarks.values()}
                decks |= world.decks
        decks |= {added[deck] for deck in decks if deck in added}
        for ally in filter(None, map(catalogue.allies.get, definition.allies)):
            called.update(ally.story if ally.who in foes else ())
        for id, encounter in catalogue.encounters.items():
            drawn = (encounter.deck and encounter.deck in decks) or id in definition.endings
            if not (id in called or (drawn and possible(encounter.needs))):
                continue
            reached.add(id)
            gains = [encounter.gain]
            for name, choice in encounter.choices.items():
                if possible(choice.needs):
                    reached.add(f"{id}.{name}")
                    gains.append(choice.gain)
                    if choice.fight:
                        foes.add(choice.fight.foe)
                        gains += [choice.fight.spared, choice.fight.killed, choice.fight.lost]
            flags.update(flag for gain in gains for flag in gain.flags)
            called |= {gain.then for gain in gains}
    return reached
