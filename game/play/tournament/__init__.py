"""The World Tournament against the loaded content, and in its file."""
