"""The game's colours, for style sheets and for widgets that paint themselves."""

from dataclasses import dataclass

from textual.theme import Theme


@dataclass(frozen=True)
class Palette:
    name: str
    night: str  # the background
    panel: str
    line: str
    text: str
    faint: str
    orange: str
    gold: str
    blue: str
    green: str
    red: str

    @property
    def theme(self) -> Theme:
        return Theme(
            name=self.name,
            primary=self.orange,
            secondary=self.blue,
            accent=self.gold,
            success=self.green,
            warning=self.gold,
            error=self.red,
            foreground=self.text,
            background=self.night,
            surface=self.night,
            panel=self.panel,
            variables={
                "faint": self.faint,
                "line": self.line,
                "footer-background": self.panel,
                "footer-key-foreground": self.gold,
                "footer-description-foreground": self.text,
                "block-cursor-background": self.orange,
                "block-cursor-foreground": self.night,
                "scrollbar": self.line,
                "scrollbar-background": self.night,
            },
        )


DUSK = Palette(
    "dusk", "#0e1020", "#1b1f3a", "#3a4170", "#ece8dc", "#9298b8",
    "#ff8c1a", "#ffd23f", "#5cc8ff", "#62e07a", "#ff5c5c",
)  # fmt: skip
STARK = Palette(
    "stark", "#000000", "#000000", "#c0c0c0", "#ffffff", "#d8d8d8",
    "#ffb000", "#ffff00", "#00ffff", "#00ff00", "#ff7070",
)  # fmt: skip
