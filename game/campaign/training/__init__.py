"""Disciplines, and the breakthroughs that they lead to."""
