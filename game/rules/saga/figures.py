"""The ruleset's figures for tells, shouts and beam struggles."""

from dataclasses import dataclass

from game.rules.fields import about, number


@dataclass(frozen=True, kw_only=True)
class TellRules:
    """A foe commits to its next move, and the player sees it (9.1)."""

    name_int: int = number("The int at which a tell names the move and its traits.")
    twist_int: int = number("The int at which it also shows an opening or a feint.")
    stagger: int = number("Taken off a wrong-footed fighter's attack.")
    breaking_strikes: int = number("Strikes that must land to break a gathering move.", least=1)


@dataclass(frozen=True, kw_only=True)
class ShoutRules:
    """Syllables shouted after a ki move's name (9.3)."""

    damage: int = number("Added by each syllable.")
    energy: int = number("Real energy for each.")
    exposure: tuple[int, ...] = about(
        "Percent taken off the shouter's next count, for one syllable, two, and so on.",
        min_length=1,
    )
    fewest: int = number("Syllables in a shout made from a cheap move's name.", least=1, most=8)
    keys_a_beat: float = number("The typing that its window leaves room for.", least=0.1)
    longer_at: tuple[int, ...] = about("The PL at which such a shout gains a syllable.", ())


@dataclass(frozen=True, kw_only=True)
class StruggleRules:
    """Two beams that meet, pushed by both fighters' shouts (9.7). Weights are in points."""

    push: int = number("Points for each syllable.")
    energy: int = number("Real energy for each.")
    most: int = number("The most syllables that count.", least=1, most=40)
    pl_step: int = number("A move's PL for each point that it weighs.", least=1)
    head_start: int = number("Points for the beam that was already in flight.")
    even: int = number("A lead of no more than this cancels both beams.")
    damage: int = number("Taken by the loser, with the winner's lead on top.")
    most_lead: int = number("The most that a lead adds.", least=1)
    beats: int = number("How long it lasts.", least=1, most=20)
    usual_syllable: float = number("It lasts that long for syllables of so many keys.", least=1)
