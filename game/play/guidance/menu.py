"""A turn's options in the player's terms: what to type, what it costs and what it does."""

from dataclasses import dataclass, replace

from game.ai.estimates import expected_hit
from game.ai.foe import AiFighter
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, Finisher, Fire, Gathering
from game.rules.commands import Command, Refused
from game.rules.damage import damage
from game.rules.events import Burned, Transformed
from game.rules.items import is_used_up
from game.rules.match import PLAYER
from game.rules.names import plain
from game.rules.options import Option, consider, options
from game.rules.parser import spell
from game.rules.play import Play
from game.rules.state import Fight, Phase
from game.rules.techniques.effect import EffectMove
from game.rules.techniques.flare import Blind
from game.rules.techniques.flight import Aloft
from game.transcripts.ability_commentary import brief_effects

WINS, DIES = "wins now", "you die"
DECISIVE = (EffectMove.verb, "item", "transform")  # what a long menu must never hide

# Leaving the match is on the Esc menu, and any move declines a tie.
_ELSEWHERE = ("offer", "decline", "forfeit")


@dataclass(frozen=True)
class Row:
    command: Command
    label: str  # which can be typed just as it stands
    topic: str  # the id of the word, move, form or item that explains it
    after: Fight
    effect: str = ""
    energy: int = 0
    burn: int = 0
    free: bool = False
    uses_left: int | None = None
    refusal: Refused | None = None
    likely: int | None = None  # the damage that should get through the foe's defence
    estimate: str = ""  # that figure, and why
    caution: str = ""  # what it would waste, which the player must confirm


def menu(fight: Fight) -> list[Row]:
    """A refused move stays listed, with its reason, so that the player can see why."""
    shown = [
        option
        for option in options(fight)
        if option.command.verb not in _ELSEWHERE
        and (option.refusal is None or _always_listed(fight, option.command))
    ]
    # Of a technique with a choice to make, such as how many bodies, one refusal says enough.
    refused = {option.command.subject: option for option in reversed(shown) if option.refusal}
    usable = {option.command.subject for option in shown if not option.refusal}
    shown = [
        option
        for option in shown
        if not (option.refusal and option.command.subject)
        or (refused[option.command.subject] is option and option.command.subject not in usable)
    ]
    shown.sort(key=lambda option: _position(option.command))
    return [_row(fight, option) for option in shown]


def with_estimate(row: Row, foe: object) -> Row:
    """Under rules with tells, an attack's figure is what this foe is likely to let through."""
    count = row.after.count
    attacks = count and count.attack.feels_gap and count.attack.seat == PLAYER
    if not (attacks and isinstance(foe, AiFighter) and row.after.match.rules.tells):
        return row
    dealt, why = expected_hit(foe, row.after)
    times = f"×{len(row.after.queue) + 1}" if row.after.queue else ""
    about = round(dealt, -1)
    estimate = f"{row.effect}. About {about} gets through: {why}."
    return replace(row, effect=f"~{about}{times}: {why}", likely=about, estimate=estimate)


def preview(fight: Fight, command: Command) -> Row:
    return _row(fight, consider(fight, command))


def _always_listed(fight: Fight, command: Command) -> bool:
    side = fight.sides[fight.actor]
    if command.verb == "flight":
        return not side.flying
    if command.verb == "transform":
        form = side.kit.forms[command.subject]
        return form != side.form and not form.made_of and not form.moonlit
    if command.verb == "item":
        return is_used_up(fight.match.book, fight.match.book.items[command.subject])
    return bool(command.subject) or command.verb in (Combo.verb, Finisher.verb)


def _position(command: Command) -> int:
    first = (Fire.verb, Combo.verb, Finisher.verb, *DECISIVE)
    return first.index(command.verb) if command.verb in first else len(first)


def _row(fight: Fight, option: Option) -> Row:
    seat, command = fight.actor, option.command
    label = "combo" if command.strikes else spell(fight.match, seat, command)
    if command.verb == Finisher.verb:
        label = "finisher"
    elif command.verb == "item":
        label = plain(label)
    label, topic = label[:1].upper() + label[1:], command.subject or command.verb
    if option.refusal:
        return Row(command, label, topic, fight, uses_left=option.uses_left, refusal=option.refusal)
    return Row(
        command,
        label,
        topic,
        option.after,
        _effect(fight, option) + _upkeep(fight, option),
        energy=_energy(fight, command),
        burn=sum(event.pl for event in option.events if isinstance(event, Burned)),
        free=option.free,
        caution=_caution(fight, option),
        uses_left=option.uses_left,
    )


def _caution(fight: Fight, option: Option) -> str:
    if fight.phase is not Phase.TURN or option.free or option.after.outcome:
        return ""
    was, now = fight.sides[fight.actor], _acted(fight, option.command).frozen().sides[fight.actor]
    if (gathering := was.condition(Gathering)) and gathering in now.conditions:
        return f"This throws away the {gathering.move.name} that you have gathered."
    form = now.form
    if form and form is not was.form and now.energy + now.kit.sheet.regen < form.energy_per_turn:
        return f"{form.name} takes {form.energy_per_turn:,} ki a turn, so it would end at once."
    return ""


def _acted(fight: Fight, command: Command) -> Play:
    """The action alone, with nothing of the next turn's beginning."""
    play, action = Play(fight, fight.actor), ACTIONS[command.verb]
    (action.on_turn if fight.phase is Phase.TURN else action.as_counter)(play, command)
    return play


def _energy(fight: Fight, command: Command) -> int:
    play = _acted(fight, command)
    burned = sum(event.pl for event in play.events if isinstance(event, Burned))
    spent = fight.sides[fight.actor].energy - play.frozen().sides[fight.actor].energy
    return max(0, spent) + burned // max(1, play.rules.burn)


def _only_its_abilities(fight: Fight, command: Command) -> bool:
    if command.verb == "item":
        return fight.match.book.items[command.subject].effect != "heal"
    return command.verb == EffectMove.verb


def _effect(fight: Fight, option: Option) -> str:
    seat, after = fight.actor, option.after
    was, now, foe = fight.sides[seat], after.sides[seat], after.sides[1 - seat]
    if after.outcome and after.outcome.reason == "knockout":
        return {seat: WINS, None: "both fall"}.get(after.outcome.winner, "you fall")
    if after.outcome and after.outcome.reason == "agreed":
        return "ends in a tie"
    if after.outcome and after.outcome.reason != "round limit":
        return {seat: WINS, None: "both die"}.get(after.outcome.winner, DIES)
    if _only_its_abilities(fight, option.command):
        return brief_effects(option.events, seat) or "no effect"
    if after.count and not after.count.attack.blinds:
        attack, total = after.count.attack, damage(fight.match.rules, after.count).total
        times = f"×{len(after.queue) + 1}" if after.queue else ""
        return " ".join((f"{total}{times}", *attack.traits))
    if after.count:
        return "may blind"
    if (blind := foe.condition(Blind)) and blind.wild_shot:
        return f"foe {blind.label(after.turn.number)}, but still fires"
    if (gathering := now.condition(Gathering)) and gathering not in was.conditions:
        return " ".join(("next turn:", *gathering.move.traits))
    if fight.match.abilities and after.turn.number != fight.turn.number:
        # What fires as the next turn begins is not this move's doing.
        after = _acted(fight, option.command).frozen()
        now, foe = after.sides[seat], after.sides[1 - seat]
    changed = any(isinstance(event, Transformed) and event.seat == seat for event in option.events)
    if changed or now.pl > was.pl:
        return f"PL {now.pl:,}"
    if option.command.verb == "item":
        return "full HP and ki"
    if now.hp > was.hp:
        return f"+{now.hp - was.hp} HP"
    if foe.hp < fight.sides[1 - seat].hp and option.command.verb == Finisher.verb:
        return "takes a body"
    if after.turn.moves_left > fight.turn.moves_left:
        return "+1 attack"
    for side, before, prefix in ((now, was, ""), (foe, fight.sides[1 - seat], "foe ")):
        new = [c.label(after.turn.number) for c in side.conditions if c not in before.conditions]
        if label := next(filter(None, new), ""):
            return prefix + label
    return "a moon" if after.moon and not fight.moon else ""


def _upkeep(fight: Fight, option: Option) -> str:
    """What a take-off or a form will go on costing."""
    was, now = (each.sides[fight.actor] for each in (fight, option.after))
    energy = hp = 0
    if (aloft := now.condition(Aloft)) and not was.flying:
        energy = aloft.upkeep
    elif now.form and now.form is not was.form:
        energy, hp = now.form.energy_per_turn, now.form.hp_per_turn
    prices = [f"{amount:,} {unit}" for amount, unit in ((energy, "ki"), (hp, "HP")) if amount]
    return f", {' + '.join(prices)} a turn" if prices else ""


def complete(fight: Fight, command: Command) -> Command:
    """`finisher` alone means with the best move that the fighter has."""
    if command.verb == Finisher.verb and command.attack is None:
        kit = fight.sides[fight.actor].kit
        return next(iter(ACTIONS[command.verb].candidates(kit, fight.match.book)), command)
    return command
