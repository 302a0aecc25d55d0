"""What the referee says about each event."""

from game.rules.events import (
    AbilityFired,
    Announced,
    Attacked,
    Burned,
    CountClosed,
    Ended,
    Event,
    Finished,
    Scaled,
    StruggleEnded,
    Transformed,
    TurnBegan,
    TwistCame,
)
from game.rules.match import Match
from game.rules.state import Attack, Outcome
from game.transcripts.ability_commentary import firing, scaling


def comment(match: Match, event: Event) -> str:
    name = match.sheets[event.seat].name
    match event:
        case TurnBegan(round=round) if event.seat == match.opener:
            return f"Round {round}."
        case Attacked(attack=attack):
            return _attack(name, attack)
        case CountClosed(count=count, damage=damage):
            words = len(count.words) + sum(count.marks)
            if count.met_by:
                return "The beams meet!"
            if count.attack.origin == "struggle":
                return f"Damage {damage.total}. ({damage})"
            if count.attack.blinds:
                return f"{words} in. " + (
                    f"{name} sees it coming." if damage.stopped else "Too late!"
                )
            return f"{words} in, damage {damage.total}. ({damage})"
        case Burned(pl=pl):
            return f"{name} is short of energy, and burns {pl:,} PL."
        case Transformed(form=form):
            return f"{name} transforms: {form.name}!" if form else f"{name} powers down."
        case Finished(move=move):
            return f"FINISHER! {name}'s {move.name}!"
        case AbilityFired():
            return firing(match, event)
        case Scaled():
            return scaling(match, event)
        case TwistCame(twist=twist):
            return (
                f"An opening: {twist.word}!" if twist.word else f"A feint! It turns {twist.trait}."
            )
        case StruggleEnded():
            return _struggle(name, event)
        case Announced(text=text):
            return text
        case Ended(outcome=outcome):
            return verdict(match, outcome)
    return ""


def _struggle(winner: str, event: StruggleEnded) -> str:
    pushes = event.pushes
    margin = pushes[event.seat] - pushes[1 - event.seat]
    if not event.damage:
        result = "The heavier beam holds" if margin else "Neither gives way"
        result += ", and both burst."
    else:
        result = f"{winner}'s {'' if margin > 0 else 'heavier '}beam breaks through!"
    return f"Syllables: {pushes[0]} against {pushes[1]}. {result}"


def _attack(name: str, attack: Attack) -> str:
    if attack.origin == "returned":
        return f"{name} sends the {attack.name} back!"
    if attack.origin == "counter":
        return f"{name} counters with {'a combo' if attack.strikes else attack.name}!"
    return f"{name} lifts off, and lets go!" if attack.kind == "fall" else ""


def verdict(match: Match, outcome: Outcome) -> str:
    if outcome.winner is None:
        why = {
            "agreed": "Both agree",
            "round limit": f"{match.rules.rounds} rounds are up",
        }.get(outcome.reason, "Both are down")
        return f"{why}. It is a tie."
    winner, loser = match.sheets[outcome.winner].name, match.sheets[1 - outcome.winner].name
    if outcome.reason == "finisher" and match.kind == "battle":
        return f"{winner} wins. {loser} goes to the next dimension."
    how = {
        "finisher": "is finished off",
        "knockout": "is knocked out",
        "forfeit": "forfeits",
        "self-destruct": "has self-destructed",
    }
    return f"{loser} {how[outcome.reason]}. {winner} wins."
