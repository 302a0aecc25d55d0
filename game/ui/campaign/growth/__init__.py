"""Screens that show how far the player has come."""
