"""The workshop: make a fighter or a move, see it, and try it."""
