"""Scenes with choices, and the fights, lessons and gains that they lead to."""
