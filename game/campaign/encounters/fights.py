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


def chosen(tale: Campaign, step: Step) -> tuple[Choice, Duel]:
    choice = tale.story.encounters[step.encounter].choices[step.choice]
    assert choice.fight
    return choice, choice.fight


def boss_sheet(tale: Campaign) -> Sheet:
    """A boss fades while kept waiting, so that a player who falls behind can always catch up."""
    boss, left = tale.boss, max(50, 100 - tale.economy.fading * tale.run.reprieves)
    return replace(
        tale.story.book.characters[boss.foe],
        pl=boss.pl * left // 100,
        hp=max(1, boss.hp * left // 100),
        energy=boss.energy,
    )


def foe_sheet(tale: Campaign, step: Step, duel: Duel) -> Sheet:
    boss, power = tale.boss, duel.power
    if step.boss and duel.foe == boss.foe:
        return boss_sheet(tale)
    if step.encounter == tale.world.rival:
        power += tale.economy.rival_power * hunt.held(tale, "rival")
    return replace(
        tale.story.book.characters[duel.foe],
        pl=min(LARGEST, boss.usual_pl * power // 100),
        hp=min(LARGEST, max(1, boss.usual_hp * power // 100)),
        energy=boss.usual_energy,
    )


def match_for(tale: Campaign, step: Step) -> Match:
    """The player is always in seat 0."""
    (_, duel), run, you = chosen(tale, step), tale.run, tale.sheet
    if run.slowed:
        you = replace(you, speed=you.speed * tale.economy.slowed // 100)
    return Match(
        tale.story.book,
        tale.story.rules,
        (you, foe_sheet(tale, step, duel)),
        duel.kind,
        full_moon=not tale.days_to_moon(run.day),
        starts=(Start(*run.wounds) if run.wounds else Start(), Start()),
    )


def seed_for(tale: Campaign) -> int:
    """A retry is a new fight, but one that broke off is the same fight."""
    return tale.dice(f"fight {tale.run.tally.fights}").getrandbits(48)


def worth(tale: Campaign, step: Step, duel: Duel, full: int) -> int:
    """Spars, rematches and much weaker foes give far less, so that grinding never pays (8.4)."""
    economy = tale.economy
    if step.boss:
        rematch, weak = duel.foe != tale.boss.foe and _has_beaten(tale, duel), False
    else:
        rematch = _has_beaten(tale, duel)
        weak = foe_sheet(tale, step, duel).pl * 100 < tale.run.you.stats["pl"] * economy.weak
    for _ in range((duel.kind == "spar") + rematch + weak):
        full = full * economy.lesser // 100
    return full


def _has_beaten(tale: Campaign, duel: Duel) -> bool:
    return tale.run.fates.get(duel.foe, "met") != "met"


def stakes(tale: Campaign, step: Step, choice: Choice, duel: Duel) -> str:
    run, foe = tale.run, foe_sheet(tale, step, duel)
    earned = worth(tale, step, duel, tale.economy.win) + choice.gain.points
    prize = [plural(earned, "point"), *gain_words(tale, replace(choice.gain, points=0))]
    lines = [
        f"{duel.kind.capitalize()}: {foe.name}, PL {foe.pl:,}, HP {foe.hp:,}.",
        f"Win: {', '.join(prize)}.",
    ]
    if LARGEST in (foe.pl, foe.hp):
        lines[0] += " A sheet holds no more."
    for stat, label in points.LABELS.items():
        if run.you.stats[stat] > MOST[stat]:
            lines[0] += f" Your {label} counts as {MOST[stat]:,}, the most that a sheet holds."
    if duel.at_once and run.wounds:
        lines[0] += f" You start on {run.wounds[0]:,} HP."
    if duel.kind == "spar":
        return "\n".join([*lines, "Nobody dies."])
    spared = ", ".join(gain_words(tale, duel.spared)) or "no grudge"
    killed = ", ".join([*gain_words(tale, _spoils(tale, duel)), "a grudge"])
    lines += [f"Knockout: {spared}.", f"Finisher: {killed}."]
    if not step.boss:
        days = tale.economy.dead_days
        late = f", missing {tale.boss_name}" if run.day + days >= run.boss_day else ""
        death = "spend a life" if run.lives else f"{plural(days, 'day')} dead{late}"
        at_stake = step.ball is not None and hunt.has_rival(tale, tale.world)
        ball = " Forfeit: a ball goes to your rival." if at_stake else ""
        lines.append(f"If you are finished: {death}.{ball}")
    return "\n".join(lines)


def _spoils(tale: Campaign, duel: Duel) -> Gain:
    return replace(duel.killed, zeni=duel.killed.zeni + tale.economy.loot)


@guard.choice("fight")
def settle(tale: Campaign, fight: Fight, seed: int, wpm: int = 0) -> None:
    """Take the fight off the agenda and pay for it, in one change, so it is paid only once.

    `seed` is what `seed_for` gave when it began, and tells it from any other fight.
    """
    if seed != seed_for(tale):
        raise Closed("That fight has already been settled.")
    if not fight.outcome:
        raise Closed("The fight is not over.")
    run, step = tale.run, tale.pop()
    (choice, duel), you = chosen(tale, step), fight.sides[0]
    verdicts: dict[int | None, Verdict] = {0: "won", 1: "lost", None: "tied"}
    verdict = verdicts[fight.outcome.winner]
    run.report = _score(tale, step, duel, fight, verdict)
    _wear(tale, duel, fight)
    _count(tale, step, verdict, wpm)

    if verdict == "won":
        _win(tale, step, choice, duel, fight)
    else:
        run.fates.setdefault(duel.foe, "met")
        if step.ball is not None:
            _lose_ball(tale, step.ball, you.dead)
    _note_self_destruction(tale, step, duel, fight)
    if you.dead:
        _die(tale)

    after = [Step("spend")] if run.report.points else []
    after += [Step("prize")] if run.moves_owed else []
    after.append(Step("report"))
    if step.boss and verdict != "won":
        after.append(Step("retry", step.encounter))
    elif run.wounds and not _ambushed(tale):
        after.append(Step("heal"))
    if verdict == "won":
        run.rewind = None
    tale.push(*after)


def _lose_ball(tale: Campaign, number: int, died: bool) -> None:
    if died:
        hunt.hand_over(tale, number, "you")
        tale.tell("You kept hold of the ball.")
    elif hunt.has_rival(tale, tale.world):
        hunt.hand_over(tale, number, "rival")
        tale.tell("Your rival has the ball now.")
    else:
        tale.tell("The ball stays marked on your map.")


def _note_self_destruction(tale: Campaign, step: Step, duel: Duel, fight: Fight) -> None:
    """It is no kill of the player's, but they are as dead. A boss still to be beaten is not."""
    undefeated_boss = step.boss and duel.foe == tale.boss.foe
    if fight.sides[1].dead and not (tale.is_finished(duel.foe) or undefeated_boss):
        tale.run.self_destructed.append(duel.foe)


def _score(tale: Campaign, step: Step, duel: Duel, fight: Fight, verdict: Verdict) -> Report:
    assert fight.outcome
    run, economy, before = tale.run, tale.economy, tale.run.you.record
    martyr = fight.outcome.reason == "self-destruct" and fight.outcome.by == 0  # 6.10
    full = {"won": economy.win, "tied": 0 if martyr else economy.tie, "lost": 0}[verdict]
    # A tie can be agreed again and again with a foe who is never beaten.
    again = verdict == "tied" and run.fates.get(duel.foe) == "met"
    earned = worth(tale, step, duel, full * economy.lesser // 100 if again else full)
    run.points += earned
    if duel.kind == "battle":
        won, lost, tied = (verdict == each for each in ("won", "lost", "tied"))
        run.you.record = (before[0] + won, before[1] + lost, before[2] + tied)
        for_wins, run.wins = divmod(run.wins + won, economy.wins_a_move)
        for_ties, run.ties = divmod(run.ties + (tied and not martyr), economy.ties_a_move)
        run.moves_owed += for_wins + for_ties
    return Report(verdict, before, earned)


def _wear(tale: Campaign, duel: Duel, fight: Fight) -> None:
    """What the fight took: time, beans, a tail, and HP until it is healed."""
    run, you = tale.run, fight.sides[0]
    run.busy, run.slowed = "fight", False
    run.minutes += tale.economy.fight_minutes
    for id, carried in you.kit.sheet.items.items():
        run.you.items[id] = max(0, run.you.items.get(id, 0) - carried + you.holds(id))
    if you.kit.sheet.tail and not you.tail:
        run.tail_day = run.day + tale.economy.tail_days
    run.wounds = (max(1, you.hp), you.energy) if duel.kind == "battle" else None


def _count(tale: Campaign, step: Step, verdict: Verdict, wpm: int) -> None:
    tally = tale.run.tally
    tally.fights += 1
    tally.losses += verdict == "lost"
    tally.wpm += [wpm] if wpm else []
    if step.boss and verdict != "won":
        tally.setbacks[tale.boss.scene] = tally.setbacks.get(tale.boss.scene, 0) + 1


def _win(tale: Campaign, step: Step, choice: Choice, duel: Duel, fight: Fight) -> None:
    assert fight.outcome
    run = tale.run
    fate: Fate = "beaten"
    gains = [choice.gain]
    if duel.kind == "battle" and fight.outcome.reason == "finisher":
        fate, gains = "killed", [_spoils(tale, duel), *gains]
    elif duel.kind == "battle" and not fight.sides[1].dead:
        fate, gains = "spared", [duel.spared, *gains]
    if fate != "beaten" or not _has_beaten(tale, duel):
        run.fates[duel.foe] = fate
    run.taken[f"{step.encounter}.{step.choice}"] = run.day
    grant(tale, step, *gains)
    if step.boss and duel.foe == tale.boss.foe:
        run.beaten.append(tale.boss.scene)
        run.reprieves = 0
        run.boss_day = tale.sunday_after(run.day)


def _die(tale: Campaign) -> None:
    run = tale.run
    run.tally.deaths += 1
    run.wounds = None
    if run.lives:
        run.lives -= 1
        tale.tell("You die, and the life in reserve puts you straight back.")
        return
    run.alive_day = run.day + 1 + tale.economy.dead_days
    run.agenda = [Step("night")]
    if tale.campaign.death:
        tale.push(Step("scene", tale.campaign.death))


def _ambushed(tale: Campaign) -> bool:
    step = tale.step
    if not step or step.kind != "scene":
        return False
    choices = tale.story.encounters[step.encounter].choices.values()
    return any(choice.fight and choice.fight.at_once for choice in choices)


def heal(tale: Campaign) -> None:
    if tale.run.wounds:
        tale.run.wounds = None
        tale.run.minutes += tale.economy.heal_minutes


@guard.choice("report", "heal")
def carry_on(tale: Campaign) -> None:
    """Past the report, or the wait to heal (8.3)."""
    if tale.pop().kind == "heal":
        heal(tale)
    tale.run.report = None


def remember(tale: Campaign) -> None:
    tale.run.rewind = None
    tale.run.rewind = deepcopy(tale.run)


@guard.menu("retry")
def second_chances(tale: Campaign) -> list[Listing]:
    """After a boss fight that was not won."""
    run = tale.run

    def retry() -> None:
        assert run.rewind
        tale.run = replace(run.rewind, tally=run.tally)
        tale.news.clear()

    def let_stand() -> None:
        tale.pop()
        run.rewind = None

    back = weekday(run.day + tale.economy.reprieve_days)
    death = f" You stay dead until {weekday(run.alive_day)}." if tale.dead else ""
    price = f"{tale.boss_name} destroys {tale.place(run.places_lost)} and returns on {back}"
    price += ", a little weaker." if tale.economy.fading else "."
    again = Offer(
        "retry",
        "Try again",
        "free",
        "Rewind to just before the fight, with all that you had then.",
        "" if run.rewind else "There is nothing to rewind to.",
    )
    stand = Offer(
        "stand",
        "Let it stand",
        f"{plural(tale.economy.reprieve_days, 'day')} to prepare",
        f"{price}{death} The ending will remember.",
    )
    return [Listing(again, retry), Listing(stand, let_stand)]


def prize_waiting(tale: Campaign) -> bool:
    return bool(tale.run.moves_owed and points.in_reach(tale))
