"""A campaign joined to its save slot and its fights, and campaigns played with no screen."""

from game.play.campaign.saved import duel_guests

__all__ = ["duel_guests"]
