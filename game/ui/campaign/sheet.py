"""The facts on the player's sheet."""

from textual.content import Content

from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.saiyan import rewards
from game.campaign.wording import plural


def facts(campaign: Campaign) -> list[tuple[str, str]]:
    """Each with its label."""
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
        ("Ally", ally.name if (ally := company.companion(campaign)) else ""),
        ("Items", ", ".join(items)),
        ("Garments", f"+{you.garments} points a day" if you.garments else ""),
        ("Lives", f"{you.lives} in reserve" if you.lives else ""),
        ("Record", "{} won, {} lost, {} tied".format(*you.record)),
        ("New move", f"after {next_move}"),
        ("Mercy", f"{state.count_fate('spared')} spared, {state.count_fate('killed')} finished"),
        ("Lost", ", ".join(map(campaign.place_name, range(min(state.places_lost, 9))))),
    ]
    return [(label, text) for label, text in lines if text]


def balls(campaign: Campaign) -> Content:
    yours, theirs = hunt.held(campaign), hunt.held(campaign, "rival")
    rest = len(hunt.current(campaign).balls) - yours - theirs
    return Content.assemble(
        ("●" * yours, "$primary"), ("○" * rest, "$faint"), ("✗" * theirs, "$error")
    )
