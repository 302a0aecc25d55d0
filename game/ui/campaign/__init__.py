"""The campaign's screens. `flow` decides which one is up; each of the rest asks one thing."""
