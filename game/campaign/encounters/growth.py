"""One blast thrown by the rules at a foe who stands still, to show how far the player has come."""

from dataclasses import replace
from typing import NamedTuple

from game.campaign import strength
from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Boss
from game.campaign.saiyan import talents
from game.campaign.saiyan.fighter import Saiyan
from game.rules.commands import PASS, Command, Refused
from game.rules.damage import Damage, damage
from game.rules.definitions import Form, Move, Sheet
from game.rules.engine import begin, step
from game.rules.match import FOE, PLAYER, Match
from game.rules.state import Fight

SAGA_DAYS = 21


class Hit(NamedTuple):
    thrower: Sheet
    form: Form | None
    pl: int  # in that form
    move: Move
    target: Sheet
    damage: Damage
    throws: int  # that the thrower's energy pays for


class ThenAndNow(NamedTuple):
    day: int  # of `then`
    then: Hit
    now: Hit
    new_talents: tuple[str, ...] = ()  # by name


def hit(campaign: Campaign, you: Sheet, move: Move, target: Sheet) -> Hit | None:
    """In the thrower's best form, at a target with no tricks. None if the rules refuse it."""
    book, still = campaign.content.book, replace(target, abilities=())
    form = strength.best_form(book, you.forms)
    fight = begin(Match(book, campaign.content.rules, (you, still), first=PLAYER))
    try:
        if form:
            fight = _take_turn(fight, Command("transform", form.id))
        fight = _take_turn(fight, Command("fire", move.id))
        if not fight.count:  # a charged move has only been gathered
            fight = _take_turn(fight, Command("fire", move.id))
    except Refused:
        return None
    if not fight.count:
        return None
    side = fight.sides[PLAYER]
    rules = fight.match.rules
    throws = you.energy // max(1, move.pl // rules.pl_per_energy)
    return Hit(you, side.form, side.pl, move, target, damage(rules, fight.count), throws)


def _take_turn(fight: Fight, command: Command) -> Fight:
    """The target lets their own turn go by."""
    fight, _ = step(fight, PLAYER, command)
    if fight.actor == FOE and not (fight.count or fight.outcome):
        fight, _ = step(fight, FOE, PASS)
    return fight


def one_hit_choices(campaign: Campaign) -> list[Hit]:
    """In a `one_hit` scene, each blast that the player could throw, hardest first."""
    scene = campaign.scene
    if not (scene and scene.one_hit and scene.who):
        return []
    target = campaign.content.book.characters[scene.who]
    if figures := strength.own_figures(campaign, scene.who):
        target = replace(target, pl=figures.pl, hp=figures.hp, energy=figures.energy)
    blasts = (move for move in campaign.moves if not move.technique)
    hits = filter(None, (hit(campaign, campaign.sheet, move, target) for move in blasts))
    return sorted(hits, key=lambda each: (-each.damage.total, -each.move.pl))


def just_beaten(campaign: Campaign, foe: str) -> Boss | None:
    """The boss who fell last, if it is this foe and there are more to come."""
    fallen = campaign.bosses[: campaign.week - 1]
    return fallen[-1] if fallen and fallen[-1].foe == foe and not campaign.won else None


def then_and_now(campaign: Campaign, boss: Boss) -> ThenAndNow | None:
    """The player's oldest blast against this boss, a saga ago and today. None without growth."""
    move = next((move for move in campaign.moves if not move.technique), None)
    day = max(1, campaign.state.day - SAGA_DAYS)
    if move is None or day > len(campaign.state.pl_by_day):
        return None
    target = replace(campaign.content.book.characters[boss.foe], pl=boss.pl, hp=boss.hp)
    before, content = _as_on(campaign, day), campaign.content
    then = hit(campaign, content.sheet(before), move, target)
    now = hit(campaign, campaign.sheet, move, target)
    held = talents.held(campaign.you, content.talents)
    new = tuple(each.name for each in held if each.id not in before.talents)
    return ThenAndNow(day, then, now, new) if then and now and now.pl > then.pl else None


def _as_on(campaign: Campaign, day: int) -> Saiyan:
    """The player with the PL, energy, forms and talents of that evening."""
    state, you = campaign.state, campaign.you
    known = {
        form for key, had in state.taken.items() if had <= day for form in _forms(campaign, key)
    }
    held = [ids for since, ids in state.past_talents if since <= day]
    energy, *_ = [*state.energy_by_day[day - state.day :], you.stats["energy"]]
    return replace(
        you,
        stats=you.stats | {"pl": max(0, state.pl_by_day[day - 1]), "energy": max(0, energy)},
        forms=[id for id in you.forms if id in known],
        talents=held[-1] if held else [],
    )


def _forms(campaign: Campaign, key: str) -> tuple[str, ...]:
    """Those that a choice teaches."""
    id, _, name = key.rpartition(".")
    encounter = campaign.content.encounters.get(id)
    choice = encounter.choices.get(name) if encounter else None
    return choice.gain.forms if choice else ()
