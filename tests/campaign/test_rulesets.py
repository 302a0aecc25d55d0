"""A campaign's fights are under the rules that it names, unless they began under others."""

from pathlib import Path
from types import SimpleNamespace

from game.play.campaign.session import CampaignSession
from game.play.pace import Pace
from tests.support.campaigns import challenge, new_campaign, paperwork

BROKEN_OFF = Path(__file__).parents[1] / "samples" / "campaign-fight-v1.txt"


def test_a_fight_that_broke_off_in_the_first_release_resumes_under_standard(catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    paperwork(campaign)
    session = CampaignSession(catalogue, SimpleNamespace(fight=BROKEN_OFF), campaign, lambda: 0)
    recorded = session.last_fight()
    assert (recorded.match.rules.id, recorded.fight.turn.number) == ("standard", 1)
    assert recorded.fight.count.attack.kind == "combo"
    assert session.new_fight("normal", Pace()).match.rules.id == "saga"
