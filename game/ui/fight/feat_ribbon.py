"""The gold band that announces newly won feats."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from game.content.definitions.feats import Feat

MOST_ROWS = 2  # any more feats than this share a row, by name alone


class FeatRibbon(Static):
    DEFAULT_CSS = """
    FeatRibbon {
        height: auto; max-height: 2; text-align: center; background: $accent; color: $background;
    }
    """

    def __init__(self, feats: Sequence[Feat]) -> None:
        rows = [
            Content.assemble((f"★ FEAT: {feat.name}.", "bold"), f" {feat.about}") for feat in feats
        ]
        if len(feats) > MOST_ROWS:
            names = " · ".join(feat.name for feat in feats)
            rows = [Content.styled(f"★ {len(feats)} FEATS: {names}", "bold")]
        super().__init__(Content("\n").join(rows))
        self.display = bool(feats)
        if len(rows) > 1:
            self.styles.text_wrap, self.styles.text_overflow = "nowrap", "ellipsis"
