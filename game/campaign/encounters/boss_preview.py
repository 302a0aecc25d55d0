"""What a stat would mean against the coming boss, worked out by the rules themselves."""

from dataclasses import replace

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.wording import plural
from game.rules.damage import gap
from game.rules.engine import begin
from game.rules.match import Match
from game.rules.state import Attack, Count
from game.rules.timing import beat_scale, windup_seconds

FIELDS = {"pl": "pl", "energy": "energy", "speed": "speed", "int": "intellect"}


def effect(campaign: Campaign, stat: str, value: int) -> str:
    rules, boss = campaign.content.rules, fights.boss_sheet(campaign)
    you = replace(campaign.sheet, **{FIELDS[stat]: value})  # type: ignore[arg-type]
    fight = begin(Match(campaign.content.book, rules, (you, boss)))
    fight = fight._replace(count=Count(Attack(1, "ki", ""), 0))
    if stat == "pl":
        lead, bare = gap(rules, *fight.sides), ", before any form" * bool(you.forms or boss.forms)
        if not lead:
            a_step = f"Each {rules.gap_step:,} ahead adds {rules.gap_damage} to a hit"
            return f"About level with {boss.name}. {a_step}."
        yours, theirs = ("more", "less") if lead > 0 else ("less", "more")
        return f"You hit {abs(lead):,} {yours}, and {boss.name} {abs(lead):,} {theirs}{bare}."
    if stat == "speed":
        first = "You go first" if fight.match.opener == 0 else f"{boss.name} goes first"
        if not (longer := round(100 * (beat_scale(fight) - 1))):
            return f"{first}. Be faster than them, and your counts are longer."
        return f"{first}. Your counts are {abs(longer)}% {'longer' if longer > 0 else 'shorter'}."
    if stat == "int":
        bands = plural(hunt.band_width(campaign, value), "cell")
        return f"{windup_seconds(fight):.1f} s to read an attack. Radar rings {bands} wide."
    blasts = fight.sides[0].kit.ki_moves
    if not blasts:
        return "Pays for moves."
    cost = max(1, blasts[-1].pl // rules.pl_per_energy)
    plenty = " That is plenty." if value // cost >= rules.rounds // 2 else ""
    return f"Pays for {value // cost} × {blasts[-1].name} in a fight.{plenty}"
