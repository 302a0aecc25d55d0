"""Snake Way: open every day, to the living and the dead (8.1, 8.7)."""
