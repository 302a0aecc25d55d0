"""The player's fighter, and what makes them stronger."""
