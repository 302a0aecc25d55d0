"""Fights in a line or two, for the rules tests.

    fight("A: zap [dodge, deflect!3.6]; B: pass", b={"energy": 0})

`A:` and `B:` are Ann's and Bo's lines. `[...]` is one whole count and what the defender typed in
it. `!3.6` marks what must be refused under that rule; any other refusal fails the test. COMBO
stands for six strikes. After each script, the recording must rebuild the same fight.

Both have PL 5,000, HP 1,000 and energy 1,000, and know every move in house.yaml.
"""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content.loader import load
from game.rules.commands import Refused
from game.rules.match import Match
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import rebuild

HOUSE = Path(__file__).with_name("house.yaml")
COMBO = "LP RP LK RP RK LK"
BLASTS = (
    *("zap", "big-zap", "huge", "orb", "saw", "needle", "flood", "dart", "anvil", "bomb"),
    "razor-orb",
)
# An `effect` move, such as an ally's assist, is only its abilities.
TECHNIQUES = tuple(id for id, move in load().moves.items() if move.technique not in ("", "effect"))
PLAIN = {"moves": ("zap",)}  # no techniques, so no flight and no answer to a flare
SAIYAN = {"race": "saiyan", "tail": True, "forms": ("kaioken", "super-saiyan")}


@cache
def house():
    return load([HOUSE])


def sheet(id, **changes):
    return replace(house().characters[id], **{"moves": BLASTS + TECHNIQUES, **changes})


def state(fight):
    """A fight without its sheets and blurbs, so that a rebuilt one can be compared."""

    def bare(value):
        if hasattr(value, "id"):
            return value.id
        if isinstance(value, tuple):
            return tuple(map(bare, value))
        if hasattr(value, "until"):
            return type(value).__name__, bare(tuple(vars(value).values()))
        return value

    sides = tuple(side._replace(kit=sorted(side.kit.moves)) for side in fight.sides)
    return bare(fight._replace(match=None, sides=sides))


class Ring:
    def __init__(self, a=None, b=None, rules="standard", book=None, **match):
        sheets = sheet("ann", **a or {}), sheet("bo", **b or {})
        self.recorded = RecordedFight(
            Match(book or house().book, house().rules[rules], sheets, **match)
        )

    now = property(lambda self: self.recorded.fight)
    a = property(lambda self: self.now.sides[0])
    b = property(lambda self: self.now.sides[1])
    hp = property(lambda self: (self.a.hp, self.b.hp))
    energy = property(lambda self: (self.a.energy, self.b.energy))
    up = property(lambda self: "AB"[self.now.actor])
    said = property(
        lambda self: [line.text for line in self.recorded.log if line.kind == "comment"]
    )

    def then(self, script):
        self.play(script)
        twin = rebuild(parse_transcript(self.recorded.transcript(), "recording"))
        assert state(twin.fight) == state(self.now), self.recorded.transcript()
        return self

    def play(self, script):
        steps = re.findall(r"\[([^]]*)\]|([AB]): ([^;[]+)", script.replace("COMBO", COMBO))
        for count, who, line in steps:
            if who:
                self._line(
                    "AB".index(who), *re.fullmatch(r"(.*?)(?:!([\d.]+))?", line.strip()).groups("")
                )
            else:
                self._count([word.strip().partition("!")[::2] for word in count.split(",")])

    def _line(self, seat, text, rule):
        before, refusal = self.now, None
        try:
            self.recorded.say(seat, text)
        except Refused as error:
            refusal = error
            assert self.now is before
        assert (refusal.rule if refusal else "") == rule, f"{text}: {refusal or 'allowed'}"

    def _count(self, words):
        self.recorded.open_count()
        heard = [each for text, _ in words for each in self.recorded.hear(text)]
        heard += self.recorded.close_count()
        refused = [(each.text, each.refusal.rule) for each in heard if each.refusal]
        assert refused == [(text, rule) for text, rule in words if rule], refused


def fight(script="", **setting):
    return Ring(**setting).then(script)


def dealt(script, **setting):
    """The HP that Bo loses."""
    ring = fight(script, **setting)
    return ring.b.kit.sheet.hp - ring.b.hp
