"""A fight, a lesson or a campaign, played against a clock. Nothing here knows Textual."""

# Here, so that the command line can offer them without loading the game.
DIFFICULTIES = ("easy", "normal", "hard", "legend")
