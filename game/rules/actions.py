"""Every action, by verb, in the order that menus list them."""

from game.rules.abilities.words import AbilityWord
from game.rules.action import Action
from game.rules.attacks import Combo, Finisher, Fire
from game.rules.counters import Counter
from game.rules.defences import Block, Deflect, Dodge, Strike, Typo
from game.rules.forms import Revert, Transform
from game.rules.items import UseItem
from game.rules.leaving import Accept, Decline, Forfeit, OfferTie, Pass
from game.rules.techniques import TECHNIQUE_ACTIONS

_KINDS: tuple[type[Action], ...] = (
    *(Dodge, Block, Deflect, AbilityWord, Strike, Typo),
    *(Finisher, Fire, Combo),
    *TECHNIQUE_ACTIONS,
    *(Transform, Revert, UseItem, Counter),
    *(Pass, OfferTie, Accept, Decline, Forfeit),
)
ACTIONS: dict[str, Action] = {kind.verb: kind() for kind in _KINDS}
