"""Live fights on a clock that the test turns by hand, against a foe that follows a script."""

from dataclasses import replace

from game.ai.plans import carried_out, plan_turn
from game.ai.reflexes import Typed
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.commands import TYPO, Command
from game.rules.match import FOE, PLAYER, Match
from game.rules.parser import read_line
from game.transcripts.recorded_fight import RecordedFight


class Clock:
    def __init__(self, now=1000.0):
        self.now = now

    def __call__(self):
        return self.now


class Scripted:
    def __init__(self, *moves, words=(), ties=False, pushes=()):
        self.moves, self.words, self.ties, self.pushes = list(moves), words, ties, pushes

    def watch(self, events):
        pass

    def choose(self, fight):
        return read_line(fight, FOE, self.moves.pop(0))[0] if self.moves else Command("pass")

    def defend(self, fight, seconds):
        return [Typed(word, TYPO, n, n + 0.9) for n, word in enumerate(self.words)]

    def accepts_tie(self, fight):
        return self.ties

    def planner(self, fight):
        return lambda: plan_turn(fight, FOE, self.choose, self.watch)

    def follow(self, plan, fight):
        return carried_out(plan, fight)

    def push(self, fight):
        return [Typed(word, TYPO, n / 2, n / 2 + 0.4) for n, word in enumerate(self.pushes)]

    def offers_tie(self, fight):
        return False


def sheet(catalogue, name, *moves, **fields):
    plain = {"pl": 5000, "hp": 1000, "energy": 300, "speed": 50, "items": {}, "forms": ()}
    base = replace(catalogue.characters["dojo-coach"], id=name.lower(), name=name, **plain)
    return replace(base, moves=moves or ("finger-blast",), **fields)


def live_fight(
    catalogue, foe, you=None, them=None, first=FOE, pace=None, rules="standard", **notes
):
    sheets = (you or sheet(catalogue, "Ann"), them or sheet(catalogue, "Bo"))
    match = Match(catalogue.book, catalogue.rules[rules], sheets, first=first)
    return LiveFight(RecordedFight(match, **notes), foe, pace or Pace())


def run_until(live, clock, stage, players=True):
    for _ in range(4000):
        live.update(clock.now)
        if live.stage is stage and (
            stage in (Stage.AFTER, Stage.OVER, Stage.STRUGGLE) or live.players_go == players
        ):
            return
        clock.now += 1 / 32
    raise AssertionError(f"never reached {stage}:\n{live.recorded.transcript()}")


def type_at(live, text, at):
    for char in text:
        live.key(char, at)


def hp(live, seat=PLAYER):
    return live.recorded.fight.sides[seat].hp
