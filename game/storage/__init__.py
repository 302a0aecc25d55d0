"""What the game keeps on disk: campaigns, settings and replays."""
