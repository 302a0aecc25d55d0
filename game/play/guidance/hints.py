"""The words worth typing against the attack that is coming, read off the rules themselves."""

from typing import NamedTuple

from game.play.short_names import shortest_name
from game.rules.abilities.words import AbilityWord
from game.rules.attacks import Fire
from game.rules.commands import CLOSE, OPEN, Command
from game.rules.defences import Strike
from game.rules.engine import step
from game.rules.events import Burned
from game.rules.options import Option, options
from game.rules.parser import spell
from game.rules.saga.struggles import head_start
from game.rules.state import Count, Fight, Phase


class Hint(NamedTuple):
    word: str
    effect: str
    topic: str  # the id of the word, move or item that explains it
    energy: int = 0
    uses_left: int | None = None
    burn: int = 0  # PL, for the part of `energy` that the defender lacks
    ability: str = ""  # the name of the one that adds the word
    times: int = 1  # that it must be typed to do anything
    lead: int | None = None  # syllables, in the struggle that it starts


def hints(fight: Fight, keys: float | None = None) -> list[Hint]:
    """One hint for each kind of defence that would do something now, and that `keys` could type."""
    if fight.phase is Phase.WINDUP:
        fight, _ = step(fight, fight.actor, OPEN)
    assert fight.count
    best: dict[str, tuple[tuple[bool, int, int, int], Hint]] = {}
    for option in options(fight):
        if option.refusal is None and (hint := _hint(fight, fight.count, option)):
            assert option.after.count
            if keys is not None and hint.times * (len(hint.word) + 1) > keys:
                continue
            rank = (not option.after.count.stopped, -(hint.lead or 0), hint.energy, len(hint.word))
            kind = f"word {hint.word}" if hint.ability else option.command.verb
            best[kind] = min(best.get(kind, (rank, hint)), (rank, hint))
    return [hint for _, hint in best.values()]


def _hint(fight: Fight, before: Count, option: Option) -> Hint | None:
    seat, command, after = fight.actor, option.command, option.after.count
    assert after
    if command.verb == Strike.verb:
        return None
    times, ahead = 1, None
    if after.counter != before.counter:
        effect = "hit back"
    elif before.stopped or after.words == before.words:
        return None
    elif after.met_by:
        ahead = _struggle_lead(option.after)
        standing = f"{abs(ahead)} {'ahead' if ahead > 0 else 'behind'}" if ahead else "level"
        effect = f"struggle, {standing}"
    elif after.stopped:
        effect = "stops"
    elif after.halved != before.halved:
        effect = "halves"
    elif amount := after.words[-1][1]:
        effect = f"−{amount}"
    elif "homing" in before.attack.traits and after.words[-1][0] == "dodge":
        needed = fight.match.rules.homing_words
        effect = f"{min(before.times('dodge'), needed)} of {needed}"
        times = needed - before.times("dodge")
    else:
        return None
    energy = fight.sides[seat].energy - option.after.sides[seat].energy
    topic = "blast" if command.verb == Fire.verb else command.subject or command.verb
    word = _shortest_name(fight, command)
    burn = sum(event.pl for event in option.events if isinstance(event, Burned))
    energy = max(0, energy) + burn // max(1, fight.match.rules.burn)
    ability = ""
    if command.verb == AbilityWord.verb and after.influence:
        ability = dict(after.influence.words)[command.subject].label
    return Hint(word, effect, topic, energy, option.uses_left, burn, ability, times, ahead)


def _struggle_lead(fight: Fight) -> int:
    """The defender's, before anyone shouts."""
    struggle = step(fight, fight.actor, CLOSE)[0].struggle
    return head_start(fight.match.rules, struggle, fight.actor) if struggle else 0


def _shortest_name(fight: Fight, command: Command) -> str:
    """Every key counts, so a blast is offered by the fewest that name it."""
    if command.verb == Fire.verb:
        return shortest_name(fight, command)
    return spell(fight.match, fight.actor, command).casefold()
