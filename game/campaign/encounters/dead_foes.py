"""A finished foe stays in the next dimension until wished back (8.7), and the story goes on."""

from game.campaign.campaign import Campaign
from game.campaign.definitions import Duel, Gain
from game.campaign.dragon_balls import hunt
from game.campaign.encounters.gains import grant
from game.campaign.needs import gone


def unopposed(tale: Campaign) -> Gain | None:
    """What follows the scene at the head of the agenda, if it hangs on fighting the dead."""
    step = tale.step
    if not step or step.kind != "scene":
        return None
    encounter = tale.story.encounters[step.encounter]
    if not encounter.foes or not all(map(tale.is_finished, encounter.foes)):
        return None
    choices = encounter.choices.values()
    won = next(_sequel(each.gain, each.fight) for each in choices if each.fight)
    other_way = any(each.gain.ball or each.gain.then for each in choices if not each.fight)
    in_the_way = (won.ball or won.then) and not other_way
    return won if in_the_way or gone(tale, encounter) else None


def _sequel(gain: Gain, duel: Duel) -> Gain:
    """A fight that is not fought pays nothing, but the ball and the story still follow."""
    return Gain(
        ball=gain.ball or duel.killed.ball or duel.spared.ball,
        flags=gain.flags,
        then=gain.then or duel.killed.then or duel.spared.then,
    )


def walk_over(tale: Campaign, sequel: Gain) -> None:
    step = tale.pop()
    if step.encounter not in tale.run.seen:
        tale.run.seen.append(step.encounter)
    grant(tale, step, sequel)


def drop_rivals_bags(tale: Campaign) -> None:
    """A dead rival's balls go back where they were dug up, and stay marked on the map."""
    for id, search in tale.run.hunts.items():
        bag = [ball for ball in search.balls if ball.holder == "rival"]
        world = tale.story.worlds.get(id)
        if bag and world and not hunt.has_rival(tale, world):
            for ball in bag:
                ball.holder, ball.marked = "ground", True
            name = hunt.rival_name(tale, world)
            tale.tell(f"The balls that {name} held are marked on the map of {world.name}.")


def wish_back_the_boss(tale: Campaign) -> None:
    """A pack may bring on a boss whom the player has met, and finished, before."""
    run, foe = tale.run, tale.boss.foe
    if tale.boss_due and tale.is_finished(foe):
        run.fates[foe] = "beaten"
        run.self_destructed = [id for id in run.self_destructed if id != foe]
        text = f"Somebody has found a dragon, and wished {tale.boss_name} back for today."
        tale.tell(f"{tale.boss_name} has been wished back.", text, tale.boss.scene)
