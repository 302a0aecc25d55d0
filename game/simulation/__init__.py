"""Duels and campaigns played by the AI, with no screen and no waiting."""
