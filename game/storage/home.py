"""Where the game's files live."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.problems import bad_file


@dataclass(frozen=True)
class Home:
    root: Path
    campaigns: Path

    @classmethod
    def locate(cls, saves: Path | None = None) -> "Home":
        """`FIVECOUNT_HOME`, else a checkout's `saves/`, else the user's data folder.

        Raises `BadFile`.
        """
        package = Path(__file__).resolve().parent.parent
        if chosen := os.environ.get("FIVECOUNT_HOME"):
            try:
                root = Path(chosen).expanduser()
            except RuntimeError:
                cause = "There is no such user's home folder."
                raise bad_file(f"FIVECOUNT_HOME={chosen}", cause) from None
        elif (package / "_content").is_dir():
            from platformdirs import user_data_path

            root = user_data_path("fivecount", appauthor=False)
        else:
            root = package.parent / "saves"
        return cls(root, saves or root)

    @property
    def settings(self) -> Path:
        # Not .json, so that no campaign's slot can ever be this file.
        return self.root / "settings.db"

    @property
    def pack_choices(self) -> Path:
        return self.root / "packs.db"

    @property
    def hall_of_fame(self) -> Path:
        return self.campaigns / "hall-of-fame.db"

    @property
    def tournament(self) -> Path:
        # Not .json either: a campaign's slot may well be called `tournament`.
        return self.campaigns / "tournament.db"

    @property
    def records(self) -> Path:
        return self.root / "records.db"

    @property
    def replays(self) -> Path:
        return self.root / "replays"

    @property
    def mods(self) -> Path:
        return self.root / "mods"

    @property
    def removed_packs(self) -> Path:
        return self.root / "removed-packs"
