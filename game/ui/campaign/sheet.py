"""The player's sheet, in brief for the hub and in full."""

from textual.content import Content

from game.campaign import ranks
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.dragon_balls import hunt
from game.campaign.saiyan import rewards
from game.campaign.wording import plural
from game.rules.abilities.listing import sheet_abilities
from game.ui.fight.report import labelled
from game.ui.widgets.abilities import brief_lines, off_notice


def balls(campaign: Campaign) -> Content:
    yours, theirs = hunt.held(campaign), hunt.held(campaign, "rival")
    rest = len(hunt.current(campaign).balls) - yours - theirs
    return Content.assemble(
        ("●" * yours, "$primary"), ("○" * rest, "$faint"), ("×" * theirs, "$error")
    )


def short_sheet(campaign: Campaign) -> Content:
    you, stats = campaign.you, campaign.you.stats
    speed = f"{stats['speed']:,}{'▼' if you.slowed else ''}"
    rows: list[tuple[str, str | Content]] = [
        ("PL", f"{stats['pl']:,}"),
        ("HP", f"{stats['hp']:,}"),
        ("Energy", f"{stats['energy']:,}"),
        ("Speed", Content.assemble(speed, ("  Int ", "$faint"), f"{stats['int']:,}")),
        ("Points", Content.styled(f"{you.points:,}", "bold $accent" if you.points else "")),
        ("Zeni", f"{you.zeni:,}"),
        ("Tail", "yes" if campaign.tail else f"back {weekday(campaign.state.tail_day)[:3]}"),
        ("Balls", balls(campaign)),
    ]
    lines = [Content.assemble((f"{label:<8}", "$faint"), value) for label, value in rows]
    if unlock := days.next_unlock(campaign):
        pl, title = unlock
        lines.append(Content.styled(f"At PL {pl:,}:\n{title.partition(',')[0]}", "$secondary"))
    return Content("\n").join(lines)


def full_sheet(campaign: Campaign) -> Content:
    state, you, book, sheet = campaign.state, campaign.you, campaign.content.book, campaign.sheet
    items = [
        plural(n, book.items[id].name) for id, n in you.items.items() if n and id in book.items
    ]
    next_move = plural(rewards.wins_to_next_move(you, campaign.economy), "more win")
    lines = [
        ("Blasts", ", ".join(move.name for move in campaign.moves if not move.technique)),
        ("Techniques", ", ".join(move.name for move in campaign.moves if move.technique)),
        ("Forms", ", ".join(book.forms[id].name for id in sheet.forms)),
        ("Partner", book.characters[sheet.partner].name if sheet.partner else ""),
        ("Items", ", ".join(items)),
        ("Garments", f"+{you.garments} points a day" if you.garments else ""),
        ("Lives", f"{you.lives} in reserve" if you.lives else ""),
        ("Record", "{} won, {} lost, {} tied".format(*you.record)),
        ("New move", f"after {next_move}"),
        ("Mercy", f"{state.count_fate('spared')} spared, {state.count_fate('killed')} finished"),
        ("Lost", ", ".join(map(campaign.place_name, range(min(state.places_lost, 9))))),
        *(("Hardship", f"{each.hardship}. {each.about}") for each in ranks.hardships(campaign)),
    ]
    text = labelled([(label, text) for label, text in lines if text])
    abilities = list(brief_lines(book, sheet_abilities(book, sheet)))
    if abilities and not campaign.content.rules.abilities:
        abilities.insert(0, off_notice(campaign.content.rules))
    return Content("\n").join([text, Content(""), *abilities]) if abilities else text
