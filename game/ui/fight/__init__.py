"""The fight screen, for live fights and replays, and what comes with it."""
