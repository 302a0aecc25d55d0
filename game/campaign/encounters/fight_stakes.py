"""What a fight could win and cost, in the words of its menu."""

from dataclasses import replace

from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.death import dying
from game.campaign.definitions.story import Choice, Duel
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.encounters.gains import gain_words
from game.campaign.saiyan import rewards
from game.campaign.saiyan.fighter import LABELS, MOST
from game.campaign.state.campaign import Step
from game.campaign.wording import plural
from game.rules.fields import LARGEST


def stakes(campaign: Campaign, step: Step, choice: Choice, duel: Duel) -> str:
    state, foe = campaign.state, fights.foe_sheet(campaign, step, duel)
    earned = rewards.worth(campaign.economy, fights.terms(campaign, step, duel), "won")
    earned += choice.gain.points
    prize = [plural(earned, "point"), *gain_words(campaign, replace(choice.gain, points=0))]
    lines = [
        f"{duel.kind.capitalize()}: {foe.name}, PL {foe.pl:,}, HP {foe.hp:,}.",
        f"Win: {', '.join(prize)}.",
    ]
    if LARGEST in (foe.pl, foe.hp):
        lines[0] += " A sheet holds no more."
    for stat, label in LABELS.items():
        if state.you.stats[stat] > MOST[stat]:
            lines[0] += f" Your {label} counts as {MOST[stat]:,}, the most that a sheet holds."
    if duel.at_once and state.you.wounds:
        lines[0] += f" You start on {state.you.wounds[0]:,} HP."
    if duel.kind == "spar":
        return "\n".join([*lines, "Nobody dies."])
    mercy = [*company.mercy_words(campaign, duel.foe), *gain_words(campaign, duel.spared)]
    spared = ", ".join(mercy) or "no grudge"
    killed = ", ".join([*gain_words(campaign, fights.spoils(campaign, duel)), "a grudge"])
    lines += [f"Knockout (spares): {spared}.", f"Finisher (kills): {killed}."]
    if not step.boss:
        at_stake = step.ball is not None and hunt.has_rival(campaign, campaign.world)
        ball = " Forfeit: a ball goes to your rival." if at_stake else ""
        risk = dying.stakes(campaign) if foe.personality.finishes else "Losing will not kill you."
        lines.append(risk + ball)
    return "\n".join(lines)
