"""Positions for the foes to think in, on the pinned figures of the rules tests."""

from dataclasses import replace

from game.ai.foe import AiFighter
from game.ai.plans import plan_turn
from game.content.definitions.difficulty import Difficulty, Hands, Wits
from game.rules.match import Match, Start
from game.rules.parser import read_line
from game.rules.timing import beat_scale
from game.transcripts.recorded_fight import RecordedFight
from tests.support.ring import house, sheet

FOE, PLAYER = 0, 1
STEADY = Hands(wpm=75, bursts=0, typos=0, misreads=0)


def thinker(seed=0, hands=STEADY, **wits):
    """A foe with no whims and no lapses, unless asked for."""
    level = Difficulty(id="test", name="Test", hands=hands, wits=Wits(**wits))
    return AiFighter(replace(house(), difficulties={"test": level}), "test", FOE, seed)


class Dojo:
    """Ann is the foe and Bo the player. Each is given as the fields that differ.

    With a `book`, which may hold abilities, the rules are `saga`.
    """

    def __init__(self, ann=(), bo=(), hp=(None, None), first=FOE, foe=None, book=None, **match):
        sheets = (
            sheet(id, **{"moves": ("zap",), **dict(given)})
            for id, given in (("ann", ann), ("bo", bo))
        )
        starts = tuple(map(Start, hp))
        rules = house().rules["saga" if book else "standard"]
        self.recorded = RecordedFight(
            Match(book or house().book, rules, tuple(sheets), first=first, starts=starts, **match)
        )
        self.foe, self.watched = foe or thinker(), 0

    @property
    def fight(self):
        self.foe.watch(self.recorded.events[self.watched :])
        self.watched = len(self.recorded.events)
        return self.recorded.fight

    def choice(self):
        return self.foe.choose(self.fight)

    def tell(self, line):
        """Let the foe read a plan of the player's to say this on their next turn."""

        def planned(fight):
            return read_line(fight, PLAYER, line)[0]

        self.foe.read(plan_turn(self.fight, PLAYER, planned, lambda events: None))
        return self

    def foe_attacks(self, attack, answer):
        self.recorded.say(FOE, attack)
        self.recorded.open_count()
        self.recorded.hear(answer)
        self.recorded.close_count()

    def answer_to(self, attack, beat=1):
        """What the foe types. The count is then closed."""
        self.recorded.say(PLAYER, attack)
        self.recorded.open_count()
        fight = self.fight
        seconds = fight.count.first * beat_scale(fight) * beat
        typed = self.foe.defend(fight, seconds)
        for word in typed:
            self.recorded.call(fight.count.first - int(word.ended / seconds * fight.count.first))
            self.recorded.hear(word.text)
        self.recorded.close_count()
        return [word.text for word in typed]
