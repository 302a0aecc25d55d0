"""The workshop: make a fighter or a move, see it, and try it."""

from game.ui.screens.workshop.shelves import WorkshopScreen

__all__ = ["WorkshopScreen"]
