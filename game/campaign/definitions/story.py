"""What a campaign is made of.

Nearly everything is an encounter: a scene with choices. A master's choices are lessons, a shop's
are wares, the dragon's are wishes, and a boss's lead to a fight.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from game.campaign.definitions.allies import AllyId, Friend
from game.campaign.definitions.lineups import LineupId
from game.campaign.definitions.staging import MOST_DIRECTIONS, Direction
from game.campaign.definitions.training import DisciplineId, Regimen
from game.rules.character import Look
from game.rules.definitions import Entry
from game.rules.fields import CharacterId, FormId, ItemId, MoveId, Ref, about, number
from game.rules.match import MatchKind

EncounterId = Annotated[str, Ref("encounters")]
WorldId = Annotated[str, Ref("worlds")]
EconomyId = Annotated[str, Ref("economies")]
TalentId = Annotated[str, Ref("talents")]

ANYWHERE = "anywhere"


@dataclass(frozen=True, kw_only=True)
class Needs:
    """All of these must hold."""

    day: int = number("Not before this day of the calendar, from 1.", 0)
    week: int = number("Not before this boss is the next one, from 1.", 0)
    until: int = number("Not after this boss is beaten.", 0)
    weekday: int = number("Only on this day: 1 is Monday, 7 Sunday.", 0, most=7)
    pl: int = number("At least this base PL.", 0)
    kills: int = number("At least this many foes finished.", 0)
    mercies: int = number("At least this many foes spared.", 0)
    losses: int = number("At least this many places lost to bosses.", 0)
    flags: tuple[str, ...] = about("Flags that must be set.", ())
    without: tuple[str, ...] = about("Flags that must not be.", ())
    spared: tuple[CharacterId, ...] = about("Foes who were knocked out and left alive.", ())
    killed: tuple[CharacterId, ...] = about("Foes who were finished.", ())


@dataclass(frozen=True, kw_only=True)
class Price:
    zeni: int = number("Money.", 0)
    hours: int = number("Hours of today. If they buy points, they count as `days: 1`.", 0, most=24)
    days: int = number("Whole weekdays, which need not be in a row. Makes it training.", 0)
    hp: int = number("HP, for good.", 0)
    items: Mapping[ItemId, int] = about("Items given up.", {})
    stretches: int = number("Of Snake Way, lost by one who is on it.", 0, most=12)
    tail: bool = about("The tail, until it grows back.", False)
    ground: bool = about("One of the campaign's places is lost.", False)


@dataclass(frozen=True, kw_only=True)
class Gain:
    text: str = about("What happens. `{name}` is the player.", "")
    points: int = number("Points to spend.", 0)
    zeni: int = number("Money.", 0)
    pl: int = number("Base PL.", 0)
    hp: int = number("HP.", 0)
    energy: int = number("Energy.", 0)
    speed: int = number("Speed.", 0)
    intellect: int = about("Int.", 0, ge=0, le=100_000, alias="int")
    moves: tuple[MoveId, ...] = about("Moves learned.", ())
    forms: tuple[FormId, ...] = about("Forms learned.", ())
    items: Mapping[ItemId, int] = about("Items.", {})
    partner: CharacterId | None = about("A fusion partner.", None)
    garments: int = number("Weighted garments: the extra points of a day in them.", 0)
    lives: int = number("Lives in reserve.", 0)
    breakthroughs: int = number("Choices of a talent, after one trial.", 0, most=9)
    stretches: int = number("Of Snake Way, for one who is on it.", 0, most=12)
    ball: bool = about("The dragon ball that was dug up here.", False)
    from_rival: int = number("Balls taken from the rival, at most.", 0)
    reveals: int = number("Buried balls marked on the map.", 0)
    mends: bool = about("Every lost place is restored.", False)
    flags: tuple[str, ...] = about("Flags set, for `needs` and the epilogue to read.", ())
    hint: str = about("Added to the stakes, for what flags will lead to.", "")
    then: EncounterId | None = about("The encounter that follows at once.", None)
    stage: tuple[Direction, ...] = about(
        "Moves the cast as the text is told.", (), max_length=MOST_DIRECTIONS
    )


@dataclass(frozen=True, kw_only=True)
class Duel:
    foe: CharacterId = about(
        "Who is fought. Unless the lineup has their figures, they follow the week."
    )
    power: int = number("Percent of the week's usual PL and HP.", 100, least=1, most=1000)
    kind: MatchKind = about("Nobody dies in a spar, and it pays little.", "battle")
    stands_firm: bool = about("They never yield, however far below the player.", False)
    at_once: bool = about("Fought without healing from the last battle.", False)
    lends: tuple[FormId, ...] = about(
        "Forms that the player has for this fight, if abilities are off and cannot give them.", ()
    )
    spared: Gain = about("Added to the choice's gain after a knockout.", Gain())
    killed: Gain = about("Added to it after a finisher.", Gain())
    lost: Gain = about("Given instead if the fight is not won, and the player lives.", Gain())


@dataclass(frozen=True, kw_only=True)
class Exercise:
    call: str = about("What the master says.", max_length=80)
    attack: tuple[str, ...] = about(
        "What the master types, a turn each; `combo` rolls one. With none, it is the pupil's turn.",
        (),
    )
    answer: str = about("What the pupil must type, in the count if there is one.", pattern=r"\S")


@dataclass(frozen=True, kw_only=True)
class Choice:
    say: str = about("The line on the menu.", min_length=1, max_length=60)
    needs: Needs = about("When it is open.", Needs())
    limit: Literal["none", "once", "weekly"] = about("How often it can be had.", "none")
    pay: Price = about("What it costs.", Price())
    exercises: tuple[Exercise, ...] = about("End a lesson with a spar, using what it teaches.", ())
    drill: tuple[str, ...] = about(
        "Or end it with a typing test. Each line is 'what the master calls = what to type'.", ()
    )
    discipline: DisciplineId | None = about(
        "What its days advance, if not the discipline being trained.", None
    )
    fight: Duel | None = about("A fight that must be won for the gain.", None)
    gain: Gain = about("What it gives.", Gain())
    backdrop: str = about("For an origin: from `backdrops`, shown at creation.", "")
    picture: str = about("In town or lessons: from `pictures`, shown while it is looked at.", "")
    about: str = about("Shown with the stakes.", "")

    @property
    def drilled(self) -> bool:
        return bool(self.exercises or self.drill)

    @property
    def price(self) -> Price:
        """Hours spent for points are training by another name, and so take a weekday (8.2)."""
        pay, gain = self.pay, self.gain
        errand = self.fight or gain.ball or gain.from_rival or gain.then
        if pay.hours and gain.points and not (pay.days or errand):
            return replace(pay, hours=0, days=1)
        return pay

    @property
    def foe(self) -> str | None:
        return self.fight.foe if self.fight else None


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    """A scene that fits one screen, and what can be done about it."""

    text: str = about("The scene. `{name}` is the player.", "", max_length=520)
    deck: str = about("The deck that campaigns and worlds draw it from.", "")
    where: str = about("A world, or `anywhere`, which includes death. Otherwise home.", "")
    needs: Needs = about("When it can come up.", Needs())
    who: CharacterId | None = about("Who is drawn. Defaults to the first foe.", None)
    picture: str = about("Drawn instead of anyone, from `pictures`.", "")
    backdrop: str = about("From `backdrops`.", "")
    stage: tuple[Direction, ...] = about(
        "Moves the cast as the text is told.", (), max_length=MOST_DIRECTIONS
    )
    one_hit: bool = about("The player throws one blast at its `who`, and then has the gain.", False)
    gain: Gain = about("Given by a scene that has no choices.", Gain())
    choices: Mapping[str, Choice] = about("By an id of your own.", {})

    @property
    def foes(self) -> list[str]:
        return [choice.foe for choice in self.choices.values() if choice.foe]


@dataclass(frozen=True, kw_only=True)
class Boss:
    foe: CharacterId = about("Who must be beaten.")
    scene: EncounterId = about("Their arrival, which must lead to a fight with them.")
    saga: str = about("Shown on the calendar.", "")
    trick: str = about("How they fight, and what to do about it.", "", max_length=150)
    pl: int = number("Their PL.")
    hp: int = number("Their HP.", least=1)
    energy: int = number("Their energy.")
    usual_pl: int = number("PL of an ordinary foe in their week.")
    usual_hp: int = number("HP of one.", least=1)
    usual_energy: int = number("Energy of one.")


@dataclass(frozen=True, kw_only=True)
class Economy(Entry):
    """Every figure of the time between fights (section 8)."""

    start_pl: int = number("A new Saiyan's PL. The rest is the rules' reference sheet.")
    start_points: int = number("Points to spend at creation.")
    start_moves: int = number("Moves to pick at creation.", least=1)
    per_point: Mapping[Literal["pl", "energy", "speed", "int"], int] = about("What a point buys.")
    habit: Mapping[Literal["pl", "energy", "speed", "int"], int] = about("The first split offered.")
    training: int = number("Points for a day's training.")
    slowed: int = number("Percent of speed kept in the fight after wearing garments.", most=100)
    win: int = number("Points for a win.")
    tie: int = number("Points for a tie.")
    lesser: int = number("Percent of that for a spar, a rematch or a weak foe; these compound.")
    weak: int = number("A foe under this percent of the player's PL is weak.")
    wins_a_move: int = number("Battles won for a new move.", least=1)
    ties_a_move: int = number("Battles tied for one.", least=1)
    loot: int = number("Zeni for a finisher.")
    pouch: int = number("How many of an item may be carried into a match.")
    dawn: int = number("The hour at which a day begins.", most=23)
    day_hours: int = number("Hours in a day.", least=1, most=24)
    boss_day_hours: int = number("Hours before a boss arrives.", most=24)
    fight_minutes: int = number("A fight, with getting there.", least=1)
    heal_minutes: int = number("The wait after a battle.")
    tail_days: int = number("Days for a tail to grow back.")
    dead_days: int = number("Whole days that death lasts, in a campaign with no `afterlife`.")
    reprieve_days: int = number("Days that an unbeaten boss waits.", least=1)
    fading: int = number("Percent of PL and HP that a boss loses in each, down to half.", most=50)
    first_moon: int = number("The day of the first full moon.")
    moon_days: int = number("Days between full moons.", least=1)
    warning_days: int = number(
        "The least time from one boss's fall to the next's Sunday.", 2, least=1
    )
    challengers: int = number("On the town's board each week.")
    ship_days: int = number("A voyage between worlds.", least=1)
    fly_minutes: int = number("To cross any cell of the map in flight.", least=1)
    ping_minutes: int = number("To ping the radar.", least=1)
    dig_minutes: int = number("To dig a cell and the eight around it.", least=1)
    bands: tuple[int, ...] = about("The int at which the radar's band narrows by a cell.")
    guardian_every: int = number("At most one ball in this many must be fought for.", least=1)
    stone_days: int = number("Days that the balls stay stone.")
    rival_bag: int = number("The rival stops digging with this many balls.")
    rival_rest: int = number("Days that the rival rests after a find or a beating.")
    rival_power: int = number("Percent stronger for each ball that the rival holds.")
    stretches: int = number("Stretches of Snake Way.", least=1, most=12)
    walk: int = number("Points for a day's walk on it.")
    sprint: int = number("Points for a sprint, which covers two stretches.")
    sprint_words: int = number("Words in a sprint, with no `road`.", least=1, most=8)
    keys_a_beat: float = number("The typing that drills and sprints ask for.", least=0.1)
    reading_beats: float = number("Beats added to each line of them.")
    tries: int = number("Goes at each of a lesson's exercises.", 3, least=1)


@dataclass(frozen=True, kw_only=True)
class Exclusives:
    """What only one campaign, and any that follow it, can offer."""

    moves: tuple[MoveId, ...] = about("Wins earn them nowhere else.", ())
    talents: tuple[TalentId, ...] = about("Each breakthrough here offers two of them first.", ())


@dataclass(frozen=True, kw_only=True)
class CampaignDefinition(Entry):
    follows: Annotated[str, Ref("campaigns")] | None = about(
        "Makes it a sequel, which takes that campaign's fields unless it gives its own.", None
    )
    recap: EncounterId | None = about(
        "Played first by a new Saiyan. In a sequel, its gain stands in for the earlier weeks.", None
    )
    bosses: tuple[Boss, ...] = about("One each Sunday.", min_length=1)
    worlds: tuple[WorldId, ...] = about("The first is home.", min_length=1)
    origins: EncounterId = about("Its choices are a new Saiyan's origins.")
    first_moves: tuple[MoveId, ...] = about("Offered at creation.", min_length=1)
    endings: tuple[EncounterId, ...] = about("The first whose needs hold is told.", min_length=1)
    lineup: LineupId | None = about(
        "Its foes' own figures. Without one, all follow the week.", None
    )
    alternates: tuple[Annotated[str, Ref("alternates")], ...] = about("Who may come instead.", ())
    ranks: tuple[Annotated[str, Ref("ranks")], ...] = about("Finishing opens the next.", ())
    later_origins: EncounterId | None = about("Its choices are origins that finishing opens.", None)
    economy: EconomyId = about("Its figures.", "standard")
    rules: Annotated[str, Ref("rules")] = about("The ruleset of its fights.", "standard")
    looks: Mapping[str, Look] = about("Offered at creation, by name.", {})
    reserved: tuple[MoveId, ...] = about("Moves that wins never earn.", ())
    exclusive: Exclusives = about("Kept out of other campaigns.", Exclusives())
    training: Regimen = about("How training leads to talents.", Regimen())
    story: str = about("The deck of scenes that play once, as soon as they can.", "")
    masters: str = about("The deck of masters.", "")
    coach: CharacterId = about(
        "Lends masters its moves for exercises, pupils its first, and both its HP and energy.",
        "dojo-coach",
    )
    town: str = about("The deck of what is always in town.", "")
    challengers: str = about("The deck that fills the town's board.", "")
    death: EncounterId | None = about("On dying.", None)
    revival: EncounterId | None = about("On being wished back.", None)
    afterlife: Annotated[str, Ref("afterlives")] | None = about(
        "Makes death cost a wish, and lets the dead be met.", None
    )
    road: Annotated[str, Ref("roads")] | None = about("Makes Snake Way a journey.", None)
    road_end: EncounterId | None = about("On first reaching the end of Snake Way.", None)
    road_words: tuple[str, ...] = about("What a sprint is made of.", ("run",), min_length=1)
    omen: str = about("From `pictures`: hangs in the sky until the last boss falls.", "")
    places: tuple[str, ...] = about("Lost in this order, when a boss is kept waiting.", ())
    finale: EncounterId | None = about("Played when the last boss falls, before the ending.", None)
    allies: tuple[AllyId, ...] = about("Foes who change sides if they are spared.", ())
    friends: tuple[Friend, ...] = about("Drawn in the epilogue, besides masters and foes.", ())
    epilogue: Mapping[str, str] = about("A line for each flag that the ending remembers.", {})
