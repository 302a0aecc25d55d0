"""How long a live round takes at the classic pace, and what the time goes on.

The live game runs on a simulated clock, with an AI typing the player's keys and skipping nothing.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from game.ai.foe import AiFighter
from game.content.loader import load
from game.play.duel import QuickDuel
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.match import PLAYER

FIGHTS, WPM, FRAME = 30, 70, 1 / 30
KEY = 12 / WPM


def doing(live):
    if live.shout:
        return "shouting"
    if live.struggle:
        return "getting ready" if live.now < live.struggle.began else "typing"
    if live.players_go and live.stage in (Stage.WINDUP, Stage.COUNT):
        return "getting ready" if live.stage is Stage.WINDUP else "typing"
    return "watching"


def keys_for(live, player):
    """What the player types in the stage that has just begun, with the seconds until each key."""
    fight = live.recorded.fight
    if live.struggle:
        wait, words = live.struggle.began - live.now, player.push(fight)
    elif live.stage is Stage.COUNT and live.players_go:
        wait, words = 0, player.defend(fight, live.count.seconds)
    else:
        return []
    return [(wait + word.ended, f"{word.text} ") for word in words]


def play(catalogue, duel, seconds):
    live = duel.live(catalogue, Pace())
    player = AiFighter(catalogue, "normal", PLAYER, duel.seed, WPM)
    now, seen, stage, keys = 0.0, 0, None, []
    while not live.recorded.fight.outcome:
        live.update(now := now + FRAME)
        player.watch(live.recorded.events[seen:])
        seen = len(live.recorded.events)
        if live.choosing:
            command = player.choose(live.recorded.fight)
            live.play(command._replace(shout=0))
            shout = live.shout.syllables[: command.shout] if live.shout else ()
            text = " ".join(shout if live.shout and live.shout.counts else ())
            stage, keys = (live.stage, live.since), [(now + 0.4 + KEY * len(text), f"{text}\r")]
        elif stage != (live.stage, live.since):
            stage = (live.stage, live.since)
            keys = [(now + wait, text) for wait, text in keys_for(live, player)]
        while keys and keys[0][0] <= now:
            for char in keys.pop(0)[1]:
                if char != "\r":
                    live.key(char, now)
                elif live.shout:
                    live.end_shout()
        seconds[doing(live)] += FRAME
    return live.recorded.fight.turn.number + 1


def main():
    catalogue, seconds, turns = load(), Counter(), 0
    roster = sorted((s for s in catalogue.characters.values() if s.roster), key=lambda s: s.pl)
    for seed in range(FIGHTS):
        at = Random(seed).randrange(len(roster) - 1)
        you, foe = roster[at], replace(roster[at + 1], pl=roster[at].pl)
        turns += play(
            catalogue, QuickDuel(you, foe, catalogue.rules["saga"], "normal", seed), seconds
        )
    total = sum(seconds.values())
    shares = ", ".join(f"{what} {time / total:.0%}" for what, time in seconds.most_common())
    print(
        f"a round, besides choosing: {2 * total / turns:.1f} s ({shares}), over {turns // 2} rounds"
    )


if __name__ == "__main__":
    main()
