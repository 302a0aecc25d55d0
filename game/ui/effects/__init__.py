"""Draws the content's effects on any canvas. `playing` is the way in."""
