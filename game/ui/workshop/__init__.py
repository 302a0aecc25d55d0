"""The workshop: make a fighter or a move, see it, and try it."""

from game.ui.workshop.screen import WorkshopScreen

__all__ = ["WorkshopScreen"]
