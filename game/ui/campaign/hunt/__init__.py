"""The search for the dragon balls, and the dragon."""
