"""Setting up a campaign fight, and what its result is worth (section 8)."""

from dataclasses import replace

from game.campaign import guard, ranks, strength
from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.dates import sunday_after, weekday
from game.campaign.death import dying
from game.campaign.definitions.story import Choice, Duel, Gain
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import losing
from game.campaign.encounters.gains import grant
from game.campaign.guard import Listing
from game.campaign.offers import Closed, Offer
from game.campaign.saiyan import rewards
from game.campaign.saiyan.rewards import Report, Terms, Verdict
from game.campaign.state.campaign import Fate, Step
from game.campaign.wording import plural
from game.rules.definitions import Sheet
from game.rules.fields import LARGEST
from game.rules.match import FOE, PLAYER, Match, Start
from game.rules.state import Fight


def chosen(campaign: Campaign, step: Step) -> tuple[Choice, Duel]:
    choice = campaign.content.encounters[step.encounter].choices[step.choice]
    assert choice.fight
    return choice, choice.fight


def boss_sheet(campaign: Campaign) -> Sheet:
    """A boss fades while kept waiting, so that a player who falls behind can always catch up."""
    boss, left = campaign.boss, max(50, 100 - campaign.economy.fading * campaign.state.reprieves)
    return replace(
        campaign.content.book.characters[boss.foe],
        pl=boss.pl * left // 100,
        hp=max(1, boss.hp * left // 100),
        energy=boss.energy,
    )


def foe_sheet(campaign: Campaign, step: Step, duel: Duel) -> Sheet:
    boss, power = campaign.boss, duel.power
    if _is_the_boss(campaign, step, duel):
        return boss_sheet(campaign)
    character = campaign.content.book.characters[duel.foe]
    if own := strength.own_figures(campaign, duel.foe):
        return replace(character, pl=own.pl, hp=own.hp, energy=own.energy)
    if step.encounter == campaign.world.rival:
        power += campaign.economy.rival_power * hunt.held(campaign, "rival")
    return replace(
        character,
        pl=min(LARGEST, boss.usual_pl * power // 100),
        hp=min(LARGEST, max(1, boss.usual_hp * power // 100)),
        energy=boss.usual_energy,
    )


def match_for(campaign: Campaign, step: Step) -> Match:
    """The player is always in the `PLAYER` seat."""
    _, duel = chosen(campaign, step)
    sheet, start = campaign.you.at_the_bell(campaign.sheet, campaign.economy)
    sheet = company.with_assist(campaign, sheet, duel.foe)
    if not campaign.content.rules.abilities:
        sheet = replace(sheet, forms=tuple(dict.fromkeys((*sheet.forms, *duel.lends))))
    foe, boss = foe_sheet(campaign, step, duel), _is_the_boss(campaign, step, duel)
    return Match(
        campaign.content.book,
        campaign.content.rules,
        ranks.with_hardships(campaign, sheet, foe, boss),
        duel.kind,
        full_moon=campaign.full_moon,
        starts=(start, Start()),
    )


def seed_for(campaign: Campaign) -> int:
    """A retry is a new fight, but one that broke off is the same fight."""
    return campaign.dice(f"fight {campaign.state.tally.fights}").getrandbits(48)


def terms(campaign: Campaign, step: Step, duel: Duel) -> Terms:
    """The boss never counts as a rematch, and nobody in a boss's arrival counts as weak."""
    rematch = has_beaten(campaign, duel) and not _is_the_boss(campaign, step, duel)
    foe = foe_sheet(campaign, step, duel)
    weak = foe.pl * 100 < campaign.you.stats["pl"] * campaign.economy.weak
    unbeaten = campaign.state.fates.get(duel.foe) == "met"
    return Terms(duel.kind, rematch, weak and not step.boss, unbeaten)


def _is_the_boss(campaign: Campaign, step: Step, duel: Duel) -> bool:
    return step.boss and duel.foe == campaign.boss.foe


def has_beaten(campaign: Campaign, duel: Duel) -> bool:
    return campaign.state.fates.get(duel.foe, "met") != "met"


def spoils(campaign: Campaign, duel: Duel) -> Gain:
    return replace(duel.killed, zeni=duel.killed.zeni + campaign.economy.loot)


@guard.choice("fight")
def settle(campaign: Campaign, fight: Fight, seed: int, wpm: int = 0) -> None:
    """Take the fight off the agenda and pay for it, in one change, so it is paid only once.

    `seed` is what `seed_for` gave when it began, and tells it from any other fight.
    """
    if seed != seed_for(campaign):
        raise Closed("That fight has already been settled.")
    if not fight.outcome:
        raise Closed("The fight is not over.")
    state, step = campaign.state, campaign.pop()
    (choice, duel), you = chosen(campaign, step), fight.sides[PLAYER]
    state.report = rewards.reward(state.you, campaign.economy, fight, terms(campaign, step, duel))
    verdict = state.report.verdict
    rewards.take_toll(state.you, fight, duel.kind)
    state.busy = "fight"
    state.minutes += campaign.economy.fight_minutes
    if you.kit.sheet.tail and not you.tail:
        state.tail_day = state.day + campaign.economy.tail_days
    _add_to_totals(campaign, step, verdict, wpm)

    if verdict == "won":
        state.rewind = None
        _win(campaign, step, choice, duel, fight)
    else:
        state.fates.setdefault(duel.foe, "met")
        if not you.dead:
            losing.console(campaign, step, duel)
        if step.ball is not None:
            _lose_ball(campaign, step.ball, you.dead)
    _note_self_destruction(campaign, step, duel, fight)
    if you.dead:
        dying.die(campaign)
    campaign.push(*_paperwork(campaign, step, state.report))


def _paperwork(campaign: Campaign, step: Step, report: Report) -> list[Step]:
    """What follows a fight. After the last boss there is nothing to get ready for."""
    if campaign.won:
        campaign.you.wounds = None
        return [Step("report")]
    after = [Step("spend")] if report.points else []
    if campaign.you.moves_owed:
        after.append(Step("prize"))
    after.append(Step("report"))
    if step.boss and report.verdict != "won":
        after.append(Step("retry", step.encounter))
    elif campaign.you.wounds and not _ambushed(campaign):
        after.append(Step("heal"))
    return after


def _lose_ball(campaign: Campaign, number: int, died: bool) -> None:
    if died and campaign.content.afterlife:
        return  # it stays where it was, so that dying wins nothing
    if died:
        hunt.hand_over(campaign, number, "you")
        campaign.tell("You kept hold of the ball.")
    elif hunt.has_rival(campaign, campaign.world):
        hunt.hand_over(campaign, number, "rival")
        campaign.tell("Your rival has the ball now.")
    else:
        campaign.tell("The ball stays marked on your map.")


def _note_self_destruction(campaign: Campaign, step: Step, duel: Duel, fight: Fight) -> None:
    """A foe who self-destructs stays dead, unless they are a boss still to be beaten."""
    undefeated_boss = _is_the_boss(campaign, step, duel)
    if fight.sides[FOE].dead and not (campaign.is_finished(duel.foe) or undefeated_boss):
        campaign.state.self_destructed.append(duel.foe)


def _add_to_totals(campaign: Campaign, step: Step, verdict: Verdict, wpm: int) -> None:
    tally = campaign.state.tally
    tally.fights += 1
    if verdict == "lost":
        tally.losses += 1
    if wpm:
        tally.wpm.append(wpm)
    if step.boss and verdict != "won":
        tally.setbacks[campaign.boss.scene] = tally.setbacks.get(campaign.boss.scene, 0) + 1


def _win(campaign: Campaign, step: Step, choice: Choice, duel: Duel, fight: Fight) -> None:
    assert fight.outcome
    state = campaign.state
    fate: Fate = "beaten"
    gains = [choice.gain]
    if duel.kind == "battle" and fight.outcome.reason == "finisher":
        fate, gains = "killed", [spoils(campaign, duel), *gains]
    elif duel.kind == "battle" and not fight.sides[FOE].dead:
        fate, gains = "spared", [duel.spared, *gains]
    if fate != "beaten" or not has_beaten(campaign, duel):
        state.fates[duel.foe] = fate
    state.taken[step.key] = state.day
    grant(campaign, step, *gains)
    if _is_the_boss(campaign, step, duel):
        state.beaten.append(campaign.usual_boss.scene)
        state.past_talents.append((state.day, list(state.you.talents)))
        state.reprieves = state.retries = 0
        state.boss_day = sunday_after(campaign.economy, state.day)


def _ambushed(campaign: Campaign) -> bool:
    """Whether the next scene can lead to a fight with no time to heal."""
    choices = campaign.scene.choices.values() if campaign.scene else ()
    return any(choice.fight and choice.fight.at_once for choice in choices)


def heal(campaign: Campaign) -> None:
    if campaign.you.wounds:
        campaign.you.wounds = None
        campaign.state.minutes += campaign.economy.heal_minutes


def wait_to_heal(campaign: Campaign) -> None:
    """The wait passes by itself (8.3), since no choice hangs on it."""
    day_goes_on = all(step.kind != "night" for step in campaign.state.agenda)
    if campaign.you.wounds and day_goes_on:
        campaign.tell(f"Healed in {plural(campaign.economy.heal_minutes, 'minute')}.")
    heal(campaign)


@guard.choice("report")
def carry_on(campaign: Campaign) -> None:
    """Past the report."""
    campaign.pop()
    campaign.state.report = None


@guard.menu("retry")
def second_chances(campaign: Campaign) -> list[Listing]:
    """After a boss fight that was not won."""
    state = campaign.state

    def retry() -> None:
        assert state.rewind
        used = state.retries + 1 if ranks.retry_limit(campaign) else 0
        campaign.state = replace(state.rewind, tally=state.tally, retries=used)
        campaign.news.clear()

    def let_stand() -> None:
        campaign.pop()
        state.rewind, state.retries = None, 0

    back = weekday(state.day + campaign.economy.reprieve_days)
    death = f" You stay dead until {dying.until(campaign)}." if campaign.dead else ""
    price = f"{campaign.boss_name} destroys {campaign.place_at_stake} and returns on {back}"
    price += ", a little weaker." if campaign.economy.fading else "."
    rewind = "Rewind to just before the fight, with all that you had then."
    closed = "" if state.rewind else "There is nothing to rewind to."
    if limit := ranks.retry_limit(campaign):
        left = (limit.retries or 0) - state.retries
        if left > 0:
            rewind += f" {limit.hardship}: {left} left today."
        else:
            closed = f"{limit.hardship}: there are no more tries today."
    wait = f"{plural(campaign.economy.reprieve_days, 'day')} to prepare"
    again = Offer("retry", "Try again", "free", rewind, closed)
    stand = Offer("stand", "Let it stand", wait, f"{price}{death} The ending will remember.")
    return [Listing(again, retry), Listing(stand, let_stand)]
