"""Positions for the foes to think in, on the pinned figures of the rules tests."""

from dataclasses import replace

from game.ai.foe import Foe
from game.content.definitions.difficulty import Difficulty, Hands, Wits
from game.rules.match import Match, Start
from game.rules.timing import beat_scale
from game.transcripts.recorded_fight import Bout
from tests.support.ring import house, sheet

FOE, PLAYER = 0, 1
STEADY = Hands(wpm=75, bursts=0, typos=0, misreads=0)


def thinker(seed=0, hands=STEADY, **wits):
    """A foe with no whims and no lapses, unless asked for."""
    level = Difficulty(id="test", name="Test", hands=hands, wits=Wits(**wits))
    return Foe(replace(house(), difficulties={"test": level}), "test", FOE, seed)


class Dojo:
    """Ann is the foe and Bo the player. Each is given as the fields that differ."""

    def __init__(self, ann=(), bo=(), hp=(None, None), first=FOE, foe=None):
        sheets = (
            sheet(id, **{"moves": ("zap",), **dict(given)})
            for id, given in (("ann", ann), ("bo", bo))
        )
        starts = tuple(map(Start, hp))
        rules = house().rules["standard"]
        self.bout = Bout(Match(house().book, rules, tuple(sheets), first=first, starts=starts))
        self.foe, self.watched = foe or thinker(), 0

    @property
    def fight(self):
        self.foe.watch(self.bout.events[self.watched :])
        self.watched = len(self.bout.events)
        return self.bout.fight

    def choice(self):
        return self.foe.choose(self.fight)

    def foe_attacks(self, attack, answer):
        self.bout.say(FOE, attack)
        self.bout.open_count()
        self.bout.hear(answer)
        self.bout.close_count()

    def answer_to(self, attack, beat=1):
        """What the foe types. The count is then closed."""
        self.bout.say(PLAYER, attack)
        self.bout.open_count()
        fight = self.fight
        typed = self.foe.defend(fight, fight.count.first * beat_scale(fight) * beat)
        for word in typed:
            self.bout.hear(word.text)
        self.bout.close_count()
        return [word.text for word in typed]
