"""Five Count: a Dragon Ball fan game for the terminal."""
