"""Saves for tests: the frozen ones, a small good one, and a way to spoil one."""

import json
from pathlib import Path

from game.campaign.saiyan.fighter import Saiyan
from game.campaign.state.campaign import CampaignState
from game.storage.saved_state import as_json
from game.storage.slots import Save

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASE = SAMPLES / "release-0.1.0"
RELEASED_SAVES = sorted((RELEASE / "saves").glob("*.json"))


def save_on(day, name="[/b]Zoë", **fields):
    you = Saiyan(name, "", "", {"pl": 5000, "hp": 1000, "energy": 300, "speed": 50, "int": 25})
    state = CampaignState("border", 1, you, "earth", day=day, boss_day=day + 6, **fields)
    return Save(name, day, 5000, 1000.0 + day, json.loads(json.dumps(as_json(state))))


def edit_campaign(path, **changes):
    """As in a text editor: the game's own writer refuses a campaign that would not open."""
    tables = json.loads(path.read_bytes())
    tables["save"]["1"]["campaign"].update(changes)
    path.write_text(json.dumps(tables))
