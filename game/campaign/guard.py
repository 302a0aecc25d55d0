"""The check that every choice passes as it is taken. A refusal raises `Closed` and changes nothing.

A choice is either a line of a `@menu`, or a `@choice` that takes arguments, such as a step on the
map. Each names the kinds of step that it answers, or `FREE_TIME`.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from game.campaign.campaign import Campaign
from game.campaign.offers import Closed, Offer
from game.campaign.state.campaign import StepKind

P = ParamSpec("P")

FREE_TIME = None  # nothing is on the agenda
PASSED = "That choice has passed."

_WAITING: dict[StepKind, str] = {
    "scene": "Finish this scene first.",
    "spend": "Spend or keep your points first.",
    "fight": "There is a fight to finish first.",
    "prize": "Choose your new move first.",
    "report": "Read the referee's report first.",
    "retry": "Try again or let it stand first.",
    "heal": "Wait to heal first.",
    "drill": "Finish the lesson first.",
    "sprint": "Finish the sprint first.",
    "road": "You are on Snake Way. Go on, or turn back.",
    "chase": "Finish the chase first.",
    "trial": "Finish the trial first.",
    "talent": "Choose a talent first.",
    "night": "Today is over.",
    "end": "The campaign is over.",
}


class Listing(NamedTuple):
    """An offer and what it does. Only the offer leaves the campaign."""

    offer: Offer
    effect: Callable[[], None]


Act = Callable[Concatenate[Campaign, P], None]
Options = Callable[[Campaign], Iterable[Listing]]

_MENUS: dict[str, tuple[StepKind | None, Options]] = {}


def expect(campaign: Campaign, *kinds: StepKind | None) -> None:
    """Raises `Closed` unless the agenda begins with one of these."""
    step = campaign.step
    if step:
        if step.kind not in kinds:
            raise Closed(_WAITING[step.kind])
    elif FREE_TIME not in kinds:
        raise Closed(PASSED)
    elif campaign.won:
        raise Closed(_WAITING["end"])
    elif campaign.state.voyage:
        raise Closed("The ship has not landed.")


def choice(*kinds: StepKind | None) -> Callable[[Act[P]], Act[P]]:
    """The function makes any checks of its own before it changes anything."""

    def guarded(act: Act[P]) -> Act[P]:
        @wraps(act)
        def checked(campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> None:
            expect(campaign, *kinds)
            act(campaign, *args, **kwargs)
            campaign.choices_made += 1

        return checked

    return guarded


def menu(kind: StepKind | None) -> Callable[[Options], Callable[[Campaign], list[Offer]]]:
    """Callers get the offers without their effects, each marked with where and when it was made."""

    def guarded(options: Options) -> Callable[[Campaign], list[Offer]]:
        name = f"{options.__module__}.{options.__name__}"
        _MENUS[name] = kind, options

        @wraps(options)
        def offers(campaign: Campaign) -> list[Offer]:
            now = campaign.choices_made
            return [each.offer._replace(menu=name, listed_at=now) for each in options(campaign)]

        return offers

    return guarded


def take(campaign: Campaign, offer: Offer) -> None:
    """Play an offer. Its menu is listed afresh, so a stale or altered offer is refused."""
    if offer.menu not in _MENUS:
        raise Closed("That is not one of the campaign's choices.")
    kind, options = _MENUS[offer.menu]
    expect(campaign, kind)
    if offer.listed_at != campaign.choices_made:
        raise Closed(PASSED)
    option = next((each for each in options(campaign) if each.offer.id == offer.id), None)
    if option is None:
        raise Closed(PASSED)
    if option.offer.closed:
        raise Closed(option.offer.closed)
    option.effect()
    campaign.choices_made += 1
