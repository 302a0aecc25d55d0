"""A run or a chase as it is typed. With `calm`, nothing moves between one word and the next."""

from math import pi, sin
from random import Random

from game.campaign.definitions.snake_way import Chase, Feat, Planet, Road, Way
from game.campaign.snake_way import journey
from game.campaign.snake_way.course import Hurdle
from game.play.campaign.session import CampaignSession
from game.play.campaign.typed_run import TypedRun
from game.ui.art.actors import Motion, glow
from game.ui.art.canvas import Canvas, Image
from game.ui.art.gallery import picture
from game.ui.campaign.snake_way import figures, scenery
from game.ui.campaign.snake_way.places import DRIFT, empty_road
from game.ui.campaign.snake_way.planet import Globe
from game.ui.campaign.snake_way.scenery import Layout
from game.ui.effects.blasts import ball
from game.ui.widgets.moving_picture import MovingPainter

HEADROOM = 1.45  # for a leap
SURGE = 0.5  # seconds that getting past an obstacle takes
LANDING, CONTACT = 0.2, 0.87  # where a word's time starts and ends, from one obstacle to the next
STREAK_GLOWS = 3
TYPED, WORD, TREAT, LATER, AURA = 0x58E070, 0xFFD040, 0x80E0FF, 0xC8C0D8, 0xFFF0A0
INK = 0x181428
FEATS: dict[Feat, Motion] = {"leap": "fly", "duck": "dodge", "strike": "rp", "blast": "fire"}


def _surge(run: TypedRun, now: float, calm: bool) -> float:
    """How far the runner is past the last word, from 0 to 1."""
    return min(1.0, max(0.0, now - run.last.at) / SURGE) if run.last and not calm else 1.0


def position(run: TypedRun, now: float, calm: bool) -> float:
    """In obstacles: the first stands at 1. Time brings one nearer, and typing leaps past it."""
    used = 0 if calm or run.passed is not None else run.used(now)
    here = run.done + LANDING + (CONTACT - LANDING) * used
    if not run.last:
        return here
    left = run.done - 1 + LANDING + (CONTACT - LANDING) * run.last.used
    return left + (here - left) * _surge(run, now, calm)


def _write(canvas: Canvas, word: str, right: int, x: int, y: int, colour: int) -> None:
    """A word, centred just above a point, with what has been typed of it in green."""
    text, row = f" {word} ", max(0, y // 2 - 1)
    left = max(0, min(x - len(text) // 2, canvas.width - len(text)))
    canvas.label(left, row, text, INK, colour)
    if right:
        canvas.label(left, row, text[: right + 1], INK, TYPED)


def _shatter(canvas: Canvas, image: Image, x: int, y: int, share: float, scale: int) -> None:
    dice = Random(0)
    for left, top, colours in image.runs[::scale]:
        across, up = dice.uniform(-4, 30) * scale, dice.uniform(4, 16) * scale
        at = x + left + across * share, y + top - up * share + 12 * scale * share**2
        canvas.box(round(at[0]), round(at[1]), 2 * scale, scale, colours[0])


def on_the_road(
    session: CampaignSession, road: Road, way: Way, run: TypedRun, calm: bool
) -> MovingPainter:
    campaign, catalogue, you = session.campaign, session.catalogue, session.campaign.sheet
    hurdles, behind = run.course.hurdles, journey.share_behind(campaign)

    def paint(width: int, height: int, now: float) -> Canvas:
        layout, at = Layout(width, height, HEADROOM), position(run, now, calm)
        runner_x, apart = width // 6, width * 0.8
        along, seconds = at * apart, 0 if calm else now
        canvas = empty_road(layout, along, seconds * DRIFT, behind, way.sky)
        if not calm:
            scenery.speed_lines(canvas, layout, along, min(12, 2 * run.streak))
        for place in range(max(0, run.done - 1), min(len(hurdles), run.done + 2)):
            x = round(runner_x + (place + 1 - at) * apart)
            obstacle(canvas, layout, place, x, layout.level(along + x), now)
        runner(canvas, layout, runner_x, layout.level(along + runner_x), at, now)
        return canvas

    def obstacle(
        canvas: Canvas, layout: Layout, place: int, x: int, floor: int, now: float
    ) -> None:
        kind, scale = hurdles[place].obstacle, layout.scale
        assert kind
        image = picture(catalogue, kind.picture, scale)
        lift = {"duck": layout.size * 3 // 4, "blast": layout.size // 3}.get(kind.feat, 0)
        left, top = x - image.width // 2, floor - lift - image.height
        broken = run.last and (kind.feat in ("strike", "blast") or not run.last.cleared)
        if place < run.done and broken:
            if (share := _surge(run, now, calm)) < 1:
                _shatter(canvas, image, left, top, share, scale)
                if run.last and run.last.cleared:
                    ball(canvas, (x, top + image.height / 2), (1 - share) * 5 * scale, AURA)
            return
        canvas.draw(image, left, top)
        if place == run.done and run.passed is None:
            words(canvas, layout, hurdles[place], x, top)
        elif place > run.done and left < canvas.width:
            _write(canvas, hurdles[place].word, 0, x, top, LATER)

    def words(canvas: Canvas, layout: Layout, hurdle: Hurdle, x: int, top: int) -> None:
        _write(canvas, hurdle.word, run.right(hurdle.word), x, top, WORD)
        if run.treat:
            coin = picture(catalogue, road.treat_picture or "", layout.scale)
            coin_x, coin_top = x - layout.width // 5, layout.floor // 6
            canvas.draw(coin, coin_x - coin.width // 2, coin_top)
            _write(canvas, run.treat, run.right(run.treat), coin_x, coin_top, TREAT)

    def runner(canvas: Canvas, layout: Layout, x: int, floor: int, at: float, now: float) -> None:
        motion, seconds = _motion(run, now, calm)
        if motion == "fly":
            floor -= round(layout.size * 0.55 * _arc(at - run.done))
        elif motion == "fall":
            floor += round(layout.size * (0.6 if calm else 4 * seconds**2))
        figure = figures.posed(session, you, layout, motion, seconds).at(x, floor)
        if run.streak >= STREAK_GLOWS:
            glow(canvas, figure, AURA, 0 if calm else now, min(2, run.streak / 6))
        figures.draw(session, canvas, layout, figure, campaign.dead)

    return paint


def _arc(past: float) -> float:
    """The height of a leap, from 0 to 1, this far past its obstacle."""
    return max(0.0, 1 - (past / LANDING) ** 2)


def _motion(run: TypedRun, now: float, calm: bool) -> tuple[Motion, float]:
    """What the runner is doing, and for how long they have been."""
    since = 0 if calm or not run.last else max(0.0, now - run.last.at)
    if run.passed is False:
        return "fall", min(since, 2)
    if run.last and _surge(run, now, calm) < 1:
        obstacle = run.course.hurdles[run.done - 1].obstacle
        if not run.last.cleared:
            return "hit", since
        return (FEATS[obstacle.feat] if obstacle else "run"), since
    if run.passed:
        return "victory", since
    return ("idle" if run.since is None else "run"), 0 if calm else now


def chasing(
    session: CampaignSession, planet: Planet, chase: Chase, run: TypedRun, calm: bool
) -> MovingPainter:
    """Each word typed closes the gap, and it opens again as the next one's time goes."""
    campaign, you = session.campaign, session.campaign.sheet

    def paint(width: int, height: int, now: float) -> Canvas:
        layout, at = Layout(width, height, 1.2), position(run, now, calm)
        globe, seconds, scale = Globe(layout), 0 if calm else now, layout.scale
        canvas = globe.draw(session, planet, at * width * 0.3, seconds * DRIFT)
        gap = _gap(run, now, calm) * width * 0.25 + layout.size * 0.3
        x, monkey_x = round(width / 2 - gap), round(width / 2 + gap)
        motion, since = _motion(run, now, calm)
        figure = figures.posed(session, you, layout, "down" if motion == "fall" else motion, since)
        figures.draw(
            session, canvas, layout, figure.at(x, globe.level(x) + 2 * scale), campaign.dead
        )
        monkey = picture(session.catalogue, chase.picture, scale)
        floor = globe.level(monkey_x) + 2 * scale
        canvas.stand(monkey, monkey_x, floor - round(abs(sin(seconds * 2 * pi)) * 2 * scale))
        if run.passed is None:
            word, top = run.hurdle.word, floor - monkey.height - 2 * scale
            _write(canvas, word, run.right(word), monkey_x, top, WORD)
        return canvas

    return paint


def _gap(run: TypedRun, now: float, calm: bool) -> float:
    """From about 1 at the start to 0 at the catch."""
    if run.passed is not None:
        return 0 if run.passed else 1
    words, surge = len(run.course.hurdles), _surge(run, now, calm)
    slack = 0 if calm else run.used(now) * surge + (run.last.used if run.last else 0) * (1 - surge)
    return 1 - (run.done - 1 + surge - slack) / words
