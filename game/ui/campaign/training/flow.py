"""The screens of a breakthrough, in turn."""

from functools import partial

from game.campaign.saiyan import talents
from game.campaign.state.campaign import Step
from game.campaign.training import breakthroughs
from game.play.campaign.session import CampaignSession
from game.ui.campaign.training.talent_choice import Pick, TalentScreen
from game.ui.campaign.training.trial import TrialScreen
from game.ui.dojo.offers import prepare
from game.ui.widgets.flow import Flow


async def attend_breakthrough(flow: Flow, session: CampaignSession, step: Step) -> bool:
    """False when the player leaves."""
    if step.kind == "trial":
        await flow.until(partial(prepare, hero=session.campaign.sheet))
        await flow.show(TrialScreen(session))
        return True
    pick: Pick | None = Pick()
    if breakthroughs.offered(session.campaign):
        pick = await flow.show(_choice(session))
    if pick is not None:
        session.do(breakthroughs.choose, *pick)
    return pick is not None


def _choice(session: CampaignSession) -> TalentScreen:
    campaign = session.campaign
    heading = f"{breakthroughs.discipline_of(campaign).name} breakthrough: choose a talent"
    owed = campaign.you.breakthroughs_owed
    aside = f"{owed} to choose, one at a time" if owed > 1 else ""
    held = talents.held(campaign.you, campaign.content.talents)
    most = campaign.definition.training.held
    return TalentScreen(heading, campaign.sheet, breakthroughs.offered(campaign), held, most, aside)
