"""What a pack can write for a campaign, by subject."""
