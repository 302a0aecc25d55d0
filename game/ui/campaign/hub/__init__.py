"""The hub, and the lists and sheets that open from it."""
