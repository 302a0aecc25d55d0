"""Pixel art: a canvas of half-block cells, and the figures and places drawn on it."""
