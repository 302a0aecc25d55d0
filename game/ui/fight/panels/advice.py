"""The line above the prompt: whatever the player most needs to know just now."""

from game.content.catalogue import Catalogue
from game.play.chooser import Chooser
from game.play.guidance.abilities import banned_word, words_to_reach
from game.play.guidance.glossary import explain
from game.play.guidance.tells import at_the_line
from game.play.guidance.turn_advice import turn_advice
from game.play.guidance.twists import cue
from game.play.live import LiveFight
from game.play.timed_fight import Stage
from game.rules.commands import TYPO
from game.rules.match import FOE
from game.ui.terminal.keys import OTHER_LAYOUT, is_non_latin
from game.ui.theme import Palette

Advice = tuple[str, str]  # the text and its colour


def advice(
    catalogue: Catalogue, colours: Palette, live: LiveFight, chooser: Chooser | None
) -> Advice:
    if problem := (chooser and (chooser.problem or chooser.warning)) or live.notice:
        return problem, colours.red
    if live.pause_wanted:
        return "Pausing once this attack is over.", colours.gold
    if chooser:
        return _on_the_turn(catalogue, colours, chooser)
    if live.shout and live.shout.counts:
        return _while_shouting(colours, live)
    if live.struggle:
        return "Type your syllables in order, over and over, each with Space.", colours.gold
    if not (live.players_go and live.stage in (Stage.WINDUP, Stage.COUNT)):
        return "", colours.faint
    if live.recorded.waiting[:1] == ["counter"]:
        return "Counter called. Name its move now, or choose after the count.", colours.gold
    if live.count and live.count.heard and (last := live.count.heard[-1]).command == TYPO:
        if is_non_latin(last.text):
            return f"✗ {OTHER_LAYOUT}", colours.red
        return f"✗ '{last.text}' counts for nothing.", colours.red
    count = live.recorded.fight.count
    if banned := banned_word(live.recorded.fight):
        return banned, colours.red
    if count and count.twist and count.twist.word and not count.twist.came:
        return cue(live.recorded.fight, count.twist), colours.gold
    if goals := words_to_reach(live.recorded.fight):
        return goals, colours.gold
    if (word := live.take_off_word) and not (count and count.attack.blinds):
        first = live.recorded.match.rules.flying_count
        return f"Type {word} and Space now, and this count starts at {first}.", colours.faint
    return "End each word with Space or Enter.", colours.faint


def _while_shouting(colours: Palette, live: LiveFight) -> Advice:
    name = live.recorded.fight.sides[FOE].name
    if at_the_line(live.recorded.fight):
        return "You are at the line: their finisher wins next turn.", colours.red
    if live.tell is None or live.tell.attacks:
        return f"Each syllable shortens your next count, and {name} may use it.", colours.gold
    return (
        f"{name} is not about to attack, so only a counter could punish a long shout.",
        colours.green,
    )


def _on_the_turn(catalogue: Catalogue, colours: Palette, chooser: Chooser) -> Advice:
    row, fight = chooser.row, chooser.fight
    if row and row.refusal:
        return str(row.refusal), colours.red
    if row and row.caution:
        return row.caution, colours.red
    if row and row.burn:
        return f"Short of energy: this burns {row.burn:,} PL until the match ends.", colours.red
    if chooser.targets and (row or chooser.aim):
        return _aim(chooser), colours.gold
    if chooser.strikes is not None:
        return "Backspace takes a strike back. Esc returns to the menu.", colours.faint
    if chooser.shout:
        return (
            f"Add any of its shout, or Tab for a syllable: {' '.join(chooser.shout)}",
            colours.gold,
        )
    if row and row.estimate:
        return row.estimate, colours.text
    if row:
        return explain(catalogue, fight.match.rules, row.topic), colours.faint
    if told := turn_advice(fight, chooser.rows, chooser.live.tell, chooser.live.recorded.events):
        tones = {"chance": colours.green, "note": colours.gold, "danger": colours.red}
        return told.text, tones[told.tone]
    if chooser.targets:
        return _aim(chooser), colours.gold
    return "Type a move or its number, then Enter.", colours.faint


def _aim(chooser: Chooser) -> str:
    target = f"body {chooser.aim}" if chooser.aim else "the weakest body"
    return f"Aiming at {target}. ← → changes it, or type 'MOVE at 2'."
