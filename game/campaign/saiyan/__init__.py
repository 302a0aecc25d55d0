"""The player's fighter, and what makes them stronger. None of it needs a campaign."""
