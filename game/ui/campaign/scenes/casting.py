"""Sets the stage for a scene: the place, the player, and whoever or whatever it is about."""

from collections.abc import Sequence
from dataclasses import replace

from game.campaign import epilogue
from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.definitions.staging import ALLY, YOU, Direction, Stance, flaws, played_by
from game.campaign.definitions.story import Encounter
from game.play.campaign.session import CampaignSession
from game.ui.art.canvas import Canvas
from game.ui.campaign.hunt import summoning
from game.ui.campaign.scenes.stage import Setting, Stage
from game.ui.campaign.scenes.timeline import Timeline

ASIDE, MIDDLE, FACE_TO_FACE, APART = 8, 50, (30, 70), (10, 90)


def set_stage(
    session: CampaignSession,
    encounter: Encounter | None,
    text: str = "",
    directions: Sequence[Direction] = (),
    poses: tuple[Stance, Stance] = ("idle", "idle"),
    between: str = "",
) -> Stage:
    """The player and the encounter's guest stand in `poses`, unless the directions place them.

    `between` is a picture to put between them.
    """
    catalogue, campaign = session.catalogue, session.campaign
    setting = _setting(session, encounter)
    guest = "" if setting.scenery else _guest(campaign, encounter, fallen=poses[1] == "down")
    directions = [replace(each, cue=campaign.with_name(each.cue)) for each in directions]
    if any(flaws(text, guest, directions)):
        directions = []  # a pack has rewritten the scene under them
    placed = {each.who.casefold() for each in directions if each.do in ("stand", "enter")}
    yours, theirs = FACE_TO_FACE if guest or directions else (MIDDLE, MIDDLE)
    if between:
        yours, theirs = APART
    if setting.scenery:
        yours = ASIDE
    standing = [
        Direction(who=role, at=at, pose=pose)
        for role, at, pose in ((YOU, yours, poses[0]), (guest, theirs, poses[1]))
        if role and role not in placed
    ]
    if between:
        standing.append(Direction(who=between, at=MIDDLE))
    allies = _allies(campaign)
    given = [
        _with_halo(campaign, each)
        for each in (*standing, *directions)
        if played_by(each.who) != ALLY or each.who.casefold() in allies
    ]
    timeline = Timeline(text, given, guest)
    sheets = {**catalogue.characters, YOU: campaign.sheet}
    cast = {role: sheets[id] for role in timeline.opening if (id := played_by(role)) in sheets}
    cast |= {role: sheets[id] for role, id in allies.items() if role in timeline.opening}
    if setting.omen in timeline.opening:
        setting = replace(setting, omen="")
    played = any(action.end > action.start for action in timeline.actions)
    return Stage(catalogue, setting, timeline, cast, played)


def _allies(campaign: Campaign) -> dict[str, str]:
    """Who plays `ally`, `ally 2` and so on: the player's companion, then the others spared."""
    allies = filter(None, [company.companion(campaign), *company.joined(campaign)])
    people = dict.fromkeys([*(ally.who for ally in allies), *epilogue.spared(campaign)])
    return {ALLY if n == 1 else f"{ALLY} {n}": id for n, id in enumerate(people, 1)}


def _guest(campaign: Campaign, encounter: Encounter | None, fallen: bool) -> str:
    if not encounter:
        return ""
    people = [encounter.who] if encounter.who else encounter.foes
    present = (id for id in people if fallen or campaign.dead or not campaign.is_finished(id))
    return encounter.picture or next(present, "")


def _with_halo(campaign: Campaign, direction: Direction) -> Direction:
    """Whoever is in the next dimension comes on wearing one."""
    who = played_by(direction.who)
    dead = campaign.dead and (who == YOU or campaign.is_finished(who))
    arrives = direction.do in ("stand", "enter") and direction.halo is None
    return replace(direction, halo=dead) if arrives else direction


def _setting(session: CampaignSession, encounter: Encounter | None) -> Setting:
    campaign = session.campaign

    def dragon(width: int, height: int, seconds: float) -> Canvas:
        paint = summoning.painter(session, campaign.world, summoning.ARRIVED + seconds, alone=True)
        return paint(width, height)

    place = "snake-way" if campaign.dead else campaign.world.backdrop
    summoned = encounter is not None and encounter.id == campaign.world.dragon
    cracked = campaign.at_home and not (campaign.won or campaign.state.on_the_road)
    return Setting(
        (encounter and encounter.backdrop) or place,
        campaign.definition.omen if cracked else "",
        campaign.full_moon,
        dragon if summoned else None,
    )
