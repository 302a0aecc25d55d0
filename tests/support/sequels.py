"""What the tests of the shipped sequels share."""

from dataclasses import replace

from game.campaign.calendar import days
from game.content.catalogue import KINDS
from game.play.campaign.saved import newest_campaign
from game.play.guidance.twists import brief_prize
from game.rules.abilities.bearing import drawn_as
from game.rules.match import Match, Start
from game.transcripts.recorded_fight import RecordedFight
from tests.support.campaigns import in_week
from tests.support.ring import Ring


class Bout(Ring):
    """An equal of the foe's, who goes first."""

    def __init__(self, catalogue, foe, foes_hp=None, **you):
        foe = catalogue.characters[foe]
        plain = {"pl": foe.pl, "hp": 9000, "energy": 9000, "abilities": (), "items": {}}
        plain |= {"id": "ann", "name": "Ann", "moves": ("finger-blast",)}
        sheets = replace(catalogue.characters["goten"], **plain | you), foe
        starts = Start(), Start(hp=foes_hp)
        match = Match(catalogue.book, catalogue.rules["saga"], sheets, first=0, starts=starts)
        self.recorded = RecordedFight(match)

    looks = property(lambda self: [drawn_as(self.now.match, side) for side in self.now.sides])

    def after(self, script):
        """Without the check of the recording, which is slow."""
        self.play(script)
        return self

    def taking(self, word):
        """Types the opening of the attack in hand. `offered` is what the count said of it."""
        self.recorded.open_count()
        self.recorded.call(3)
        assert self.now.count.twist.word == word
        self.offered = brief_prize(self.now, self.now.count.twist)
        self.recorded.hear(word)
        self.recorded.close_count()
        return self


def finished(catalogue):
    campaign = in_week(catalogue, 9, 7)
    campaign.state.beaten.append("cell")
    days.advance(campaign)
    del campaign.state.agenda[:-1]
    return campaign


def check_only_adds(on, catalogue, *prefixes):
    """With the packs `on`, nothing built in has changed, and each new id has a pack's prefix."""
    for kind in KINDS:
        before, after = catalogue.entries(kind), on.entries(kind)
        assert all(after[id] == entry for id, entry in before.items()), kind
        assert all(id.startswith(prefixes) for id in after.keys() - before.keys()), kind
        assert catalogue.stack.names[kind].items() <= on.stack.names[kind].items(), kind
    assert newest_campaign(on).id == "border"
