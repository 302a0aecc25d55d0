"""A stand-in for standard input that answers each prompt of a plain duel by a simple plan."""

import io
from dataclasses import dataclass

from game.play.plain.chat import Chat
from game.play.plain.fight import PlainFight
from game.rules.commands import Refused
from game.rules.engine import step_together
from game.rules.parser import Unknown, read_line

COMBO = "lp rk rp lk rk lp"
BEAN_AT = 550


def first_legal(fight, lines):
    """A line may come with a condition on the fight, as `(condition, line)`."""
    for each in lines:
        wanted, line = each if isinstance(each, tuple) else (bool, each)
        try:
            if wanted(fight):
                step_together(fight, fight.actor, read_line(fight, fight.actor, line))
                return line
        except (Refused, Unknown):
            continue
    return "pass"


def usual_words(fight):
    count = fight.count
    blocks = count.blind or count.attack.kind == "wave" or "wide" in count.attack.traits
    return ("block " if blocks else "dodge ") * 6


@dataclass
class Plan:
    moves: tuple
    words: object = usual_words  # given the fight, the line for a blast's count
    openings: bool = False
    finishes: bool = True
    eats: bool = True


class PlainPlayer:
    def __init__(self, live, plan):
        self.live, self.plan = live, plan

    def isatty(self):
        return False

    def readline(self, limit):
        return self.answer() + "\n"

    def answer(self):
        fight, plan = self.live.recorded.fight, self.plan
        if struggle := self.live.struggle:
            return " ".join(struggle.pushers[0].heard.coming(12))
        if not (count := fight.count):
            blast = fight.sides[0].kit.ki_moves[0].name
            first = [f"finisher {blast}"] * plan.finishes
            first += [(lambda fight: fight.sides[0].hp <= BEAN_AT, "senzu")] * plan.eats
            return first_legal(fight, (*first, *plan.moves))
        opening = count.twist.word if plan.openings and count.twist and count.twist.came else ""
        if count.attack.strikes and not count.blind:
            return " ".join((opening, *count.attack.strikes[len(count.marks) :]))
        return f"{opening} {plan.words(fight)}"


def play_plain(catalogue, live, plan):
    """Everything that was said."""
    out = io.StringIO()
    PlainFight(catalogue, live, Chat(PlainPlayer(live, plan), out), {}).play()
    return out.getvalue()
