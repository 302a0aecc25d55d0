"""Spared foes who change sides: their stories, and the assist that one of them brings."""
