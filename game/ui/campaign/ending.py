"""What follows a campaign's ending: the epilogue, the hall of fame, and any sequel."""

from game.campaign import hall_of_fame, sequels
from game.campaign.calendar import days
from game.campaign.offers import Offer
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, sequels_of
from game.play.campaign.session import CampaignSession
from game.ui.campaign.epilogue import EpilogueScreen
from game.ui.campaign.hall_of_fame import HallOfFameScreen
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.widgets.flow import Flow

AGAIN = Offer("epilogue", "See the epilogue again", stakes="Nothing changes.")
NOT_NOW = Offer("later", "Not now", stakes="Continue, on the title screen, asks again.")


async def attend_ending(flow: Flow, session: CampaignSession) -> bool:
    """True if the player goes on into a sequel. One who comes back for it is asked at once."""
    campaign = session.campaign
    run = hall_of_fame.run_of(campaign, max(0.0, session.wall_clock()))
    following = {
        Offer(each.id, f"Go on: {each.name}", stakes=each.about): each
        for each in sequels_of(session.catalogue, campaign.state.campaign)
    }
    came_back = bool(following) and not campaign.choices_made
    answer = await flow.show(_asking(session, [*following, AGAIN])) if came_back else AGAIN
    if answer == AGAIN:
        await flow.show(EpilogueScreen(session))
        await flow.show(HallOfFameScreen(run))
        if following and not came_back:
            answer = await flow.show(_asking(session, [*following, NOT_NOW]))
    if answer not in following:
        return False
    # From here on the save no longer shows that the run was finished.
    if trouble := finished_runs.hall(session.catalogue, flow.game.home, run).trouble:
        flow.game.warn(printable(trouble))
    session.do(sequels.go_on, content_of(session.catalogue, following[answer]))
    return True


def _asking(session: CampaignSession, offers: list[Offer]) -> SceneScreen:
    campaign = session.campaign
    text = (
        f"{campaign.you.name} has finished {campaign.definition.name}, and stays in the hall of"
        " fame whatever comes next."
    )
    if len(sequels_of(session.catalogue, campaign.state.campaign)) > 1:
        text += " A Saiyan can go on into only one of these."
    stage = scene_for.painter(session, days.ending(campaign), "cheer")
    return SceneScreen(session, "There is more", stage, text, offers)
