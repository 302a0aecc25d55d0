"""What is saved of a campaign, by subject."""
