"""Figures drawn from joints and shapes. Screens use it through `game.ui.art.actors`."""
