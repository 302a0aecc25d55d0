"""How to reach each screen of the campaign."""

from game.campaign.calendar import days
from game.campaign.death import dying
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import growth
from game.campaign.state.campaign import Step
from game.campaign.state.training import Breakthrough
from game.play.campaign.saved import content_of, reopened
from game.storage.saved_state import from_json
from game.storage.slots import read_save
from game.ui.campaign.growth.then_and_now import ThenAndNowScreen
from tests.generators.screen_shots import Screens
from tests.support.campaigns import answer, challenge, new_campaign
from tests.support.hunts import twisted
from tests.support.saves import RELEASE

SCREENS = Screens()
screen = SCREENS.add
TALENTS = ("stored-force", "big-lungs", "third-step", "haymaker", "keen-eye", "zenkai")


def veteran(game, save="week-eight", *agenda, talents=6):
    """A frozen save with talents, and with `agenda` in place of whatever it was about to show."""
    state = from_json(read_save(RELEASE / "saves" / f"{save}.json").campaign)
    state.alive_day, state.you.breakthroughs_owed, state.you.talents = 0, 0, list(TALENTS[:talents])
    state.you.breakthroughs, state.you.progress = {"body": 2, "ki": 1}, {"body": 20, "speed": 10}
    content = content_of(game.catalogue, game.catalogue.campaigns[state.campaign])
    state.seen += [scene.id for scene in content.encounters.values() if scene.deck != "town"]
    state.agenda, state.ally_days = list(agenda), dict.fromkeys(content.allies, state.day)
    campaign = reopened(content, state)
    days.advance(campaign)
    return campaign


def newcomer(game, *agenda, **changes):
    return new_campaign(game.catalogue, agenda=list(agenda), **changes)


def dead(game):
    campaign = newcomer(game, fates=dict.fromkeys(("nam", "nappa", "giran"), "killed"))
    dying.die(campaign)
    answer(campaign, "go-on")
    return campaign


async def trial(game, discipline):
    await game.resume(newcomer(game, Step("trial", breakthrough=Breakthrough(discipline))))
    for _ in range(9):
        await game.press(game.player.app.screen.run.wanted, 0.25)


@screen
async def creation(game):
    await game.resume(None, *"Kale", "enter", "down", 1.0)


@screen
async def first_blast(game):
    await game.resume(None, "enter", "enter", "enter", 1.0)


@screen
async def points(game):
    await game.resume(newcomer(game, points=100), "p")


@screen
async def scene(game):
    await game.resume(newcomer(game, Step("scene", "nappa")), 6.0)


@screen
async def boss(game):
    await game.resume(newcomer(game, Step("scene", "raditz", boss=True)), "space")


@screen
async def hub(game):
    await game.resume(newcomer(game))


@screen
async def late_hub(game):
    await game.resume(veteran(game))


@screen
async def sheet(game):
    await game.resume(veteran(game), "s")


@screen
async def calendar(game):
    await game.resume(veteran(game, "week-five"), "c")


@screen
async def town(game):
    await game.resume(newcomer(game), "5")


@screen
async def shop(game):
    await game.resume(veteran(game), "5", "end", "up")


@screen
async def lessons(game):
    await game.resume(veteran(game, "week-five"), "3")


@screen
async def prize(game):
    await game.resume(veteran(game, "choosing-a-move", Step("prize")), 1.0)


@screen
async def drill(game):
    await game.resume(newcomer(game, Step("drill", "roshi-teaches", "milk")), *"two p", 1.0)


@screen
async def lesson_spar(game):
    await game.resume(newcomer(game, Step("drill", "gohan-teaches", "flight")))
    await game.player.until("DEFEND")


@screen
async def training(game):
    await game.resume(newcomer(game), "1", 1.7)


@screen
async def body_trial(game):
    await trial(game, "body")


@screen
async def ki_trial(game):
    await trial(game, "ki")


@screen
async def speed_trial(game):
    await trial(game, "speed")


@screen
async def mind_trial(game):
    await trial(game, "mind")


@screen
async def talents(game):
    choice = Step("talent", breakthrough=Breakthrough("ki", done_well=True))
    await game.resume(veteran(game, "week-five", choice, talents=3))


@screen
async def talent_swap(game):
    choice = Step("talent", breakthrough=Breakthrough("ki"))
    await game.resume(veteran(game, "week-eight", choice), "enter")


@screen
async def hunt_map(game):
    await game.resume(twisted(game.catalogue, "race"), "4")


@screen
async def namek(game):
    await game.resume(veteran(game, "on-namek"), "4", "space")


@screen
async def dragon(game):
    campaign = newcomer(game, Step("scene", "shenron"))
    for ball in hunt.current(campaign).balls:
        ball.holder = "you"
    await game.resume(campaign, 8.0)


@screen
async def wishes(game):
    await dragon(game)
    await game.press("enter", "space")


@screen
async def allies(game):
    campaign = veteran(game)
    campaign.state.fates |= dict.fromkeys(("raditz", "nappa", "vegeta", "burter"), "spared")
    await game.resume(campaign)
    game.player.app.screen.leave("allies")
    await game.press(0.0, 3.0)


@screen
async def late_fight(game):
    await game.resume(veteran(game, "week-eight", Step("fight", "android-17", "fight", True)))
    await game.player.until("YOUR MOVE")


@screen
async def campaign_report(game):
    campaign = newcomer(game)
    challenge(campaign)
    await game.resume(campaign)
    await game.player.until("YOUR MOVE")
    await game.press("escape", 0.1, "4")
    await game.player.until("Referee")


@screen
async def one_hit(game):
    await game.resume(veteran(game, "week-five", Step("scene", "raditz-returns")), "enter", 1.0)


@screen
async def then_and_now(game):
    campaign = veteran(game)
    await game.resume(campaign)
    grown = growth.then_and_now(campaign, campaign.bosses[campaign.week - 2])
    game.player.app.push_screen(ThenAndNowScreen(game.player.app.screen.session, grown, "town"))
    await game.press(0.0, 1.0)


@screen
async def snake_way(game):
    await game.resume(newcomer(game), "6")


@screen
async def run(game):
    await game.resume(newcomer(game, Step("sprint", choice="sprint"), Step("road"), stretch=2))


@screen
async def planet(game):
    await game.resume(newcomer(game, Step("road"), stretch=6))


@screen
async def chase(game):
    await game.resume(newcomer(game, Step("chase"), Step("road"), stretch=6))


@screen
async def check_in(game):
    await game.resume(dead(game))


@screen
async def the_dead(game):
    await game.resume(dead(game), "2")


@screen
async def friends_wish(game):
    await game.resume(dead(game), "4", 8.0)


@screen
async def finale(game):
    await game.resume(veteran(game, "finished", Step("scene", "the-last-count")), 11.0)


@screen
async def epilogue(game):
    await game.resume(veteran(game, "finished", Step("end")), 3.0)


@screen
async def last_page(game):
    await game.resume(veteran(game, "finished", Step("end")), "escape", 5.0)
