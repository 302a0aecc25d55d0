"""Drives a fight or a campaign against a clock. Nothing here knows Textual."""
