"""The picture of the fight."""
