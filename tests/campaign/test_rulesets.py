"""A campaign's fights are under the rules that it names, unless they began under others."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from game.campaign.encounters import fights
from game.play.campaign.session import CampaignSession
from game.play.pace import Pace
from game.storage.save_file import read_save
from game.storage.saved_state import from_json
from tests.support.campaigns import (
    answer,
    challenge,
    end_day,
    fought,
    in_week,
    new_campaign,
    paperwork,
    with_pack,
)
from tests.support.saves import RELEASED_SAVES

BROKEN_OFF = Path(__file__).parents[1] / "samples" / "campaign-fight-v1.txt"


def test_a_fight_that_broke_off_in_the_first_release_resumes_under_standard(catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    paperwork(campaign)
    session = CampaignSession(catalogue, SimpleNamespace(fight=BROKEN_OFF), campaign, lambda: 0)
    recorded = session.fight_file.read()
    assert (recorded.match.rules.id, recorded.fight.turn.number) == ("standard", 1)
    assert recorded.fight.count.attack.kind == "combo"
    assert session.new_fight("normal", Pace()).match.rules.id == "saga"


@pytest.mark.parametrize(("rules", "lent"), [("saga", ()), ("standard", ("super-saiyan",))])
def test_freezas_fight_lends_super_saiyan_only_without_abilities(tmp_path, rules, lent):
    catalogue = with_pack(tmp_path, f"campaigns: {{border: {{rules: {rules}}}}}")
    campaign = in_week(catalogue, 6, weekday=7)
    end_day(campaign)
    answer(campaign, "go-on")
    answer(campaign, "fight")
    paperwork(campaign)
    assert fights.match_for(campaign, campaign.step).sheets[0].forms == lent
    assert not campaign.you.forms
    fought(campaign)
    assert campaign.you.forms == ["super-saiyan"]


@pytest.mark.parametrize("sample", RELEASED_SAVES, ids=lambda path: path.stem)
def test_a_released_save_is_a_super_saiyan_once_freeza_is_beaten(catalogue, sample):
    state = from_json(read_save(sample).campaign)
    campaign = in_week(catalogue, 6, weekday=7, forms=state.you.forms, seen=state.seen)
    if "freeza" not in state.beaten:
        end_day(campaign)
        answer(campaign, "go-on")
        answer(campaign, "fight")
        fought(campaign)
    assert "super-saiyan" in campaign.you.forms
