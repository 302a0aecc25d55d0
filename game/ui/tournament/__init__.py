"""The World Tournament's screens."""
