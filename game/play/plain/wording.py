"""What the fight screen shows, as sentences that make sense when read aloud."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.play.chooser import Chooser
from game.play.guidance.abilities import banned_word, words_to_reach
from game.play.guidance.hints import Hint, hints
from game.play.guidance.menu import Row
from game.play.guidance.tells import Tell, at_the_line, sees
from game.play.guidance.twists import brief_prize, cue
from game.play.guidance.uses_left import uses_left
from game.play.struggle import RunningStruggle
from game.rules.abilities.listing import fighter_abilities
from game.rules.attacks import Fire, finisher_line
from game.rules.damage import damage
from game.rules.definitions import Ruleset
from game.rules.match import FOE, PLAYER
from game.rules.saga.shouts import exposure, syllables
from game.rules.saga.struggles import figures_of, head_start
from game.rules.state import Count, Fight, Side, Twist
from game.transcripts.recorded_fight import LogLine, RecordedFight
from game.transcripts.writing import REFEREE


def spoken(recorded: RecordedFight, lines: Sequence[LogLine]) -> Iterator[str]:
    """The log, with a count's words on one line and the referee's numbers left out."""
    said = (line for line in lines if line.kind != "number")
    for (seat, kind), run in groupby(said, key=lambda line: (line.seat, line.kind)):
        speaker = REFEREE if seat is None else recorded.heading.speakers[seat]
        texts = [f'"{line.text}"' if kind == "taunt" else line.text for line in run]
        for text in [" ".join(texts)] if kind == "word" else texts:
            yield f"{speaker}: {text}"


def standing(fight: Fight) -> str:
    return " ".join(f"{side.name}: {_health(side)}, {side.energy:,} ki." for side in fight.sides)


def _health(side: Side) -> str:
    if not side.whole:
        return f"{side.hp:,} HP"
    return ", ".join(f"body {n} has {body.hp:,} HP" for n, body in enumerate(side.bodies, 1))


def status(fight: Fight) -> Iterator[str]:
    yield f"Round {fight.round} of a {fight.match.kind}." + " The moon is full." * fight.moon
    for seat, side in enumerate(fight.sides):
        sheet, line = side.kit.sheet, finisher_line(fight.match.rules, side)
        facts = [f"{_health(side)} of {sheet.hp:,}", f"finished at {line:,} or less"]
        facts += [f"{side.energy:,} ki of {sheet.energy:,}", f"PL {side.pl:,}"]
        facts += [side.form.name if side.form else "", "has a tail" * side.tail]
        facts += [condition.label(fight.turn.number) for condition in side.conditions]
        facts += [f"{left} {name} left" for name, left in uses_left(fight, seat)]
        yield f"{side.name}: {', '.join(filter(None, facts))}."


def abilities(fight: Fight) -> Iterator[str]:
    if not fight.match.abilities:
        yield "No ability acts in this fight."
        return
    for seat, side in enumerate(fight.sides):
        for each in fighter_abilities(fight, seat):
            idle = "" if each.in_force and each.uses_left != 0 else " (not acting now)"
            yield f"{side.name}'s {each.ability.name}{idle}: {each.description}"


def tell(fight: Fight, told: Tell) -> str:
    details = f" ({', '.join(told.details)})" if told.details else ""
    coming = f"{told.kind}{details}"
    if told.kind == "a finisher" or at_the_line(fight):
        coming = "a finisher, unless you heal or win"
    return f"{fight.sides[FOE].name}'s next move: {coming}."


def choices(chooser: Chooser, closed_too: bool = False) -> Iterator[str]:
    for number, row in zip(chooser.numbers, chooser.rows, strict=True):
        if not row.refusal:
            yield f"{number}. {row.label}: {_what_it_does(chooser.fight, row)}"
        elif closed_too:
            yield f"{number}. {row.label}: not now. {row.refusal.reason}"


def choices_by_name(chooser: Chooser) -> Iterator[str]:
    rows = zip(chooser.numbers, chooser.rows, strict=True)
    yield ", ".join(f"{number} {row.label}" for number, row in rows if not row.refusal) + "."


def _what_it_does(fight: Fight, row: Row) -> str:
    count, rules = row.after.count, fight.match.rules
    facts = [row.effect.replace("~", "about ", 1)]
    if count and count.attack.feels_gap and count.attack.seat == PLAYER:
        facts[0] = f"damage {facts[0]}"
    if row.likely is not None:
        figure, _, why = row.effect.removeprefix("~").partition(" ")
        facts[0] = f"about {figure} gets through ({why})"
    facts += [f"{row.energy:,} ki" * bool(row.energy), f"burns {row.burn:,} PL" * bool(row.burn)]
    facts += ["keeps your turn" * row.free, f"{row.uses_left} left" * (row.uses_left is not None)]
    text = f"{', '.join(filter(None, facts)) or 'takes the turn'}. {row.caution}"
    fires = count and count.attack.origin == "turn" and row.command.verb == Fire.verb
    if rules.shouts and fires:
        shout = syllables(rules, fight.match.book.moves[row.command.subject])
        text += f" Shout: {' '.join(shout)}."
    return text


def shout_prices(rules: Ruleset) -> str:
    assert rules.shouts
    cuts = (f"{exposure(rules, n)}%" for n in range(1, len(rules.shouts.exposure) + 1))
    return (
        f"Put as much of a blast's shout as you dare after its name or number. Each syllable adds"
        f" {rules.shouts.damage} damage for {rules.shouts.energy} ki, and cuts your next count:"
        f" by {', then '.join(cuts)}."
    )


def attack(fight: Fight, count: Count) -> Iterator[str]:
    """What is coming, and what it would do as things stand."""
    coming, dealt = count.attack, damage(fight.match.rules, count)
    origin = "" if coming.origin == "turn" else coming.origin
    notes = ", ".join(filter(None, (*coming.traits, origin)))
    harm = "it blinds unless it is stopped" if coming.blinds else f"{dealt.total:,} damage"
    yield f"Coming at you: {coming.name}{f' ({notes})' if notes else ''}, {harm}."
    if count.hindrance:
        yield f"You are {count.hindrance}."
    if count.exposed:
        yield f"Your shout has cut this count by {count.exposed}%."


def twist(fight: Fight, coming: Twist) -> str:
    when = f"on {fight.match.rules.twist_number}"
    if coming.word and coming.came:
        return f"Type {coming.word} to take it: {brief_prize(fight, coming)}."
    if coming.word:
        return f"{cue(fight, coming)} An opening comes {when}: {brief_prize(fight, coming)}."
    known = f" It will turn {coming.trait}." if sees(fight, "twist") else ""
    return "" if coming.came else f"{cue(fight, coming)} A feint comes {when}.{known}"


def answers(fight: Fight, count: Count, keys: int) -> Iterator[str]:
    if not count.blind and (strikes := count.attack.strikes[len(count.marks) :]):
        yield f"Strikes to type back, in order: {' '.join(strikes)}."
    if offered := hints(fight, keys):
        yield f"Words: {'; '.join(map(_word, offered))}."
    yield from filter(None, (banned_word(fight), words_to_reach(fight)))


def _word(hint: Hint) -> str:
    effect = hint.effect.replace("−", "takes off ")
    if hint.times > 1:
        effect = f"{hint.times} more shake it off"
    facts = [effect, f"{hint.energy} ki" * bool(hint.energy)]
    facts += [f"burns {hint.burn:,} PL" * bool(hint.burn)]
    facts += [f"{hint.uses_left} left" * (hint.uses_left is not None)]
    return f"{hint.word} ({', '.join(filter(None, facts))})"


def struggle(running: RunningStruggle) -> Iterator[str]:
    figures, mine = figures_of(running.rules), running.pushers[PLAYER]
    start = head_start(running.rules, running.state, PLAYER)
    lead = f"{abs(start)} {'ahead' if start > 0 else 'behind'}" if start else "level"
    yield (
        f"Beam struggle! In syllables, you start {lead}. The loser takes {figures.damage} or more."
        f" Each syllable costs {figures.energy} ki, and you can push {mine.most} at most."
    )
    yield f"Your shout, to type over and over: {' '.join(mine.heard.shout)}."


def how_to_play(fight: Fight) -> Iterator[str]:
    rules = fight.match.rules
    yield (
        "YOUR MOVE: type a move or its number. The combo's number rolls its strikes, or type"
        " your own, of lp, rp, lk and rk. Against a split foe, add a body: at 2."
    )
    if rules.shouts:
        yield shout_prices(rules)
    yield (
        "DEFEND: type one line of words, such as dodge dodge dodge dodge. There is no clock, only a"
        " budget of keys: a word costs its letters and one more. An empty line does nothing."
    )
    if fight.match.has_twists or fight.match.has_found_openings:
        yield (
            "An opening or a feint splits a count into two lines. The word that uses up the first"
            " line's keys is finished, and lands just after it. Keys left unused there are lost."
        )
    yield f"A finisher wins against a fighter with {rules.finisher_hp:,} HP or less."
    yield (
        "At any prompt: status, moves, abilities, records, help, quit, and brief, which shortens"
        " the list of moves. help and a word explains it: help homing. On your move: offer tie,"
        " forfeit."
    )
