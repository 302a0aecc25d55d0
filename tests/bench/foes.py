"""Each campaign foe against typical Saiyans of its week: rounds, wins, and what its tells were.

`python -m tests.bench.foes raditz nappa --fights 40`. `bosses` and `others` name whole groups.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from game.ai.foe import AiFighter
from game.ai.tells import kind_of
from game.campaign.state.campaign import Step
from game.content.loader import load
from game.play.pace import fitted_beat
from game.rules.commands import CLOSE
from game.rules.match import FOE, PLAYER
from game.simulation.campaigns import LEVEL, Merciful
from game.simulation.fight import fight_out
from game.simulation.pool import Rate, run_all
from tests.bench import saiyans
from tests.bench.options import add_run_options


class Bout(NamedTuple):
    won: bool
    rounds: int
    seen: Counter


class Watched(AiFighter):
    """A foe that notes the kind of each plan that it follows."""

    def __init__(self, *args):
        super().__init__(*args)
        self.kinds = []

    def follow(self, plan, fight):
        self.kinds.append(kind_of(plan.commands[-1], plan.before, plan.after))
        return super().follow(plan, fight)


@dataclass(frozen=True)
class Rematches:
    """Call it with a fight's number. The nth has the same dice, whoever the player is."""

    catalogue: object
    matches: list
    seed: int
    player: Callable = Merciful
    wpm: float = saiyans.WPM

    def __call__(self, number):
        catalogue, seed, seen = self.catalogue, hash((self.seed, number)), Counter()
        you = self.player(
            catalogue, LEVEL, PLAYER, seed, self.wpm, fitted_beat(catalogue, self.wpm)
        )
        foe = Watched(catalogue, LEVEL, FOE, seed)

        def note(fight, command):
            if fight.actor == PLAYER and command == CLOSE:
                seen.update(_count_notes(fight.count))
            elif fight.actor == PLAYER and command.verb == "push":
                seen["struggles"] += 1

        fight = fight_out(self.matches[number % len(self.matches)], (you, foe), note, tells=True)
        seen.update(foe.kinds)
        seen["tells"] += len(foe.kinds)
        return Bout(fight.outcome.winner == PLAYER, fight.round, seen)


def _count_notes(count):
    if count.twist and count.twist.came:
        yield "openings" if count.twist.word else "feints"
        if count.times(count.twist.word):
            yield "taken"


def matches_by_foe(content, meetings):
    """Bosses first. A foe whom no Saiyan met is given those of other ordinary fights."""
    by_foe = {}
    for meeting in sorted(meetings, key=lambda each: (not each.boss, each.state.day)):
        by_foe.setdefault((meeting.foe, meeting.boss), []).append(meeting.match(content))
    rested = [each for each in meetings if not each.boss and not each.state.you.wounds][::5]
    for id, scene in content.encounters.items():
        for key, choice in scene.choices.items():
            if choice.fight and all(foe != choice.fight.foe for foe, _ in by_foe):
                stand_ins = (each._replace(step=Step("fight", id, key)) for each in rested)
                by_foe[choice.fight.foe, False] = [each.match(content) for each in stand_ins]
    return by_foe


def describe(name, bouts):
    seen = sum((bout.seen for bout in bouts), Counter())
    wins = Rate(sum(bout.won for bout in bouts), len(bouts))
    kinds = ("a blast", "fists", "gathering", "powering up", "a trick")
    tells = " ".join(f"{100 * seen[kind] // max(1, seen['tells']):3}" for kind in kinds)
    each = (
        f"{seen[key] / len(bouts):6.1f}" for key in ("openings", "taken", "feints", "struggles")
    )
    return f"{name:20} {fmean(b.rounds for b in bouts):6.1f}  {wins!s:26} {tells} {' '.join(each)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("foes", nargs="*", default=["bosses", "others"], metavar="FOE")
    saiyans.add_options(parser)
    add_run_options(parser, fights=20)
    args = parser.parse_args()
    catalogue = load(args.content)
    by_foe = matches_by_foe(saiyans.campaign_content(catalogue), saiyans.meetings(catalogue, args))
    if unknown := set(args.foes) - {"bosses", "others", *(foe for foe, _ in by_foe)}:
        parser.error(f"the campaign has no foe {min(unknown)!r}")
    print(f"{'':56}% of tells{'':10}a fight")
    print(f"{'':20} rounds  {'player wins':26} bla fis gat pow tri  opens  taken feints  beams")
    for (foe, boss), matches in by_foe.items():
        if {foe, "bosses" if boss else "others"} & set(args.foes):
            bouts = run_all(Rematches(catalogue, matches, args.seed), args.fights, args.jobs)
            print(describe(f"{foe} (boss)" if boss else foe, list(bouts)), flush=True)


if __name__ == "__main__":
    main()
