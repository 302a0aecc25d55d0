"""Setting up a campaign fight, and what its result is worth (section 8)."""

from copy import deepcopy
from dataclasses import replace

from game.campaign import guard
from game.campaign.campaign import MOST, Campaign, Closed, Offer, plural, weekday
from game.campaign.definitions import Choice, Duel, Gain
from game.campaign.dragon_balls import hunt
from game.campaign.encounters.gains import gain_words, grant
from game.campaign.guard import Listing
from game.campaign.saiyan import points
from game.campaign.state import Fate, Report, Step, Verdict
from game.rules.definitions import Sheet
from game.rules.fields import LARGEST
from game.rules.match import Match, Start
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
    if step.boss and duel.foe == boss.foe:
        return boss_sheet(campaign)
    if step.encounter == campaign.world.rival:
        power += campaign.economy.rival_power * hunt.held(campaign, "rival")
    return replace(
        campaign.content.book.characters[duel.foe],
        pl=min(LARGEST, boss.usual_pl * power // 100),
        hp=min(LARGEST, max(1, boss.usual_hp * power // 100)),
        energy=boss.usual_energy,
    )


def match_for(campaign: Campaign, step: Step) -> Match:
    """The player is always in seat 0."""
    (_, duel), state, you = chosen(campaign, step), campaign.state, campaign.sheet
    if state.slowed:
        you = replace(you, speed=you.speed * campaign.economy.slowed // 100)
    return Match(
        campaign.content.book,
        campaign.content.rules,
        (you, foe_sheet(campaign, step, duel)),
        duel.kind,
        full_moon=not campaign.days_to_moon(state.day),
        starts=(Start(*state.wounds) if state.wounds else Start(), Start()),
    )


def seed_for(campaign: Campaign) -> int:
    """A retry is a new fight, but one that broke off is the same fight."""
    return campaign.dice(f"fight {campaign.state.tally.fights}").getrandbits(48)


def worth(campaign: Campaign, step: Step, duel: Duel, full: int) -> int:
    """Spars, rematches and much weaker foes give far less, so that grinding never pays (8.4)."""
    economy = campaign.economy
    if step.boss:
        rematch, weak = duel.foe != campaign.boss.foe and _has_beaten(campaign, duel), False
    else:
        rematch = _has_beaten(campaign, duel)
        weak = (
            foe_sheet(campaign, step, duel).pl * 100 < campaign.state.you.stats["pl"] * economy.weak
        )
    for _ in range((duel.kind == "spar") + rematch + weak):
        full = full * economy.lesser // 100
    return full


def _has_beaten(campaign: Campaign, duel: Duel) -> bool:
    return campaign.state.fates.get(duel.foe, "met") != "met"


def stakes(campaign: Campaign, step: Step, choice: Choice, duel: Duel) -> str:
    state, foe = campaign.state, foe_sheet(campaign, step, duel)
    earned = worth(campaign, step, duel, campaign.economy.win) + choice.gain.points
    prize = [plural(earned, "point"), *gain_words(campaign, replace(choice.gain, points=0))]
    lines = [
        f"{duel.kind.capitalize()}: {foe.name}, PL {foe.pl:,}, HP {foe.hp:,}.",
        f"Win: {', '.join(prize)}.",
    ]
    if LARGEST in (foe.pl, foe.hp):
        lines[0] += " A sheet holds no more."
    for stat, label in points.LABELS.items():
        if state.you.stats[stat] > MOST[stat]:
            lines[0] += f" Your {label} counts as {MOST[stat]:,}, the most that a sheet holds."
    if duel.at_once and state.wounds:
        lines[0] += f" You start on {state.wounds[0]:,} HP."
    if duel.kind == "spar":
        return "\n".join([*lines, "Nobody dies."])
    spared = ", ".join(gain_words(campaign, duel.spared)) or "no grudge"
    killed = ", ".join([*gain_words(campaign, _spoils(campaign, duel)), "a grudge"])
    lines += [f"Knockout: {spared}.", f"Finisher: {killed}."]
    if not step.boss:
        days = campaign.economy.dead_days
        late = f", missing {campaign.boss_name}" if state.day + days >= state.boss_day else ""
        death = "spend a life" if state.lives else f"{plural(days, 'day')} dead{late}"
        at_stake = step.ball is not None and hunt.has_rival(campaign, campaign.world)
        ball = " Forfeit: a ball goes to your rival." if at_stake else ""
        lines.append(f"If you are finished: {death}.{ball}")
    return "\n".join(lines)


def _spoils(campaign: Campaign, duel: Duel) -> Gain:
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
    (choice, duel), you = chosen(campaign, step), fight.sides[0]
    verdicts: dict[int | None, Verdict] = {0: "won", 1: "lost", None: "tied"}
    verdict = verdicts[fight.outcome.winner]
    state.report = _score(campaign, step, duel, fight, verdict)
    _wear(campaign, duel, fight)
    _count(campaign, step, verdict, wpm)

    if verdict == "won":
        _win(campaign, step, choice, duel, fight)
    else:
        state.fates.setdefault(duel.foe, "met")
        if step.ball is not None:
            _lose_ball(campaign, step.ball, you.dead)
    _note_self_destruction(campaign, step, duel, fight)
    if you.dead:
        _die(campaign)

    after = [Step("spend")] if state.report.points else []
    after += [Step("prize")] if state.moves_owed else []
    after.append(Step("report"))
    if step.boss and verdict != "won":
        after.append(Step("retry", step.encounter))
    elif state.wounds and not _ambushed(campaign):
        after.append(Step("heal"))
    if verdict == "won":
        state.rewind = None
    campaign.push(*after)


def _lose_ball(campaign: Campaign, number: int, died: bool) -> None:
    if died:
        hunt.hand_over(campaign, number, "you")
        campaign.tell("You kept hold of the ball.")
    elif hunt.has_rival(campaign, campaign.world):
        hunt.hand_over(campaign, number, "rival")
        campaign.tell("Your rival has the ball now.")
    else:
        campaign.tell("The ball stays marked on your map.")


def _note_self_destruction(campaign: Campaign, step: Step, duel: Duel, fight: Fight) -> None:
    """It is no kill of the player's, but they are as dead. A boss still to be beaten is not."""
    undefeated_boss = step.boss and duel.foe == campaign.boss.foe
    if fight.sides[1].dead and not (campaign.is_finished(duel.foe) or undefeated_boss):
        campaign.state.self_destructed.append(duel.foe)


def _score(campaign: Campaign, step: Step, duel: Duel, fight: Fight, verdict: Verdict) -> Report:
    assert fight.outcome
    state, economy, before = campaign.state, campaign.economy, campaign.state.you.record
    martyr = fight.outcome.reason == "self-destruct" and fight.outcome.by == 0  # 6.10
    full = {"won": economy.win, "tied": 0 if martyr else economy.tie, "lost": 0}[verdict]
    # A tie can be agreed again and again with a foe who is never beaten.
    again = verdict == "tied" and state.fates.get(duel.foe) == "met"
    earned = worth(campaign, step, duel, full * economy.lesser // 100 if again else full)
    state.points += earned
    if duel.kind == "battle":
        won, lost, tied = (verdict == each for each in ("won", "lost", "tied"))
        state.you.record = (before[0] + won, before[1] + lost, before[2] + tied)
        for_wins, state.wins = divmod(state.wins + won, economy.wins_a_move)
        for_ties, state.ties = divmod(state.ties + (tied and not martyr), economy.ties_a_move)
        state.moves_owed += for_wins + for_ties
    return Report(verdict, before, earned)


def _wear(campaign: Campaign, duel: Duel, fight: Fight) -> None:
    """What the fight took: time, beans, a tail, and HP until it is healed."""
    state, you = campaign.state, fight.sides[0]
    state.busy, state.slowed = "fight", False
    state.minutes += campaign.economy.fight_minutes
    for id, carried in you.kit.sheet.items.items():
        state.you.items[id] = max(0, state.you.items.get(id, 0) - carried + you.holds(id))
    if you.kit.sheet.tail and not you.tail:
        state.tail_day = state.day + campaign.economy.tail_days
    state.wounds = (max(1, you.hp), you.energy) if duel.kind == "battle" else None


def _count(campaign: Campaign, step: Step, verdict: Verdict, wpm: int) -> None:
    tally = campaign.state.tally
    tally.fights += 1
    tally.losses += verdict == "lost"
    tally.wpm += [wpm] if wpm else []
    if step.boss and verdict != "won":
        tally.setbacks[campaign.boss.scene] = tally.setbacks.get(campaign.boss.scene, 0) + 1


def _win(campaign: Campaign, step: Step, choice: Choice, duel: Duel, fight: Fight) -> None:
    assert fight.outcome
    state = campaign.state
    fate: Fate = "beaten"
    gains = [choice.gain]
    if duel.kind == "battle" and fight.outcome.reason == "finisher":
        fate, gains = "killed", [_spoils(campaign, duel), *gains]
    elif duel.kind == "battle" and not fight.sides[1].dead:
        fate, gains = "spared", [duel.spared, *gains]
    if fate != "beaten" or not _has_beaten(campaign, duel):
        state.fates[duel.foe] = fate
    state.taken[f"{step.encounter}.{step.choice}"] = state.day
    grant(campaign, step, *gains)
    if step.boss and duel.foe == campaign.boss.foe:
        state.beaten.append(campaign.boss.scene)
        state.reprieves = 0
        state.boss_day = campaign.sunday_after(state.day)


def _die(campaign: Campaign) -> None:
    state = campaign.state
    state.tally.deaths += 1
    state.wounds = None
    if state.lives:
        state.lives -= 1
        campaign.tell("You die, and the life in reserve puts you straight back.")
        return
    state.alive_day = state.day + 1 + campaign.economy.dead_days
    state.agenda = [Step("night")]
    if campaign.definition.death:
        campaign.push(Step("scene", campaign.definition.death))


def _ambushed(campaign: Campaign) -> bool:
    step = campaign.step
    if not step or step.kind != "scene":
        return False
    choices = campaign.content.encounters[step.encounter].choices.values()
    return any(choice.fight and choice.fight.at_once for choice in choices)


def heal(campaign: Campaign) -> None:
    if campaign.state.wounds:
        campaign.state.wounds = None
        campaign.state.minutes += campaign.economy.heal_minutes


@guard.choice("report", "heal")
def carry_on(campaign: Campaign) -> None:
    """Past the report, or the wait to heal (8.3)."""
    if campaign.pop().kind == "heal":
        heal(campaign)
    campaign.state.report = None


def remember(campaign: Campaign) -> None:
    campaign.state.rewind = None
    campaign.state.rewind = deepcopy(campaign.state)


@guard.menu("retry")
def second_chances(campaign: Campaign) -> list[Listing]:
    """After a boss fight that was not won."""
    state = campaign.state

    def retry() -> None:
        assert state.rewind
        campaign.state = replace(state.rewind, tally=state.tally)
        campaign.news.clear()

    def let_stand() -> None:
        campaign.pop()
        state.rewind = None

    back = weekday(state.day + campaign.economy.reprieve_days)
    death = f" You stay dead until {weekday(state.alive_day)}." if campaign.dead else ""
    price = (
        f"{campaign.boss_name} destroys {campaign.place(state.places_lost)} and returns on {back}"
    )
    price += ", a little weaker." if campaign.economy.fading else "."
    again = Offer(
        "retry",
        "Try again",
        "free",
        "Rewind to just before the fight, with all that you had then.",
        "" if state.rewind else "There is nothing to rewind to.",
    )
    stand = Offer(
        "stand",
        "Let it stand",
        f"{plural(campaign.economy.reprieve_days, 'day')} to prepare",
        f"{price}{death} The ending will remember.",
    )
    return [Listing(again, retry), Listing(stand, let_stand)]


def prize_waiting(campaign: Campaign) -> bool:
    return bool(campaign.state.moves_owed and points.in_reach(campaign))
