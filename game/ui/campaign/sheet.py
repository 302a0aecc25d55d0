"""The player's sheet, in brief for the hub and in full."""

from textual.content import Content

from game.campaign.calendar import days
from game.campaign.campaign import Campaign, plural, weekday
from game.campaign.dragon_balls import hunt
from game.ui.fight.report import labelled


def balls(tale: Campaign) -> Content:
    yours, theirs = hunt.held(tale), hunt.held(tale, "rival")
    rest = len(hunt.current(tale).balls) - yours - theirs
    return Content.assemble(
        ("●" * yours, "$primary"), ("○" * rest, "$faint"), ("×" * theirs, "$error")
    )


def _tail(tale: Campaign) -> str:
    return "yes" if tale.tail else f"back {weekday(tale.run.tail_day)[:3]}"


def short_sheet(tale: Campaign) -> Content:
    run, stats = tale.run, tale.run.you.stats
    unlock = days.next_unlock(tale)
    speed = f"{stats['speed']:,}{'▼' * run.slowed}"
    rows = [
        ("PL", Content(f"{stats['pl']:,}")),
        ("HP", Content(f"{stats['hp']:,}")),
        ("Energy", Content(f"{stats['energy']:,}")),
        ("Speed", Content.assemble(speed, ("  Int ", "$faint"), f"{stats['int']:,}")),
        ("Points", Content.styled(f"{run.points:,}", "bold $accent" if run.points else "")),
        ("Zeni", Content(f"{run.zeni:,}")),
        ("Tail", Content(_tail(tale))),
        ("Balls", balls(tale)),
    ]
    lines = [Content.assemble((f"{label:<8}", "$faint"), value) for label, value in rows]
    if unlock:
        lines.append(
            Content.styled(f"At PL {unlock[0]:,}:\n{unlock[1].partition(',')[0]}", "$secondary")
        )
    return Content("\n").join(lines)


def full_sheet(tale: Campaign) -> Content:
    run, book, sheet = tale.run, tale.story.book, tale.sheet
    items = [
        plural(n, book.items[id].name) for id, n in run.you.items.items() if n and id in book.items
    ]
    next_move = plural(tale.economy.wins_a_move - run.wins, "more win")
    lines = [
        ("Blasts", ", ".join(move.name for move in tale.moves if not move.technique)),
        ("Techniques", ", ".join(move.name for move in tale.moves if move.technique)),
        ("Forms", ", ".join(book.forms[id].name for id in sheet.forms)),
        ("Partner", book.characters[sheet.partner].name if sheet.partner else ""),
        ("Items", ", ".join(items)),
        ("Garments", f"+{run.garments} points a day" if run.garments else ""),
        ("Lives", f"{run.lives} in reserve" if run.lives else ""),
        ("Record", "{} won, {} lost, {} tied".format(*run.you.record)),
        ("New move", f"after {next_move}"),
        ("Mercy", f"{tale.count_fate('spared')} spared, {tale.count_fate('killed')} finished"),
        ("Lost", ", ".join(map(tale.place, range(min(run.places_lost, 9))))),
    ]
    return labelled([(label, text) for label, text in lines if text])
