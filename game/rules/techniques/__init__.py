"""One file for each technique of section 6. A new one needs only its line here."""

from game.rules.action import Action, Technique
from game.rules.techniques.absorption import Absorption
from game.rules.techniques.barrier import Barrier
from game.rules.techniques.effect import EffectMove
from game.rules.techniques.fake_moon import FakeMoon
from game.rules.techniques.flare import Distraction, Flare, Sense
from game.rules.techniques.flight import Drop, Flight, Jump, Land
from game.rules.techniques.fusion import Fusion
from game.rules.techniques.multi import Multi
from game.rules.techniques.renzoku import Renzoku
from game.rules.techniques.self_destruct import SelfDestruct
from game.rules.techniques.shock_wave import ShockWave
from game.rules.techniques.split import Rejoin, Split
from game.rules.techniques.zanzoken import Combined, Zanzoken

TECHNIQUE_ACTIONS: tuple[type[Action], ...] = (
    ShockWave,
    Renzoku,
    Multi,
    Flare,
    Distraction,
    Sense,
    Zanzoken,
    Combined,
    Barrier,
    Absorption,
    Flight,
    Land,
    Jump,
    Drop,
    Split,
    Rejoin,
    Fusion,
    FakeMoon,
    SelfDestruct,
    EffectMove,
)

TECHNIQUES = {kind.verb: kind for kind in TECHNIQUE_ACTIONS if issubclass(kind, Technique)}
