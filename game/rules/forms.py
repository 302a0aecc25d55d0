"""Transformations, moons and tails (section 7)."""

from collections.abc import Iterable

from game.rules.action import Action, names
from game.rules.commands import Command, Refused
from game.rules.definitions import Book, Form
from game.rules.events import Transformed
from game.rules.match import Kit, Match
from game.rules.play import Play
from game.rules.state import Side


def parts(book: Book, form: Form | None) -> list[Form]:
    """The plain forms that a form is made of, which is usually just itself."""
    if form is None:
        return []
    return [book.forms[id] for id in form.made_of] or [form]


def leading_to(book: Book, form: Form) -> list[str]:
    """The ids of the forms that must be entered before it, first to last."""
    ids: list[str] = []
    while form.needs and form.needs in book.forms and form.needs not in ids:
        ids.insert(0, form.needs)
        form = book.forms[form.needs]
    return ids


def become(play: Play, form: Form | None) -> None:
    play.me = play.me._replace(form=form)
    play.events.append(Transformed(play.seat, form))


def blended(side: Side, book: Book, form: Form) -> Form:
    """What entering `form` makes of this fighter: Super Saiyan with Oozaru is Golden Oozaru."""
    together = {part.id for part in (*parts(book, side.form), form)}
    return next((f for f in side.kit.forms.values() if set(f.made_of) == together), form)


def _within_reach(play: Play, form: Form) -> bool:
    held = filter(None, (play.me.form, *parts(play.match.book, play.me.form)))
    return not form.needs or form.needs in [each.id for each in held]


def see_moon(play: Play) -> None:
    """Transform at once, if the fighter has a tail and a form that the moon brings out."""
    book = play.match.book
    form = next((form for form in play.me.kit.forms.values() if form.moonlit), None)
    held = parts(book, play.me.form)
    if form and play.me.tail and form not in held and _within_reach(play, form):
        become(play, blended(play.me, book, form))


def lose_tail(play: Play) -> None:
    play.me = play.me._replace(tail=False)
    play.announce(f"{play.me.name}'s tail is cut off!")
    held = parts(play.match.book, play.me.form)
    kept = [part for part in held if not part.moonlit]
    if kept != held:
        become(play, kept[0] if kept else None)


def pay_upkeep(play: Play, form: Form) -> None:
    """A form that cannot be paid for ends; it never knocks its own fighter out."""
    payers = play.payers()
    healthy = all(play.me.bodies[index].hp > form.hp_per_turn for index in payers)
    if not (healthy and play.can_pay(form.energy_per_turn)):
        play.announce(f"{play.me.name} cannot keep up {form.name}.")
        become(play, None)
        return
    play.pay(form.energy_per_turn)
    if form.hp_per_turn:
        for index in payers:
            body = play.me.bodies[index]
            play.me = play.me.with_body(index, body._replace(hp=body.hp - form.hp_per_turn))
        play.announce(f"{form.name} costs {play.me.name} {form.hp_per_turn} HP.")


class Transform(Action):
    verb = "transform"
    rule = "7.1"

    def on_turn(self, play: Play, command: Command) -> None:
        book, me = play.match.book, play.me
        form = book.forms[command.subject]
        if form.id not in me.kit.forms:
            raise Refused(self.rule, f"{me.name} does not have {form.name}.")
        held = parts(book, me.form)
        new = [part for part in parts(book, form) if part not in held]
        if not new:
            raise Refused(self.rule, f"{me.name} is already in {form.name}.")
        for part in (form, *new):
            if part.needs and not _within_reach(play, part):
                first = book.forms[part.needs].name
                raise Refused(self.rule, f"{part.name} is entered from {first}.")
        if any(part.moonlit for part in new):
            if not me.tail:
                raise Refused("7.2", f"Without a tail there is no {form.name}.")
            if not play.moon:
                raise Refused("7.2", f"{form.name} needs a full moon or a fake one.")
        if not all(part.moonlit for part in new):
            play.take_turn()
        become(play, blended(me, book, form))

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb, id) for id in kit.forms]

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        forms = book.forms.values()
        return [(name, Command(self.verb, form.id)) for form in forms for name in names(form)]

    def title(self, book: Book, command: Command) -> str:
        return book.forms[command.subject].name

    def spelling(self, book: Book, command: Command) -> str:
        return self.title(book, command)


class Revert(Action):
    verb = "revert"
    rule = "7.1"
    words = ("revert",)

    def on_turn(self, play: Play, command: Command) -> None:
        if not play.me.form:
            raise Refused(self.rule, f"{play.me.name} is not transformed.")
        become(play, None)

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb)] if kit.forms else []

    def match_candidates(self, match: Match) -> Iterable[Command]:
        """An ability can put a fighter into a form though they know none."""
        transforms = any(
            effect.form for each in match.abilities.values() for effect in each.effects
        )
        return [Command(self.verb)] if transforms else []
