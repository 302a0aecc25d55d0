"""A campaign joined to its save slot, its fights and its timed lessons."""
