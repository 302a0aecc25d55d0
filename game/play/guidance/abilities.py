"""Which abilities matter just now, and what they ask of the player's count."""

from game.rules.abilities.bearing import borne
from game.rules.abilities.definitions import Ability, Modifiers
from game.rules.abilities.listing import ListedAbility, fighter_abilities
from game.rules.abilities.modifiers import WORDS_WITH_BONUSES as PLAIN_WORDS
from game.rules.match import PLAYER
from game.rules.state import Fight


def acting_abilities(fight: Fight, seat: int) -> list[ListedAbility]:
    """Those that can still change the fight, statuses first."""
    return [
        each
        for each in fighter_abilities(fight, seat)
        if each.in_force and each.uses_left != 0 and each.ability.when != "start"
        if each.source == "status" or not _only_limits_its_bearer(each.ability)
    ]


def _only_limits_its_bearer(ability: Ability) -> bool:
    does_more = ability.do or ability.twists or ability.words or ability.modify != Modifiers()
    return bool(ability.forbids) and not does_more


def banned_word(fight: Fight) -> str:
    """A warning, if the player's count will refuse a word that they type by habit."""
    influence = fight.count.influence if fight.count and not fight.count.attack.strikes else None
    bans = influence.forbids if influence else ()
    return next((f"{name}: {word} is refused." for word, name in bans if word in PLAIN_WORDS), "")


def words_to_reach(fight: Fight) -> str:
    """Such as `◆ Third Step: dodge 1/3`, for each talent that this count's words could set off."""
    count = fight.count
    if count is None or count.attack.kind != "ki":
        return ""
    goals = []
    for ability in borne(fight.match, fight.sides[PLAYER]):
        wanted = ability.only_if.typed if ability.only_if and ability.when == "defends" else {}
        for word, times in wanted.items():
            if word in PLAIN_WORDS:
                so_far = "✓" if count.times(word) >= times else f"{count.times(word)}/{times}"
                goals.append(f"◆ {ability.name}: {word} {so_far}")
    return "  ".join(goals)
