"""What follows a campaign's ending: the epilogue, the hall of fame, and any sequel."""

from game.campaign import hall_of_fame, sequels
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, sequels_of
from game.play.campaign.session import CampaignSession
from game.ui.campaign.epilogue import EpilogueScreen
from game.ui.campaign.hall_of_fame import HallOfFameScreen
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.flow import Flow
from game.ui.widgets.menu import MenuItem

EPILOGUE = "epilogue"


async def attend_ending(flow: Flow, session: CampaignSession) -> bool:
    """True if the player goes on into a sequel. One who comes back for it is asked at once."""
    campaign = session.campaign
    run = hall_of_fame.run_of(campaign, max(0.0, session.wall_clock()))
    following = sequels_of(session.catalogue, campaign.state.campaign)
    choices = [MenuItem(f"Go on: {each.name}", each) for each in following]
    finished = f"{campaign.you.name} has finished {campaign.definition.name}"
    lines = [f"{finished}, and stays in the hall of fame whatever comes next."]
    text = "\n\n".join([*lines, *(each.about for each in following if each.about)])

    async def ask(otherwise: MenuItem) -> object:
        return await flow.show(Ask("There is more", text, [*choices, otherwise]))

    came_back = bool(following) and not campaign.choices_made
    answer = await ask(MenuItem("See the epilogue again", EPILOGUE)) if came_back else EPILOGUE
    if answer == EPILOGUE:
        await flow.show(EpilogueScreen(session))
        await flow.show(HallOfFameScreen(run))
        if following and not came_back:
            answer = await ask(MenuItem("Not now", None, "Continue asks again"))
    sequel = next((each for each in following if each is answer), None)
    if sequel:
        # From here on the save no longer shows that the run was finished.
        if trouble := finished_runs.hall(session.catalogue, flow.game.home, run).trouble:
            flow.game.warn(printable(trouble))
        session.do(sequels.go_on, content_of(session.catalogue, sequel))
    return sequel is not None
