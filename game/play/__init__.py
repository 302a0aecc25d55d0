"""A fight, a lesson or a campaign, played against a clock. Nothing here knows Textual."""
