"""The next dimension: dying, who is met there, and being wished back (8.7)."""
