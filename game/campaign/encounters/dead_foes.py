"""A finished foe stays in the next dimension until wished back (8.7), and the story goes on."""

from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Duel, Gain
from game.campaign.dragon_balls import hunt
from game.campaign.needs import gone


def unopposed(campaign: Campaign) -> Gain | None:
    """What follows the scene at the head of the agenda, if its fights are all with the dead."""
    encounter = campaign.scene
    if not (encounter and encounter.foes and all(map(campaign.is_finished, encounter.foes))):
        return None
    choices = encounter.choices.values()
    won = next(_sequel(each.gain, each.fight) for each in choices if each.fight)
    other_way = any(each.gain.ball or each.gain.then for each in choices if not each.fight)
    in_the_way = (won.ball or won.then) and not other_way
    return won if in_the_way or gone(campaign, encounter) else None


def _sequel(gain: Gain, duel: Duel) -> Gain:
    """A fight that is not fought pays nothing, but the ball and the story still follow."""
    return Gain(
        ball=gain.ball or duel.killed.ball or duel.spared.ball,
        flags=gain.flags,
        then=gain.then or duel.killed.then or duel.spared.then,
    )


def drop_rivals_bags(campaign: Campaign) -> None:
    """A dead rival's balls go back where they were dug up, and stay marked on the map."""
    for id, search in campaign.state.hunts.items():
        bag = [ball for ball in search.balls if ball.holder == "rival"]
        world = campaign.content.worlds.get(id)
        if bag and world and not hunt.has_rival(campaign, world):
            for ball in bag:
                ball.holder, ball.marked = "ground", True
            name = hunt.rival_name(campaign, world)
            campaign.tell(f"The balls that {name} held are marked on the map of {world.name}.")


def wish_back_the_boss(campaign: Campaign) -> None:
    """A pack may bring on a boss whom the player has met, and finished, before."""
    state, foe = campaign.state, campaign.boss.foe
    if campaign.boss_due and campaign.is_finished(foe):
        state.fates[foe] = "beaten"
        state.self_destructed = [id for id in state.self_destructed if id != foe]
        text = f"Somebody has found a dragon, and wished {campaign.boss_name} back for today."
        campaign.tell(f"{campaign.boss_name} has been wished back.", text, campaign.boss.scene)
