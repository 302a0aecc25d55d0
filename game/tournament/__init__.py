"""The World Tournament between its fights. Like the campaign, it has no clock and no files."""
