"""Random recorded fights, with everything that must always hold checked on the way."""

from collections import Counter
from contextlib import suppress
from copy import copy
from random import Random

from hypothesis import strategies as st

from game.rules.attacks import combo_length
from game.rules.commands import STRIKES, Refused
from game.rules.match import Match, Start
from game.rules.options import consider, options
from game.rules.parser import read_line, spell
from game.rules.saga.pushes import push_command
from game.rules.saga.stagger import STUMBLE
from game.rules.techniques.absorption import Absorbed
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import rebuild
from tests.support.ring import BLASTS, SAIYAN, TECHNIQUES, house, sheet, state

NAMES = ("Ann", "Bo", "Referee", "A:#1", "[/b]Zoë", "17", "5#", "1 <-- me", "Fighter 1", "null")
NOISE = (
    *("dodg", "big", "solar", "at", "at 2", "2", "#", "<--", "[/b]", "zap!", "“dodge”", "é", "…"),
    *("counter", "counter LP RP", "counter: kamehameha", "counter multi", "finisher zap", "multi"),
    *("forfeit", "accept", "senzu", "masenko", "ssj", "split 2", "zanzoken combined", "12:30"),
    *("wrist", "zap ha ha", "*stumbles*"),
)
MOST_COMMANDS = 5000

# A fight takes thousands of choices, too many to draw one by one, so it is drawn as their seed.
SEEDS = st.integers(0, 2**32)
KITS = st.lists(st.sampled_from(TECHNIQUES), min_size=2, max_size=8, unique=True)


def random_match(dice, techniques):
    """Ann has `techniques`. Bo has the same, or some of them."""
    kits = techniques, dice.choice([techniques, dice.sample(techniques, len(techniques) // 2)])
    sheets = tuple(
        sheet(
            id,
            name=dice.choice(NAMES),
            pl=dice.choice([1500, 5000, 9000, 20_000]),
            hp=dice.choice([600, 1000, 1501]),
            energy=dice.choice([0, 125, 300, 2000]),
            speed=dice.randrange(200),
            moves=(*dice.sample(BLASTS, dice.randrange(4)), *kit),
            items={"senzu": dice.randrange(2), "scouter": dice.randrange(2)},
            partner=dice.choice(["pal", "pal", "bo", None]),
            regen=dice.choice([0, 0, 25]),
            copies=dice.choice([0, 0, 1]),
            **dice.choice([{}, SAIYAN]),
        )
        for id, kit in zip(("ann", dice.choice(["bo", "bo", "ann"])), kits, strict=True)
    )
    return Match(
        house().book,
        house().rules[dice.choice(["standard", "strict", "saga"])],
        sheets,
        kind=dice.choice(["battle", "battle", "spar"]),
        full_moon=dice.random() < 0.3,
        starts=(Start(), dice.choice([Start(), Start(550, 40)])),
    )


class RandomFight:
    """`altered` is given the random match, and returns the one to fight."""

    def __init__(self, seed, techniques, twin_every_command, altered=lambda match: match):
        self.dice = Random(seed)
        self.recorded = RecordedFight(altered(random_match(self.dice, techniques)))
        self.twin_every_command = twin_every_command
        self.played = [Counter(), Counter()]  # tallied here, apart from the rules' own tally
        self.commands = 0

    def run(self):
        """The verbs that were played. A failure prints the transcript."""
        try:
            while not self.recorded.fight.outcome:
                self._aside()
                if self.recorded.fight.count:
                    self._count()
                elif not self.recorded.fight.outcome:
                    self._move()
            self._check_twin()
        except Exception:
            print(self.recorded.transcript())
            raise
        return {verb for played in self.played for verb, _ in played}

    def _aside(self):
        """Now and then, something that either fighter may say between counts."""
        if self.dice.random() < 0.1:
            words = ("fly", "offer tie", "decline", "accept", "forfeit")
            (word,) = self.dice.choices(words, (10, 10, 10, 1, 0.2))
            with suppress(Refused):
                self.recorded.say(self.dice.randrange(2), word)
                self._check()

    def _move(self):
        fight = self.recorded.fight
        leaving = ("forfeit", "accept", "offer")
        if fight.struggle and self.dice.random() < 0.8:
            self._say(push_command(fight, fight.actor, self.dice.randrange(1, 15)))
            return
        if fight.match.rules.tells and self.dice.random() < 0.05:
            with suppress(Refused):
                self._say(STUMBLE)
                return
        legal = [o.command for o in options(fight) if not (o.refusal or o.command.verb in leaving)]
        assert legal, "no legal action"
        verb = self.dice.choice(sorted({command.verb for command in legal}))
        command = self._varied(self.dice.choice([each for each in legal if each.verb == verb]))
        if verb == "fire" and fight.match.rules.shouts:
            shouted = command._replace(shout=self.dice.randrange(4))
            command = command if consider(fight, shouted).refusal else shouted
        self._say(command)

    def _say(self, command):
        fight = self.recorded.fight
        text = spell(fight.match, fight.actor, command)
        assert read_line(fight, fight.actor, text) == [command]
        self.recorded.say(fight.actor, text)
        # A later round of Renzoku is not a new use.
        if command.verb != "renzoku" or self.recorded.fight.turn.moves_made > fight.turn.moves_made:
            self.played[fight.actor][command[:2]] += 1
        self._check()

    def _varied(self, command):
        fight = self.recorded.fight
        foe = fight.sides[1 - fight.actor]
        if command.verb in ("fire", "combo", "wave") and foe.whole:
            command = command._replace(number=self.dice.choice([-1, *foe.standing]) + 1)
        strikes = tuple(self.dice.choices(STRIKES, k=len(command.strikes)))
        return command._replace(strikes=strikes)

    def _count(self):
        recorded, seat = self.recorded, self.recorded.fight.actor
        fall = recorded.fight.count.attack.kind == "fall"
        recorded.open_count()
        heard = []
        for text in self._words():
            recorded.call(recorded.number - self.dice.randrange(3))
            heard += recorded.hear(
                text, at=self.dice.choice([None, self.dice.randrange(500) / 100])
            )
            self._check()
        for word in heard + recorded.close_count():
            if not word.refusal and not fall:
                blast = word.command.verb == "fire"
                self.played[seat][("blast", "") if blast else word.command[:2]] += 1
        self._check()

    def _words(self):
        dice, fight = self.dice, self.recorded.fight
        if "homing" in fight.count.attack.traits and dice.random() < 0.4:
            yield "deflect deflect deflect deflect"
        for _ in range(dice.randrange(5)):
            roll, me = dice.random(), fight.sides[fight.actor]
            twist = self.recorded.fight.count.twist
            if twist and twist.word and roll < 0.4:
                yield twist.word
            elif roll < 0.25:
                yield dice.choice(NOISE)
            elif roll < 0.35:
                combo = dice.choices(STRIKES, k=combo_length(fight.match.rules, me))
                attacks = [" ".join(combo), *(move.name for move in me.kit.ki_moves)]
                yield f"counter {dice.choice(attacks)}"
            else:
                listed = options(self.recorded.fight)
                legal = [option for option in listed if not option.refusal]
                option = dice.choice(legal if legal and roll < 0.85 else listed)
                yield spell(fight.match, fight.actor, self._varied(option.command))

    def _check(self):
        self.commands += 1
        assert self.commands < MOST_COMMANDS, "the fight does not end"
        fight = self.recorded.fight
        assert fight.round <= 30
        for seat, side in enumerate(fight.sides):
            self._check_ranges(side)
            self._check_limits(side, self.played[seat])
            assert side.hp or fight.outcome
            assert not side.dead or (fight.match.kind == "battle" and not side.hp)
        if self.twin_every_command:
            self._check_twin()

    def _check_ranges(self, side):
        sheet, bodies = side.kit.sheet, len(side.bodies)
        assert 1 <= bodies <= 4
        assert side.pl >= 0
        for body in side.bodies:
            assert 0 <= body.hp <= sheet.hp // bodies
            assert 0 <= body.energy <= sheet.energy // bodies
        if not self.recorded.match.abilities:  # one of those can put anybody into any form
            assert side.tail or not (side.form and "oozaru" in side.form.id)

    def _check_limits(self, side, played):
        verbs = Counter()
        for (verb, subject), times in played.items():
            verbs[subject if subject == "senzu" else verb] += times
        verbs["zanzoken"] += verbs["combined"]
        limits = {
            **{"counter": 1, "blast": 2, "distraction": 3, "multi": 2, "wave": 2, "renzoku": 1},
            **{"split": 1, "fusion": 1, "self-destruct": 1, "senzu": side.kit.sheet.items["senzu"]},
            "flare": 2 if self.recorded.match.rules.id == "strict" else 3,
            "zanzoken": 2 * len({"zanzoken", "instant-transmission"} & set(side.kit.moves)),
        }
        assert {verb: verbs[verb] for verb, most in limits.items() if verbs[verb] > most} == {}
        assert (side.condition(Absorbed) or Absorbed(0, 0, 0)).pl <= 200_000

    def _check_twin(self):
        live = self.recorded
        if live.number:
            live = copy(live)
            vars(live).update({k: copy(v) for k, v in vars(live).items() if type(v) in (list, set)})
            live.close_count()
        twin = rebuild(parse_transcript(live.transcript(), "recording"))
        assert state(twin.fight) == state(live.fight), "the twin differs"
        for theirs, ours in zip(_spoken(twin), _spoken(live), strict=True):
            assert theirs == ours, f"the twin has {theirs} for {ours}"


def _spoken(recorded):
    """Without the numbers, as a word that waits for the next may be settled a beat later."""
    return [line for line in recorded.log if line.seat is not None]
